import { countBy, groupBy, oncePerObject, sumOf } from '#core/lib/collections'
import { fingerprint } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import type { Note } from '#core/model/benchmark.schema'
import { configurationOf } from '#core/model/judge-runs'
import { byPerson } from '#core/model/merge'
import { defineTopic, notesOn } from '#core/model/notes'
import { judgeRatingsOf, type Rating, type ScoreSheet } from '#core/scoring/sheet'
import { ValidationPlan, type PanelPlan, type PlanRules } from './plan.schema'

export const PLAN_TOPIC = defineTopic('validation_plan', ValidationPlan, byPerson)

export const DEFAULT_RULES: PlanRules = {
  inclusion: 0.95,
  margin: 0.1,
  outright: 0.7,
  poor: 0.4,
  leniency: 0.5,
  favouritism: 0.5,
  sensitivity: 0.9,
  specificity: 0.95,
  epsilon: 0.2,
}

/** Tuning results may be read freely. The sealed part is run once, to conclude. */
export type Part = 'tuning' | 'sealed'

export function plansOf(benchmark: { notes: Note[] }): ValidationPlan[] {
  return notesOn(benchmark, PLAN_TOPIC).map(({ value }) => value)
}

/** The SHA-256 of the plan as JSON with sorted keys. */
export const planHash = oncePerObject((plan: ValidationPlan): string => fingerprint(plan))

export function judgesIn(plan: ValidationPlan): string[] {
  return plan.format === 1 ? plan.judges : plan.judges.map(({ id }) => id)
}

export function sealedModelsOf(plan: PanelPlan | undefined): Set<string> {
  return new Set(plan?.runs.flatMap(({ subject, sealed }) => (sealed ? subject : [])))
}

/** Tells the part that a response is in. One that came after the plan is in none. */
export const partFinder = oncePerObject((plan: PanelPlan) => {
  const cases = new Set(plan.cases)
  const runs = new Map(plan.runs.map((one) => [`${one.subject}/${one.run}`, one]))
  return (caseId: string, subject: string, run: string): Part | undefined => {
    const planned = cases.has(caseId) ? runs.get(`${subject}/${run}`) : undefined
    if (!planned || planned.lacks?.includes(caseId)) return undefined
    return planned.sealed ? 'sealed' : 'tuning'
  }
})

export function sheetOfPart(sheet: ScoreSheet, plan: PanelPlan, part: Part): ScoreSheet {
  const partOf = partFinder(plan)
  const cases = sheet.cases
    .filter(({ id }) => plan.cases.includes(id))
    .map((entry) => ({
      ...entry,
      responses: entry.responses.filter((one) => partOf(entry.id, one.subject, one.run) === part),
    }))
  return { ...sheet, cases }
}

function newestFirst(plans: readonly ValidationPlan[], version?: string): ValidationPlan[] {
  return plans
    .filter((plan) => plan.version === version)
    .sort(
      (a, b) =>
        Date.parse(b.fixed_at) - Date.parse(a.fixed_at) || compareText(planHash(a), planHash(b)),
    )
}

/** The one that the committee is working to. */
export function latestPlan(plans: readonly ValidationPlan[], version?: string) {
  return newestFirst(plans, version).find((plan) => plan.format === 2)
}

/** The one that a report is under. A new plan displaces no conclusion until its sealed part is run. */
export function planInForce(
  sheet: ScoreSheet,
  plans: readonly ValidationPlan[],
): ValidationPlan | undefined {
  const own = newestFirst(plans, sheet.cases[0]?.version)
  const hasRun = ({ cases, judges }: ValidationPlan & { format: 1 }) =>
    sheet.cases.some(
      ({ id, responses }) =>
        cases.includes(id) &&
        responses.some(({ ratings }) => ratings.some(({ rater }) => judges.includes(rater))),
    )
  return (
    own.find((plan) => plan.format === 2 && sealedRunsOf(sheet, plan).attempts > 0) ??
    own.find((plan) => plan.format === 2) ??
    own.find((plan) => plan.format === 1 && hasRun(plan))
  )
}

/**
 * How often judges have been run on the sealed part, up to the plan's own last scoring: 0 until it
 * has one. Scoring a response again because its gold was corrected is no new attempt.
 */
export function sealedRunsOf(
  sheet: ScoreSheet,
  plan: PanelPlan,
): { attempts: number; wasSeen: boolean } {
  const fixed = Date.parse(plan.fixed_at)
  const pinned = new Map(plan.judges.map(({ id, configuration }) => [id, configuration]))
  const scored = sheetOfPart(sheet, plan, 'sealed').cases.flatMap(({ responses }) =>
    responses.flatMap((response) =>
      judgeRatingsOf(response).map((rating) => ({ rating, response, at: Date.parse(rating.at) })),
    ),
  )
  const isPlanned = ({ rater, run }: Rating) => pinned.get(rater) === configurationOf(run)
  const last = scored.reduce(
    (latest, { rating, at }) => (isPlanned(rating) ? Math.max(latest, at) : latest),
    -Infinity,
  )
  const wasSeen = !!plan.seen || scored.some(({ at }) => at < fixed)
  if (last === -Infinity) return { attempts: 0, wasSeen }

  const counted = scored.filter(
    ({ rating, at }) => at <= last && !rating.stale && (at < fixed || pinned.has(rating.rater)),
  )
  // Under one plan, or under none, the judges make an attempt together.
  const attempts = sumOf(groupBy(counted, ({ rating }) => rating.plan).values(), (own) => {
    const times = countBy(own, ({ rating, response }) => `${rating.rater} ${response.key}`)
    return [...times.values()].reduce((most, count) => Math.max(most, count))
  })
  return { attempts: Math.max(1, attempts), wasSeen }
}
