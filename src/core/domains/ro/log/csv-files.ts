import { inBatches } from '#core/lib/collections'
import { csvLines, writeCsv } from '#core/lib/formats/csv'
import { message, say, type Language } from '#core/lib/text/message'
import type { Examined } from './examine'
import type { Log } from './log'
import { logPhrases as phrases } from './log.phrases'
import { trainName } from './names'
import { isoOf } from './read/times'

const READINGS = ['time', 'heading', 'variable', 'stage', 'value', 'unit']

/** One row for each number of the log, as it was typed. It comes in pieces, since it may be huge. */
export function* readingsCsv({ tables }: Log): Generator<string> {
  const hasTrains = tables.some(({ columns }) => columns.some(({ proposed }) => proposed.train))
  yield writeCsv(hasTrains ? [...READINGS, 'train'] : READINGS, [])
  for (const { times, grain, columns } of tables) {
    // Each column's words are quoted once, and not for each of its rows.
    const around = columns.map(
      ({ heading, unit, values, proposed: { variable, stage, train } }) => ({
        values,
        before: csvLines([['', heading, variable, stage || '', '']]),
        after: csvLines([['', unit, ...(hasTrains ? [train] : [])]]),
      }),
    )
    for (const rows of inBatches(times.keys(), 2000)) {
      const lines: string[] = []
      for (const row of rows) {
        const time = isoOf(times[row] ?? NaN, grain)
        for (const { values, before, after } of around)
          if (!Number.isNaN(values[row])) lines.push(`${time}${before}${values[row]}${after}\n`)
      }
      yield lines.join('')
    }
  }
}

export function* findingsCsv(
  { grain }: Log,
  trains: Examined[],
  language: Language,
): Generator<string> {
  yield writeCsv(['time', 'check', 'message'], [])
  const all = trains.flatMap(({ train, findings }) =>
    findings.flatMap((finding) =>
      finding.rows.map((row) => ({ time: train.times[row] ?? NaN, row, finding, train })),
    ),
  )
  for (const batch of inBatches(
    all.sort((a, b) => a.time - b.time),
    2000,
  )) {
    const rows = batch.map(({ time, row, finding, train }) => {
      const subjects = [
        ...(finding.stage ? [message(phrases.stage, { stage: finding.stage })] : []),
        ...(train.name ? [trainName(train.name)] : []),
      ]
      const said = subjects.reduce(
        (what, subject) => message(phrases.about, { subject, what }),
        finding.describe(row),
      )
      return [isoOf(time, grain), finding.check, say(said, language)]
    })
    yield `${csvLines(rows)}\n`
  }
}
