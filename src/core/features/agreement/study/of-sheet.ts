import { objectionsTo } from '#core/features/anonymize/gate'
import { compareText } from '#core/lib/text/fold'
import { subjectNamer } from '#core/scoring/coverage'
import type { ScoreSheet, SheetResponse } from '#core/scoring/sheet'
import { DEFAULT_RULES, planInForce } from '../plan'
import type { ValidationPlan } from '../plan.schema'
import { boardOf } from './boards'
import { judgesOf, panelMarks } from './judges'
import { responsesOf, marksByRater, referenceMarks, type Marks } from './marks'
import { measuresOfPack } from './measures'
import { membersOf } from './panel'
import { distinctId, HUMAN, PANEL, withoutNames, type Item, type Study } from './study'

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
  const { marks: human, provisional } = referenceMarks(sheet)
  const judges = judgesOf(sheet, plan).map((judge) => ({ ...judge, id: distinctId(judge.id) }))
  const judgeIds = judges.map(({ id }) => id)
  const panel = panelMarks(sheet, judges)
  const reviewers = [
    ...marksByRater(sheet, ({ role, exposed }) => role === 'reviewer' && !exposed),
  ].map(([id, marks]) => ({ id: distinctId(id, judgeIds), marks }))
  const rules = plan?.rules ?? DEFAULT_RULES
  const complete = reviewers.filter(({ marks }) => marks.count >= rules.inclusion * human.count)
  const ranked = [
    { id: HUMAN, marks: human },
    { id: PANEL, marks: panel },
    ...membersOf(judges),
    ...(reviewers.length > 1 ? complete : []),
  ]
  const sample = sampleOf(human)

  return {
    source: 'benchmark',
    title: whole.cases[0]?.version ?? '',
    simulated: whole.simulated ?? false,
    plan,
    rules,
    items: itemsOf(sheet, human, provisional),
    measures: measuresOfPack(pack),
    human: { id: HUMAN, scores: human.scores },
    reviewers: reviewers.map(({ id, marks }) => ({ id, scores: marks.scores })),
    judges: judges.map(({ marks, ...seat }) => ({ ...seat, scores: marks.scores })),
    panel: panel.count ? { id: PANEL, scores: panel.scores } : undefined,
    boards: ranked.filter(({ marks }) => marks.count).map((rater) => boardOf(sheet, rater, sample)),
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

function itemsOf(sheet: ScoreSheet, human: Marks, provisional: Set<number>): Item[] {
  const nameOf = subjectNamer(responsesOf(sheet).map(({ response }) => response))
  return responsesOf(sheet).map(({ case: entry, unit, response }, item) => {
    const counted = human.ratings[item]
    const fails = human.critical[item] === 1 ? counted?.fails : undefined
    return {
      key: response.key,
      unit,
      case: entry.id,
      subject: nameOf(response),
      run: response.run,
      family: entry.family,
      case_type: entry.caseType,
      provider: sheet.providers.subjects[response.subject],
      length: response.length,
      rules: fails?.filter(({ severity }) => severity === 'critical').map(({ rule }) => rule),
      misquoted: response.ratings.some(({ role, misquotes }) => misquotes && role === 'judge'),
      provisional: provisional.has(item),
      exposed: counted?.exposed,
      stale: response.stale || response.ratings.some(({ stale, replaced }) => stale && !replaced),
    }
  })
}

/** Where the humans scored only a sample, every rater's leaderboard is of that sample. */
function sampleOf({ count, ratings }: Marks): Set<number> | undefined {
  if (count === 0 || count === ratings.length) return undefined
  return new Set([...ratings.keys()].filter((item) => ratings[item]))
}
