import { objectionsTo } from '#core/bundle/gate'
import { sumOf } from '#core/collections'
import type { ScoreSheet, SheetResponse } from '#core/scoring/sheet'
import { VERDICTS } from '#core/scoring/verdict'
import { compareText } from '#core/text/fold'
import { DEFAULT_RULES, planInForce } from '../plan'
import type { ValidationPlan } from '../plan.schema'
import { boardOf } from './boards'
import { measuresOfPack } from './measures'
import { judgesOf, panelRuns, referenceRuns, runsByRater, type RatedRun } from './rated-runs'
import { distinctId, emptyRater, HUMAN, PANEL, withoutNames } from './study'
import type { Item, Measure, Study } from './study'

/** Where a run's score stands on a measure's scale. A criterion is measure number `at`. */
function positionOn({ kind, scale }: Measure, { scores, outcome }: RatedRun, at: number): number {
  if (kind === 'verdict') return VERDICTS.indexOf(outcome.verdict)
  if (kind === 'critical') return Number(outcome.critical)
  const score = (kind === 'total' ? outcome.raw : scores[at]) ?? NaN
  // On most scales a score is its own position.
  return scale[score] === score ? score : scale.indexOf(score)
}

/** The study of one version's sheet, under the plan in force if there is one. */
export function studyOfSheet(sheet: ScoreSheet, plans: readonly ValidationPlan[] = []): Study {
  return studyUnder(sheet, planInForce(sheet, plans))
}

/** The same for readers outside the committee: no reviewer's id, and no case that may not leave. */
export function outsideStudy(sheet: ScoreSheet, plans: readonly ValidationPlan[] = []): Study {
  const cases = sheet.cases.filter(
    ({ heldOut }) =>
      objectionsTo({ heldOut, openFindings: 0, withGold: false }, { to: 'public' }).length === 0,
  )
  return withoutNames(studyUnder({ ...sheet, cases }, planInForce(sheet, plans)))
}

function studyUnder(whole: ScoreSheet, plan: ValidationPlan | undefined): Study {
  const sheet = inOrder(whole, plan && new Set(plan.cases))
  const { pack } = sheet
  const measures = measuresOfPack(pack)
  const responses = sheet.cases.flatMap((entry) => entry.responses)
  const places = new Map(responses.map((response, at) => [response, at]))
  const raterOf = (id: string, runs: RatedRun[]) => {
    const rater = emptyRater(id, measures, responses.length)
    for (const run of runs) {
      const item = places.get(run.response) ?? 0
      for (let at = 0; at < measures.length; at++) {
        const measure = measures[at]
        const column = rater.scores[at]
        if (measure && column) column[item] = positionOn(measure, run, at)
      }
    }
    return rater
  }

  const reference = referenceRuns(sheet)
  const seated = judgesOf(sheet, plan)
  const panel = panelRuns(sheet, seated)
  const judges = seated.map((judge) => ({ ...judge, id: distinctId(judge.id) }))
  const judgeIds = judges.map(({ id }) => id)
  const reviewers = [
    ...runsByRater(sheet, ({ role, exposed }) => role === 'reviewer' && !exposed),
  ].map(([id, runs]) => ({ id: distinctId(id, judgeIds), runs }))
  const rules = plan?.rules ?? DEFAULT_RULES
  const complete = reviewers.filter(({ runs }) => runs.length >= rules.inclusion * reference.length)

  return {
    source: 'benchmark',
    title: whole.cases[0]?.version ?? '',
    simulated: whole.simulated ?? false,
    plan,
    rules,
    items: itemsOf(sheet, reference),
    measures,
    human: raterOf(HUMAN, reference),
    reviewers: reviewers.map(({ id, runs }) => raterOf(id, runs)),
    judges: judges.map(({ runs, ...seat }) => ({ ...seat, ...raterOf(seat.id, runs) })),
    panel: panel.length ? raterOf(PANEL, panel) : undefined,
    boards: comparableBoards(sheet, reference, [
      { id: HUMAN, runs: reference },
      { id: PANEL, runs: panel },
      ...judges.filter(({ leftOut }) => !leftOut),
      ...(reviewers.length > 1 ? complete : []),
    ]),
    names: {
      family: Object.fromEntries(pack.families.map(({ key, name }) => [key, name])),
      case_type: Object.fromEntries(pack.case_types.map(({ key, name }) => [key, name])),
      rule: Object.fromEntries(pack.generic_fails.map(({ id, description }) => [id, description])),
    },
  }
}

/** The draws follow the order of the cases, so it must not depend on how they were stored. */
function inOrder(sheet: ScoreSheet, planned?: Set<string>): ScoreSheet {
  const bySubject = (a: SheetResponse, b: SheetResponse) =>
    compareText(a.subject, b.subject) || compareText(a.run, b.run)
  const cases = sheet.cases
    .filter(({ id, responses }) => responses.length > 0 && (planned?.has(id) ?? true))
    .map((entry) => ({ ...entry, responses: entry.responses.toSorted(bySubject) }))
  return { ...sheet, cases: cases.sort((a, b) => compareText(a.id, b.id)) }
}

function itemsOf({ cases, providers }: ScoreSheet, reference: RatedRun[]): Item[] {
  const counted = new Map(reference.map((run) => [run.response, run]))
  return cases.flatMap((entry, unit) =>
    entry.responses.map((response) => {
      const run = counted.get(response)
      const critical = run?.rating?.fails.filter(({ severity }) => severity === 'critical')
      return {
        key: response.key,
        unit,
        case: entry.id,
        subject: response.subject,
        run: response.run,
        family: entry.family,
        case_type: entry.caseType,
        provider: providers.subjects[response.subject],
        length: response.length,
        rules: critical?.map(({ rule }) => rule),
        misquotedBy: response.ratings
          .filter(({ role, misquotes }) => role === 'judge' && misquotes)
          .map(({ rater }) => rater),
        provisional: run?.provisional,
        exposed: run?.rating?.exposed,
      }
    }),
  )
}

/** Where the humans scored a sample, every rater's leaderboard is of that sample. */
function comparableBoards(
  sheet: ScoreSheet,
  reference: RatedRun[],
  raters: { id: string; runs: RatedRun[]; provider?: string }[],
) {
  const scored = new Set(reference.map(({ response }) => response))
  const isWhole = [0, sumOf(sheet.cases, ({ responses }) => responses.length)].includes(scored.size)
  const inSample = (response: SheetResponse) => isWhole || scored.has(response)
  const cases = sheet.cases.map((entry) => ({
    ...entry,
    responses: entry.responses.filter(inSample),
  }))
  return raters
    .filter(({ runs }) => runs.length > 0)
    .map(({ id, runs, provider }) => {
      const sample = isWhole ? runs : runs.filter(({ response }) => inSample(response))
      return boardOf({ ...sheet, cases }, id, sample, provider)
    })
}
