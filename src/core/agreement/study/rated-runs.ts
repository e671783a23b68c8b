import { countingScoring, type Counted } from '#core/scoring/counting'
import type { ScoredRun } from '#core/scoring/runs'
import type { Rating, ScoreSheet, SheetCase, SheetResponse } from '#core/scoring/sheet'
import { outcomeOf, outcomeOfTotal } from '#core/scoring/verdict'
import { compareText } from '#core/text/fold'
import { DEFAULT_RULES } from '../plan'
import type { ValidationPlan } from '../plan.schema'
import { measuresOfPack } from './measures'
import { byProvider, hasHalfTheWeight, panelMean, roundHalfToEven, seatOf } from './panel'
import type { Seat } from './panel'
import { PANEL } from './study'

export interface RatedRun extends ScoredRun {
  scores: number[]
  /** Absent for the panel, which no one rating stands behind. */
  rating?: Rating
}

function runOf(entry: SheetCase, response: SheetResponse, counted: Counted): RatedRun {
  const { rating, outcome, provisional } = counted
  const { rater, at, correctness, scores } = rating
  return { case: entry, response, rater, at, outcome, correctness, provisional, scores, rating }
}

export function referenceRuns({ pack, cases }: ScoreSheet): RatedRun[] {
  const runs: RatedRun[] = []
  for (const entry of cases)
    for (const response of entry.responses) {
      const counted = countingScoring(pack, entry.bounds, response.ratings)
      if (counted) runs.push(runOf(entry, response, counted))
    }
  return runs
}

/** The runs of each rater whose ratings pass `test`, in the order of their ids. */
export function runsByRater({ pack, cases }: ScoreSheet, test: (rating: Rating) => boolean) {
  const byRater = new Map<string, RatedRun[]>()
  for (const entry of cases)
    for (const response of entry.responses)
      for (const rating of response.ratings) {
        if (!test(rating)) continue
        const outcome = outcomeOf(pack, entry.bounds, rating)
        const run = runOf(entry, response, { rating, outcome, provisional: false })
        if (!byRater.get(rating.rater)?.push(run)) byRater.set(rating.rater, [run])
      }
  return new Map([...byRater].sort(([a], [b]) => compareText(a, b)))
}

export type SeatedRuns = Seat & { runs: RatedRun[] }

/** Every judge that scored something or that the plan names, in or out of the panel. */
export function judgesOf(sheet: ScoreSheet, plan?: ValidationPlan): SeatedRuns[] {
  const runsOf = runsByRater(sheet, ({ role }) => role === 'judge')
  const responses = sheet.cases.reduce((count, entry) => count + entry.responses.length, 0)
  const { inclusion } = plan?.rules ?? DEFAULT_RULES
  const providers = new Map(Object.entries(sheet.providers.judges))
  return [...new Set([...runsOf.keys(), ...(plan?.judges ?? [])])].sort(compareText).map((id) => {
    const runs = runsOf.get(id) ?? []
    const judge = { id, provider: providers.get(id), coverage: runs.length / (responses || 1) }
    return { ...seatOf(judge, inclusion, plan?.judges), runs }
  })
}

/** The panel's scoring of every response that one of its judges scored. */
export function panelRuns({ pack }: ScoreSheet, judges: SeatedRuns[]): RatedRun[] {
  const members = judges.filter(({ leftOut }) => !leftOut)
  const providers = byProvider(members).map((seats) => seats.map((seat) => members.indexOf(seat)))
  const scales = measuresOfPack(pack).map(({ scale }) => scale)
  /** Each response's runs, in the places of `members`. */
  const byResponse = new Map<SheetResponse, (RatedRun | undefined)[]>()
  members.forEach(({ runs }, seat) => {
    for (const run of runs) {
      const seated = byResponse.get(run.response) ?? members.map(() => undefined)
      seated[seat] = run
      byResponse.set(run.response, seated)
    }
  })

  const panel: RatedRun[] = []
  for (const [response, runs] of byResponse) {
    const first = runs.find(Boolean)
    if (!first) continue
    const mean = (valueAt: (seat: number) => number | undefined) =>
      panelMean(providers, valueAt) ?? 0
    const raw = mean((seat) => runs[seat]?.outcome.raw)
    const total = roundHalfToEven(raw, scales[pack.criteria.length] ?? [])
    const outcome = outcomeOfTotal(pack, first.case.bounds, total, {
      critical: runs.some((run) => run?.outcome.critical),
      recoverable: hasHalfTheWeight(mean((seat) => runs[seat] && +runs[seat].outcome.recoverable)),
    })
    panel.push({
      case: first.case,
      response,
      rater: PANEL,
      at: first.at,
      outcome,
      correctness: mean((seat) => runs[seat]?.correctness),
      provisional: false,
      scores: pack.criteria.map((_, at) =>
        roundHalfToEven(
          mean((seat) => runs[seat]?.scores[at]),
          scales[at] ?? [],
        ),
      ),
      rating: undefined,
    })
  }
  return panel
}
