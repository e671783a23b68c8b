import type { Cell } from '#core/lib/formats/csv'
import type { Language } from '#core/lib/text/message'
import { VERDICTS } from '#core/model/verdict'
import { conclusionPhrases } from '../conclusion.phrases'
import { disagreementsOf, type Disagreement } from '../figures/disagreements'
import { THIN_SLICE, type Row } from '../figures/estimate'
import type { Report } from '../report'
import { membersOf } from '../study/panel'
import {
  automaticRaters,
  HUMAN,
  MISSING,
  PANEL,
  positionOf,
  type Rater,
  type Study,
} from '../study/study'
import { methodNames, reasonPhrases } from '../terms.phrases'
import { namesOf } from '../view/view'
import { words } from '../words.phrases'

export interface ExportTable {
  columns: string[]
  /** Made as they are read, and only once: there can be a hundred thousand. */
  rows: Iterable<Cell[]>
}

const STATISTICS_COLUMNS =
  'rater_a rater_b measure slice level statistic n value ci_low ci_high note'.split(' ')

/** `write` turns each value into what the format stores. */
export function statisticsTable(
  report: Report,
  language: Language,
  write: (value: number) => Cell,
): ExportTable {
  const noteOf = noteWriter(report, language)
  const cell = (value: number | undefined) => (value === undefined ? undefined : write(value))
  function* rows() {
    for (const row of report.rows) {
      const { a, b, measure, slice, level, statistic, n, value, interval } = row
      const [low, high] = [cell(interval?.low), cell(interval?.high)]
      yield [a, b, measure, slice, level, statistic, n, cell(value), low, high, noteOf(row)]
    }
  }
  return { columns: STATISTICS_COLUMNS, rows: rows() }
}

function noteWriter({ study, provisional, stale }: Report, language: Language) {
  const { t, whyLeftOut } = namesOf(study, language)
  const leftOut = new Map(study.judges.map((judge) => [judge.id, whyLeftOut(judge)]))
  // A hundred thousand rows share a few dozen notes.
  const notes = new Map<string, string>()
  return ({ b, slice, n, interval, undefinedBecause: reason }: Row) => {
    const thin = slice !== 'all' && n < THIN_SLICE
    const key = `${b} ${thin} ${interval?.method} ${reason}`
    const known = notes.get(key)
    if (known !== undefined) return known
    const note = [
      reason && t(words.notDefinedBecause, { reason: reasonPhrases[reason] }),
      interval && t(words.intervalBy, { method: methodNames[interval.method] }),
      thin && t(words.thin),
      leftOut.get(b),
      stale > 0 && `${t(words.provisional)}: ${t(conclusionPhrases.stale, { count: stale })}`,
      provisional && !stale && b === PANEL && `${t(words.provisional)}.`,
      study.simulated && `${t(words.simulated)}.`,
    ]
      .filter(Boolean)
      .join(' ')
    notes.set(key, note)
    return note
  }
}

/** One row for each response on which a judge or the panel differs from the humans at all. */
export function disagreementsTable(study: Study): ExportTable {
  const { measures, items, human } = study
  const values = measures.map(({ kind, scale }): readonly Cell[] =>
    kind === 'verdict' ? VERDICTS : scale,
  )
  // A panel of one would repeat its judge's rows.
  const raters = membersOf(study.judges).length > 1 ? automaticRaters(study) : study.judges
  const isAnyStale = items.some(({ stale }) => stale)
  function rowOf(rater: Rater, { item, kind }: Disagreement) {
    const { key, case: id, subject, run, family } = items[item] ?? {}
    // A response's key is a workspace's own, and would differ between two copies of a benchmark.
    const name = study.source === 'table' ? key : [id, subject, run].join('/')
    const row: Cell[] = [name, id, subject, run, family, HUMAN, rater.id, kind]
    values.forEach((scale, at) => {
      const a = positionOf(human, at, item)
      const b = positionOf(rater, at, item)
      row.push(a === MISSING ? undefined : scale[a], b === MISSING ? undefined : scale[b])
    })
    return isAnyStale ? [...row, items[item]?.stale ? 'True' : 'False'] : row
  }
  function* rows() {
    for (const rater of raters)
      for (const one of disagreementsOf(study, rater)) yield rowOf(rater, one)
  }
  const lead = ['item', 'case', 'subject', 'run', 'family', 'rater_a', 'rater_b', 'kind']
  const sides = measures.flatMap(({ key }) => [`${key}_a`, `${key}_b`])
  return { columns: [...lead, ...sides, ...(isAnyStale ? ['provisional'] : [])], rows: rows() }
}
