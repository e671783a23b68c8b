import { readSheets } from '#core/features/agreement/table/cells'
import { correctedMapping } from '#core/features/agreement/table/corrections'
import { guessMapping, isUsable, missingFields } from '#core/features/agreement/table/mapping'
import { readRatingTable, type RatingTable } from '#core/features/agreement/table/read'
import type { Scales } from '#core/features/agreement/table/scale'
import { responseCommand } from '#core/io/responses/responses.phrases'
import { tablePhrases as phrases } from '#core/lib/formats/rating-table.phrases'
import { Unreadable } from '#core/lib/formats/structured'
import { foldToKey } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import { hasErrors, Refusal, type Problem } from '#core/lib/text/problem'
import { readLimited } from '#host/storage/disk/sources'
import type { Correction } from '../column-option'
import { report, tell } from '../terminal'

export interface TableOptions {
  sheet?: string
  column?: Correction[]
  judge?: string[]
}

/** `among` names the sheet, where the workbook has others that could have been meant. */
export async function ratingsIn(
  file: string,
  scales: Scales,
  { sheet: wanted, column: corrections = [], judge: judges = [] }: TableOptions,
): Promise<{ table: RatingTable; problems: Problem[]; among: string }> {
  const titles = corrections.map(([title]) => title)
  const sheets = await readSheets(readLimited(file), file, titles)
  const sheet = sheets.find(({ name }) => !wanted || foldToKey(name) === foldToKey(wanted))
  if (!sheet) {
    const names = sheets.map(({ name }) => name).join(', ')
    throw new Refusal(responseCommand.noSuchSheet, { name: wanted ?? '', names })
  }
  const mapping = correctedMapping(sheet.cells, corrections, judges)
  // With nothing said, a judge could pass for a human, or two criteria for one.
  const isTold = corrections.length + judges.length > 0
  const columns = missingFields(mapping).join(', ')
  if (isTold ? !isUsable(mapping) : columns)
    throw new Unreadable(message(phrases.missingColumns, { columns }))

  const header = sheet.cells[mapping.header]?.filter(Boolean).join()
  const unread = sheets.filter((other) => {
    const guess = guessMapping(other.cells, titles)
    const isAlike = other.cells[guess.header]?.filter(Boolean).join() === header
    return other !== sheet && (isAlike || missingFields(guess).length === 0)
  })
  const params = { name: sheet.name, others: unread.map(({ name }) => name).join(', ') }
  if (unread.length && !wanted)
    report([{ severity: 'warning', file, message: message(phrases.otherSheets, params) }])

  const { table, problems } = readRatingTable(sheet.cells, mapping, scales, file)
  if (!hasErrors(problems) && mapping.columns.rater_kind === undefined && !mapping.judges.length)
    tell(phrases.humans, { names: table.raters.map(({ id }) => id).join(', ') })
  return { table, problems, among: unread.length ? ` (${sheet.name})` : '' }
}
