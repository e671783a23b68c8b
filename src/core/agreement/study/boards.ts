import { countWhere, groupBy, oncePerObject } from '#core/collections'
import { qualityOf, statusOf, type Standing } from '#core/scoring/leaderboard'
import type { ScoreSheet } from '#core/scoring/sheet'
import { VERDICTS } from '#core/scoring/verdict'
import { compareText } from '#core/text/fold'
import type { ValidationPlan } from '../plan.schema'
import { judgesOf, panelMarks } from './judges'
import { responsesOf, type Marks } from './marks'
import { membersOf, sameProvider } from './panel'
import { MISSING, PANEL } from './study'

/** The leaderboard under one rater. */
export interface Board {
  rater: string
  entries: BoardEntry[]
}

export interface BoardEntry {
  subject: string
  /** Given only where the subject has several versions. */
  subjectVersion?: string
  /** Q; in a table, the mean score. Absent where the rater scored none of its responses. */
  score?: number
  /** By score among all subjects, eligible or not, so that ranks compare across raters. */
  rank?: number
  /** `Pending` is "pending human review": the panel neither clears nor disqualifies. */
  status?: Standing['status'] | 'Pending'
  /** The judge and the subject have the same maker. */
  sameProvider?: boolean
}

export function rankedBoard(rater: string, entries: BoardEntry[]): Board {
  const level = ({ score }: BoardEntry) => Math.round((score ?? -1e3) * 1e12)
  const rankOf = (entry: BoardEntry) =>
    entry.score === undefined
      ? undefined
      : 1 + countWhere(entries, (other) => level(other) > level(entry))
  return {
    rater,
    entries: entries
      .map((entry) => ({ ...entry, rank: rankOf(entry) }))
      .sort(
        (a, b) =>
          level(b) - level(a) ||
          compareText(a.subject, b.subject) ||
          compareText(a.subjectVersion ?? '', b.subjectVersion ?? ''),
      ),
  }
}

const everyItem = oncePerObject((sheet: ScoreSheet) => responsesOf(sheet).map((_, item) => item))

/** Each subject version, with the items of its responses. */
const entrantsOf = oncePerObject((sheet: ScoreSheet) => {
  const entries = responsesOf(sheet)
  const by = (field: 'subject' | 'subjectVersion', items: number[]) => [
    ...groupBy(items, (item) => entries[item]?.response[field] ?? ''),
  ]
  return by('subject', everyItem(sheet)).flatMap(([subject, own]) =>
    by('subjectVersion', own).map(([subjectVersion, items]) => ({
      subject,
      subjectVersion,
      items,
    })),
  )
})

const PASS = VERDICTS.indexOf('Pass')

function tallyOf(sheet: ScoreSheet, marks: Marks, items: number[]) {
  const entries = responsesOf(sheet)
  const tally = { runs: 0, passes: 0, clipped: 0, critical: false, cases: 0 }
  let lastUnit: number | undefined
  for (const item of items) {
    if (marks.verdict[item] === MISSING) continue
    tally.runs++
    tally.clipped += marks.clipped[item] ?? 0
    if (marks.verdict[item] === PASS) tally.passes++
    if (marks.critical[item] === 1) tally.critical = true
    if (entries[item]?.unit !== lastUnit) tally.cases++
    lastUnit = entries[item]?.unit
  }
  return tally
}

/** With a `sample` of the items, in order, the leaderboard is of those alone. */
export function boardOf(
  sheet: ScoreSheet,
  { id, marks, provider }: { id: string; marks: Marks; provider?: string },
  sample?: ReadonlySet<number>,
): Board {
  const entrants = entrantsOf(sheet)
    .map((one) => (sample ? { ...one, items: one.items.filter((item) => sample.has(item)) } : one))
    .filter(({ items }) => items.length > 0)
  const versions = groupBy(entrants, ({ subject }) => subject)
  const casesInPlay = tallyOf(sheet, marks, sample ? [...sample] : everyItem(sheet)).cases
  const entries = entrants.map(({ subject, subjectVersion, items }): BoardEntry => {
    const { runs, passes, clipped, critical, cases } = tallyOf(sheet, marks, items)
    const status = statusOf(critical, runs, casesInPlay - cases)
    return {
      subject,
      subjectVersion: versions.get(subject)?.length === 1 ? undefined : subjectVersion,
      score: runs ? qualityOf(sheet.pack, passes / runs, clipped / runs) : undefined,
      status: id === PANEL && (critical || runs < items.length) ? 'Pending' : status,
      sameProvider: sameProvider(provider, sheet.providers.subjects[subject]) || undefined,
    }
  })
  return rankedBoard(id, entries)
}

/** The leaderboard of one version under the panel, then under each of its judges. */
export function judgeBoards(sheet: ScoreSheet, plan?: ValidationPlan): Board[] {
  const members = membersOf(judgesOf(sheet, plan))
  if (members.length === 0) return []
  const panel = { id: PANEL, marks: panelMarks(sheet, members) }
  return [panel, ...members].map((rater) => boardOf(sheet, rater))
}
