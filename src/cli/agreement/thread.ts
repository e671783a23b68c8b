import { parentPort } from 'node:worker_threads'
import { disagreementsCsv } from '#core/features/agreement/export/csv'
import { reviewerPart, type ReviewerPart } from '#core/features/agreement/report'
import type { Study } from '#core/features/agreement/study/study'
import type { CsvDialect } from '#core/lib/formats/csv'
import type { Resampling } from '#core/lib/stats/resampler'
import { encodeText } from '#core/lib/text/decode'

// The program of the command's second thread, which does the work that needs only the study.

export interface Job {
  study: Study
  resampling: Resampling
  dialect: CsvDialect
}

/** Each message has one of these, in this order. */
export interface News {
  share?: number
  part?: ReviewerPart
  disagreements?: Uint8Array
}

const send = (news: News, transfer?: ArrayBuffer[]) => parentPort?.postMessage(news, transfer)

parentPort?.once('message', ({ study, resampling, dialect }: Job) => {
  send({ part: reviewerPart(study, resampling, (share) => send({ share })) })
  const disagreements = encodeText(disagreementsCsv(study, dialect))
  send({ disagreements }, [disagreements.buffer])
})
