import { compareText } from '#core/lib/text/fold'
import { outcomeOfTotal, type Outcome } from '#core/model/verdict'
import type { ScoredRun } from '#core/scoring/runs'
import type { ScoreSheet } from '#core/scoring/sheet'
import { DEFAULT_RULES } from '../plan'
import type { ValidationPlan } from '../plan.schema'
import { responsesOf, Marks, marksByRater } from './marks'
import { measuresOfPack } from './measures'
import {
  hasHalfTheWeight,
  membersOf,
  panelColumns,
  panelMean,
  roundHalfToEven,
  seatOf,
} from './panel'
import type { Seat } from './panel'
import { PANEL } from './study'

const NO_OR_YES = [0, 1]

type SheetJudge = Seat & { marks: Marks }

/** Every judge that scored something or that the plan names, in or out of the panel. */
export function judgesOf(sheet: ScoreSheet, plan?: ValidationPlan): SheetJudge[] {
  const marksOf = marksByRater(sheet, ({ role }) => role === 'judge')
  const responses = responsesOf(sheet).length
  const { inclusion } = plan?.rules ?? DEFAULT_RULES
  const providers = new Map(Object.entries(sheet.providers.judges))
  return [...new Set([...marksOf.keys(), ...(plan?.judges ?? [])])].sort(compareText).map((id) => {
    const marks = marksOf.get(id) ?? new Marks(sheet)
    const judge = { id, provider: providers.get(id), coverage: marks.count / (responses || 1) }
    return { ...seatOf(judge, inclusion, plan?.judges), marks }
  })
}

/** The panel's marks for every response that one of its judges scored. */
export function panelMarks(sheet: ScoreSheet, judges: SheetJudge[]): Marks {
  const marks = new Marks(sheet)
  eachPanelScoring(sheet, judges, (item, scores, outcome) => marks.give(item, scores, outcome))
  return marks
}

/** The same as runs, for a leaderboard with all its figures. */
export function panelRuns(sheet: ScoreSheet, judges: SheetJudge[]): ScoredRun[] {
  const members = membersOf(judges)
  const entries = responsesOf(sheet)
  const given = members.flatMap(({ marks }) =>
    marks.ratings.flatMap((one) => one?.correctness ?? []),
  )
  const values = [...new Set(given)]
  const correctness = panelColumns(judges, ({ marks }) =>
    Int16Array.from(marks.ratings, (rating) => values.indexOf(rating?.correctness ?? NaN)),
  )
  // The draws of a signed release follow this order: judge by judge, what no earlier one scored.
  const byFirstJudge = members.map((): ScoredRun[] => [])
  eachPanelScoring(sheet, judges, (item, _, outcome) => {
    const first = members.findIndex(({ marks }) => marks.ratings[item])
    const [entry, rating] = [entries[item], members[first]?.marks.ratings[item]]
    if (!entry || !rating) return
    byFirstJudge[first]?.push({
      ...{ case: entry.case, response: entry.response, rater: PANEL, at: rating.at },
      ...{ outcome, correctness: panelMean(correctness, values, item), provisional: false },
      stale: !!entry.response.stale || members.some(({ marks }) => marks.ratings[item]?.stale),
    })
  })
  return byFirstJudge.flat()
}

function eachPanelScoring(
  sheet: ScoreSheet,
  judges: SheetJudge[],
  visit: (item: number, scores: number[], outcome: Outcome) => void,
) {
  const { pack } = sheet
  const rounded = measuresOfPack(pack).map(({ scale }, at) => {
    const columns = panelColumns(judges, ({ marks }) => marks.scores[at])
    return (item: number) => roundHalfToEven(panelMean(columns, scale, item), scale)
  })
  const [criteria, totalAt] = [
    rounded.slice(0, pack.criteria.length),
    rounded[pack.criteria.length],
  ]
  const gates = membersOf(judges).map(({ marks }) => marks.critical)
  const recoverable = panelColumns(judges, ({ marks }) => marks.recoverable)

  responsesOf(sheet).forEach(({ case: { bounds } }, item) => {
    const share = panelMean(recoverable, NO_OR_YES, item)
    if (Number.isNaN(share) || !totalAt) return
    const outcome = outcomeOfTotal(pack, bounds, totalAt(item), {
      critical: gates.some((gate) => gate[item] === 1),
      recoverable: hasHalfTheWeight(share),
    })
    visit(
      item,
      criteria.map((scoreAt) => scoreAt(item)),
      outcome,
    )
  })
}
