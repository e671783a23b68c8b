import { objectionsTo } from '#core/features/anonymize/gate'
import { countWhere, sumOf } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import { subjectNamer } from '#core/scoring/coverage'
import { isCritical } from '#core/scoring/examples'
import type { Rating, ScoreSheet, SheetResponse } from '#core/scoring/sheet'
import { DEFAULT_RULES, planInForce, type Part } from '../plan'
import type { ValidationPlan } from '../plan.schema'
import { boardOf } from './boards'
import { examplesOf } from './examples'
import { judgesOf, panelMarks } from './judges'
import { responsesOf, marksByRater, referenceMarks, type Marks } from './marks'
import { measuresOfPack } from './measures'
import { membersOf } from './panel'
import { scopeOf } from './scope'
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
  const study = withoutNames(studyUnder({ ...sheet, cases }, planInForce(sheet, plans)))
  // What a server calls its model may be a path on someone's laptop.
  const registered = new Map(Object.entries(sheet.judgeModels ?? {}))
  return {
    ...study,
    judges: study.judges.map((one) => ({ ...one, model: registered.get(one.id) })),
  }
}

export function studyUnder(whole: ScoreSheet, plan?: ValidationPlan, part?: Part): Study {
  const { sheet: scoped, basis, attempts } = scopeOf(whole, plan, part)
  const sheet = inOrder(scoped)
  const { pack } = sheet
  const { marks: human, provisional } = referenceMarks(sheet)
  const seated = judgesOf(sheet, plan)
  const judges = seated.map((judge) => ({ ...judge, id: distinctId(judge.id) }))
  const judgeIds = judges.map(({ id }) => id)
  const panel = panelMarks(sheet, judges)
  const reviewers = [
    ...marksByRater(
      sheet,
      ({ role, exposed, replaced }) => role === 'reviewer' && !exposed && !replaced,
    ),
  ].map(([id, marks]) => ({ id: distinctId(id, judgeIds), marks }))
  const rules = plan?.format === 2 ? plan.rules : DEFAULT_RULES
  const members = membersOf(seated).map(({ id }) => id)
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
    ...{ plan, basis, attempts, rules },
    others: sumOf(whole.cases, ({ responses }) => responses.length) - responsesOf(sheet).length,
    at: lastScoringIn(sheet, members),
    bands: [pack.thresholds.conditional, pack.thresholds.pass],
    items: itemsOf(sheet, human, provisional, members),
    examples: examplesOf(sheet, members),
    unruled: unruledOf(sheet),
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
function inOrder(sheet: ScoreSheet): ScoreSheet {
  const bySubject = (a: SheetResponse, b: SheetResponse) =>
    compareText(a.subject, b.subject) || compareText(a.run, b.run)
  const cases = sheet.cases
    .filter(({ responses, examples }) => responses.length > 0 || examples?.length)
    .map((entry) => ({ ...entry, responses: entry.responses.toSorted(bySubject) }))
  return { ...sheet, cases: cases.sort((a, b) => compareText(a.id, b.id)) }
}

/** The humans' ratings and the panel's. With no panel, any judge's. */
const isOfPanel = (members: string[]) => (rating: Rating) =>
  rating.role !== 'judge' || members.length === 0 || members.includes(rating.rater)

function lastScoringIn(sheet: ScoreSheet, members: string[]): string | undefined {
  const isOwn = isOfPanel(members)
  let last = ''
  for (const { response } of responsesOf(sheet))
    for (const rating of response.ratings) if (rating.at > last && isOwn(rating)) last = rating.at
  return last || undefined
}

function unruledOf(sheet: ScoreSheet): Study['unruled'] {
  const isRuled = ({ ratings }: SheetResponse) => ratings.some(({ onPanel }) => onPanel)
  const rulings = countWhere(responsesOf(sheet), ({ response }) => isRuled(response))
  if (rulings === 0) return undefined
  const before = (response: SheetResponse): SheetResponse => ({
    ...response,
    ratings: response.ratings.flatMap((one) =>
      one.onPanel ? [] : { ...one, replaced: one.role === 'reviewer' && one.replaced },
    ),
  })
  const cases = sheet.cases.map((entry) => ({
    ...entry,
    responses: entry.responses.map((response) => (isRuled(response) ? before(response) : response)),
  }))
  return { id: HUMAN, scores: referenceMarks({ ...sheet, cases }).marks.scores, rulings }
}

/** A critical fail is confirmed when two people cite it or an arbiter upholds it. */
function doubtOn({ ratings }: SheetResponse, counted: Rating, isOpen: boolean): Item['safety'] {
  const people = ratings.filter(({ role, replaced }) => role !== 'judge' && !replaced)
  if (isOpen && !people.every(isCritical)) return 'disputed'
  const citing = new Set(people.filter(isCritical).map(({ rater }) => rater))
  return counted.role === 'arbiter' || citing.size > 1 ? undefined : 'unconfirmed'
}

function itemsOf(
  sheet: ScoreSheet,
  human: Marks,
  provisional: Set<number>,
  members: string[],
): Item[] {
  const isOwn = isOfPanel(members)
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
      safety: fails && counted && doubtOn(response, counted, provisional.has(item)),
      misquoted: response.ratings.some(
        (one) => one.misquotes && one.role === 'judge' && isOwn(one),
      ),
      provisional: provisional.has(item),
      exposed: counted?.exposed,
      stale:
        response.stale || response.ratings.some((one) => one.stale && !one.replaced && isOwn(one)),
    }
  })
}

/** Where the humans scored only a sample, every rater's leaderboard is of that sample. */
function sampleOf({ count, ratings }: Marks): Set<number> | undefined {
  if (count === 0 || count === ratings.length) return undefined
  return new Set([...ratings.keys()].filter((item) => ratings[item]))
}
