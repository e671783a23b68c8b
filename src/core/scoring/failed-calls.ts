import { oncePerObject } from '#core/lib/collections'
import type { Attachment } from '#core/model/benchmark'
import { normalCaseId } from '#core/model/case-file'
import { placeOf } from '#core/model/layout'
import { REQUEST_FAILURES, TRANSPORT_FAILURES } from '#core/model/run.schema'
import type { FailedCall } from './sheet'

/** What the committee's scripts write where nothing came back. */
const NO_REPLY = '<no response captured>'
const UNREACHED = [NO_REPLY, ...TRANSPORT_FAILURES, ...REQUEST_FAILURES]

/** The calls that `_errors` files tell of. Ours start with the kind of failure; others hold the reply. */
export const failedCallsIn = oncePerObject((attachments: Attachment[]): FailedCall[] =>
  attachments.flatMap(({ path, text }) => {
    const place = placeOf(path)
    if (place?.kind !== 'failedCall') return []
    const [, , subject = '', , name = ''] = path.split('/')
    const start = text.trim()
    const isUnreached = UNREACHED.some((kind) => start.startsWith(kind))
    const caseId = normalCaseId(name.replace(/(__.*|\.txt)$/i, ''))
    return { version: place.version, subject, caseId, replied: start !== '' && !isUnreached }
  }),
)

/** One version's files, under the version that it is published as, with no more in them than whether the model replied. */
export function withoutReplies(attachments: Attachment[], from: string, to: string): Attachment[] {
  return failedCallsIn(attachments)
    .filter(({ version }) => version === from)
    .map(({ subject, caseId, replied }) => ({
      path: `responses/${to}/${subject}/_errors/${caseId}.txt`,
      text: replied ? 'invalid' : NO_REPLY,
    }))
}
