import { expose } from 'comlink'
import { analysisIn, type FoundAnalysis } from '#core/domains/ro/log/case-analysis'
import { columnList } from '#core/domains/ro/log/column-list'
import { examine } from '#core/domains/ro/log/examine'
import { readLog, type Log } from '#core/domains/ro/log/log'
import { sheetsOfLog } from '#core/domains/ro/log/read/sheets'
import { trainNames } from '#core/domains/ro/log/train'
import { trendsOf } from '#core/domains/ro/log/trends'
import { filePhrases } from '#core/lib/formats/files.phrases'
import { ensureSize, LIMITS } from '#core/lib/formats/limits'
import { Unreadable } from '#core/lib/formats/structured'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { LogView } from '#core/model/log-settings.schema'
import type { Ranges } from '#core/model/pack-parts.schema'

/** The sheets are many times the size of the log, so they are read again if need be, and not kept. */
let held: { way: string; log: Log; analysis?: FoundAnalysis } | undefined

async function read(file: File, { format }: LogView) {
  const way = `${format.dayOrder} ${format.decimalMark}`
  if (held?.way === way) return held
  held = undefined
  ensureSize(file.size, LIMITS.logBytes)
  const sheets = await sheetsOfLog(file.name, new Uint8Array(await file.arrayBuffer()))
  const log = readLog(file.name, sheets, format)
  return (held = { way, log, analysis: analysisIn(sheets, format.dayOrder ?? log.assumedOrder) })
}

async function describe(file: File, view: LogView, ranges: Ranges) {
  const { log, analysis } = await read(file, view)
  const { problems, assumedOrder, isMarkUnclear, grain } = log
  const trains = trainNames(log, view.format)
  const train = trains.find((name) => name === view.train) ?? trains[0] ?? ''
  const trends = trendsOf(examine(log, view.format, train, ranges), grain, view.verdicts)
  const columns = columnList(log, view.format)
  return { problems, assumedOrder, isMarkUnclear, columns, trains, train, trends, analysis }
}

const api = {
  /** A refusal comes back as a value: thrown, it would lose its translations on the way. */
  async describe(file: File, view: LogView, ranges: Ranges) {
    try {
      return await describe(file, view, ranges)
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Unreadable)) throw error
      const { reason } = error
      return {
        refusal: reason.params?.name
          ? reason
          : message(filePhrases.named, { name: file.name, reason }),
      }
    }
  },
}

export type LogWorker = typeof api
export type DescribedLog = Awaited<ReturnType<typeof describe>>
expose(api)
