import { countWhere } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import { configurationOf } from '#core/model/judge-runs'
import { outcomeOfTotal, type Outcome } from '#core/model/verdict'
import type { ScoredRun } from '#core/scoring/runs'
import type { Rating, ScoreSheet } from '#core/scoring/sheet'
import { DEFAULT_RULES, judgesIn } from '../plan'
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
import { judgedModels, modelOf } from './scope'
import { PANEL } from './study'

const NO_OR_YES = [0, 1]

type SheetJudge = Seat & { marks: Marks }

/** Every judge that scored something or that the plan names, in or out of the panel. */
export function judgesOf(sheet: ScoreSheet, plan?: ValidationPlan): SheetJudge[] {
  const marksOf = marksByRater(sheet, ({ role }) => role === 'judge')
  const judged = plan?.format === 2 ? undefined : judgedModels(sheet)
  const items = responsesOf(sheet).flatMap(({ response }, item) =>
    !judged || judged.has(modelOf(response)) ? item : [],
  )
  const planned = plan && judgesIn(plan)
  const providers = new Map(Object.entries(sheet.providers.judges))
  const registered = new Map(Object.entries(sheet.judgeModels ?? {}))
  return [...new Set([...marksOf.keys(), ...(planned ?? [])])].sort(compareText).map((id) => {
    const marks = marksOf.get(id) ?? new Marks(sheet)
    const all = (partOf: (rating: Rating) => string | undefined) =>
      [...new Set(marks.ratings.map((one) => one && partOf(one)))].filter(Boolean).sort().join(', ')
    const judge = {
      id,
      provider: providers.get(id),
      model: all(({ model }) => model) || registered.get(id),
      configuration: all(({ run }) => run && configurationOf(run)) || undefined,
      coverage: countWhere(items, (item) => marks.ratings[item]) / (items.length || 1),
    }
    // A plan's panel is exactly its judges. One that falls behind keeps the conclusion open.
    const isSeated = plan?.format === 2 && planned?.includes(id)
    const inclusion = plan?.rules.inclusion ?? DEFAULT_RULES.inclusion
    return { ...(isSeated ? judge : seatOf(judge, inclusion, planned)), marks }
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
