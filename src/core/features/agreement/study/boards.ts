import { countWhere, groupBy, oncePerObject } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import { VERDICTS } from '#core/model/verdict'
import { coverageOf, isWhole, type Coverage } from '#core/scoring/coverage'
import { qualityOf, statusOf, type Standing } from '#core/scoring/leaderboard'
import {
  answersOtherPrompt,
  publicSheet,
  type ScoreSheet,
  type SheetCase,
  type SheetResponse,
} from '#core/scoring/sheet'
import type { ValidationPlan } from '../plan.schema'
import { judgesOf, panelMarks } from './judges'
import { responsesOf, type Marks } from './marks'
import { membersOf, sameProvider } from './panel'
import { MISSING, PANEL } from './study'

/** The leaderboard under one rater. */
export interface Board {
  rater: string
  entries: BoardEntry[]
  /** How many cases a whole score rests on. A table has none. */
  cases?: number
}

export interface BoardEntry {
  subject: string
  /** Given only where the subject has several versions. */
  subjectVersion?: string
  /** Q; in a table, the mean score. Absent where it would rest on fewer cases than the others'. */
  score?: number
  /** Given only where it lacks a case. */
  coverage?: Coverage
  /** Some of its scorings were made against an earlier gold or case text. */
  stale?: boolean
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

const publicItems = oncePerObject((sheet: ScoreSheet) =>
  responsesOf(sheet).flatMap((entry, item) => (entry.case.heldOut ? [] : item)),
)

/** Each subject version, with the items of its responses. */
const entrantsOf = oncePerObject((sheet: ScoreSheet) => {
  const entries = responsesOf(sheet)
  const by = (field: 'subject' | 'subjectVersion', items: number[]) => [
    ...groupBy(items, (item) => entries[item]?.response[field] ?? ''),
  ]
  return by('subject', publicItems(sheet)).flatMap(([subject, own]) =>
    by('subjectVersion', own).map(([subjectVersion, items]) => ({
      subject,
      subjectVersion,
      items,
    })),
  )
})

const PASS = VERDICTS.indexOf('Pass')

/** Few are, and a subject's responses lie far apart in memory, so they are found in one pass. */
const staleItems = oncePerObject((sheet: ScoreSheet) => {
  const isStale = ({ stale, ratings }: SheetResponse) => stale || ratings.some((one) => one.stale)
  const entries = responsesOf(sheet)
  return new Set(
    [...entries.keys()].filter((item) => isStale(entries[item]?.response as SheetResponse)),
  )
})

/** Each case weighs once. `items` are in order, so the runs of a case come together. */
function tallyOf(sheet: ScoreSheet, marks: Marks, items: number[]) {
  const [entries, stale] = [responsesOf(sheet), staleItems(sheet)]
  const isApart = (one?: (typeof entries)[number]) =>
    !!one && answersOtherPrompt(sheet, one.case, one.response)
  const marked = items.filter((item) => marks.verdict[item] !== MISSING && !isApart(entries[item]))
  const cases = marked.map((item) => entries[item]?.case as SheetCase)
  const scored = new Set(cases)
  let [passes, clipped, runs] = [0, 0, 0]
  marked.forEach((item, at) => {
    if (cases[at] !== cases[at - 1]) for (runs = 1; cases[at + runs] === cases[at];) runs++
    passes += Number(marks.verdict[item] === PASS) / runs
    clipped += (marks.clipped[item] ?? 0) / runs
  })
  const isStale = (item: number) => {
    const [own, { stale, ratings = [] } = {}] = [marks.ratings[item], entries[item]?.response]
    return stale || (own ? own.stale : ratings.some(({ role, stale }) => stale && role === 'judge'))
  }
  return {
    scored,
    runs: marked.length,
    critical: marked.some((item) => marks.critical[item] === 1),
    stale: marked.some((item) => stale.has(item) && isStale(item)),
    q: qualityOf(sheet.pack, passes / scored.size, clipped / scored.size),
  }
}

/** The leaderboard of the public cases. With a `sample` of the items, it is of those alone. */
export function boardOf(
  sheet: ScoreSheet,
  { id, marks, provider }: { id: string; marks: Marks; provider?: string },
  sample?: ReadonlySet<number>,
): Board {
  const [all, open] = [responsesOf(sheet), publicSheet(sheet)]
  const casesOf = (items: number[]) => new Set(items.map((item) => all[item]?.case as SheetCase))
  const isInPlay = (item: number) => sample?.has(item)
  const inPlay = sample
    ? casesOf(publicItems(sheet).filter(isInPlay))
    : new Set(open.cases.filter(({ responses }) => responses.some(({ ratings }) => ratings.length)))
  const versions = groupBy(entrantsOf(sheet), ({ subject }) => subject)
  const entrants = entrantsOf(sheet)
    .map((one) => (sample ? { ...one, items: one.items.filter(isInPlay) } : one))
    .filter(({ items }) => items.length > 0)
  // Where the humans drew other cases for each subject, the raters can still be compared on those.
  const isDrawn = !!sample && entrants.every(({ items }) => casesOf(items).size < inPlay.size)
  const entries = entrants.map(({ items, ...who }): BoardEntry => {
    const { scored, runs, critical, stale, q } = tallyOf(sheet, marks, items)
    const coverage = coverageOf(open, who, scored, inPlay)
    const { subject, subjectVersion } = who
    return {
      subject,
      subjectVersion: versions.get(subject)?.length === 1 ? undefined : subjectVersion,
      score: isWhole(coverage) || (isDrawn && runs === items.length) ? q : undefined,
      coverage: isWhole(coverage) ? undefined : coverage,
      stale: stale || undefined,
      status:
        id === PANEL && (critical || runs < items.length)
          ? 'Pending'
          : statusOf(critical, coverage),
      sameProvider: sameProvider(provider, sheet.providers.subjects[subject]) || undefined,
    }
  })
  return { ...rankedBoard(id, entries), cases: inPlay.size }
}

/** The leaderboard of one version under the panel, then under each of its judges. */
export function judgeBoards(sheet: ScoreSheet, plan?: ValidationPlan): Board[] {
  const members = membersOf(judgesOf(sheet, plan))
  if (members.length === 0) return []
  const panel = { id: PANEL, marks: panelMarks(sheet, members) }
  return [panel, ...members].map((rater) => boardOf(sheet, rater))
}
