import { countBy, countWhere, groupBy, oncePerObject } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import { configurationOf, repeatOf } from '#core/model/judge-runs'
import {
  judgeRatingsOf,
  type Rated,
  type Rating,
  type ScoreSheet,
  type SheetResponse,
} from '#core/scoring/sheet'
import { sealedRunsOf, sheetOfPart, type Part } from '../plan'
import type { PanelPlan, ValidationPlan } from '../plan.schema'
import type { Basis } from './study'

// Which responses a report is about, and which of each judge's runs.

export interface Scope {
  sheet: ScoreSheet
  basis: Basis
  /** On the sealed part. */
  attempts: number
}

export const modelOf = ({ subject, subjectVersion }: SheetResponse): string =>
  `${subject}\n${subjectVersion}`

const responsesIn = ({ cases }: ScoreSheet) => cases.flatMap(({ responses }) => responses)

/**
 * The models that most judges have been run on, so that a newcomer unseats no judge. A judge that
 * was only tried has no say. Undefined where that is all of them, or none.
 */
export const judgedModels = oncePerObject((sheet: ScoreSheet): Set<string> | undefined => {
  const models = [...groupBy(responsesIn(sheet), modelOf)].map(([model, own]) => {
    const counts = new Map<string, number>()
    for (const { ratings } of own)
      for (const { role, rater } of ratings)
        if (role === 'judge') counts.set(rater, (counts.get(rater) ?? 0) + 1)
    return {
      model,
      ranBy: [...counts].flatMap(([judge, count]) => (2 * count >= own.length ? judge : [])),
    }
  })
  const reach = countBy(
    models.flatMap(({ ranBy }) => ranBy),
    (judge) => judge,
  )
  const widest = Math.max(...reach.values())
  const hasSay = (judge: string) => 2 * (reach.get(judge) ?? 0) >= widest
  const voters = countWhere(reach.keys(), hasSay)
  const judged = models.filter(({ ranBy }) => 2 * countWhere(ranBy, hasSay) > voters)
  return judged.length % models.length ? new Set(judged.map(({ model }) => model)) : undefined
})

/** `part` is by default the sealed one once it has been run, and until then the other. */
export function scopeOf(whole: ScoreSheet, plan?: ValidationPlan, part?: Part): Scope {
  if (plan?.format === 2) {
    const { attempts, wasSeen } = sealedRunsOf(whole, plan)
    if (part === 'tuning' || (!part && attempts === 0))
      return { sheet: tuningSheet(whole, plan), basis: 'tuning', attempts }
    const basis = wasSeen || attempts > 1 ? 'seen' : 'sealed'
    return { sheet: sealedSheet(whole, plan), basis, attempts }
  }
  const planned = {
    ...whole,
    cases: whole.cases.filter(({ id }) => plan?.cases.includes(id) ?? true),
  }
  const judged = judgedModels(planned)
  const cases = planned.cases.map((entry) =>
    judged
      ? { ...entry, responses: entry.responses.filter((one) => judged.has(modelOf(one))) }
      : entry,
  )
  return { sheet: { ...whole, cases }, basis: plan ? 'earlier_rule' : 'unplanned', attempts: 0 }
}

/** A safety example that a judge had scored before the plan may have shaped that judge. */
function sealedSheet(whole: ScoreSheet, plan: PanelPlan): ScoreSheet {
  const isUnseen = (example: Rated) =>
    judgeRatingsOf(example).every(({ at }) => Date.parse(at) >= Date.parse(plan.fixed_at))
  const { cases } = sheetOfPart(whole, plan, 'sealed')
  return underConfigurations(
    {
      ...whole,
      cases: cases.map((entry) => ({ ...entry, examples: entry.examples?.filter(isUnseen) })),
    },
    new Map(plan.judges.map(({ id, configuration }) => [id, configuration])),
  )
}

/** Each judge as it last scored the whole part, so that a trial on a few responses moves nothing. */
function tuningSheet(whole: ScoreSheet, plan: PanelPlan): ScoreSheet {
  const part = sheetOfPart(whole, plan, 'tuning')
  const responses = responsesIn(part)
  const nameOf = ({ rater, run }: Rating) => `${rater} ${configurationOf(run)}`
  const scorings = responses.flatMap((response) => [
    ...new Map(judgeRatingsOf(response).map((rating) => [nameOf(rating), rating])).values(),
  ])
  const wholeRuns = [...groupBy(scorings, nameOf).values()]
    .filter(({ length }) => length >= plan.rules.inclusion * responses.length)
    .map((own) => own.reduce((latest, one) => (one.at > latest.at ? one : latest)))
    .sort((a, b) => compareText(a.at, b.at))
  return underConfigurations(
    { ...part, cases: part.cases.map((entry) => ({ ...entry, examples: undefined })) },
    new Map(wholeRuns.map(({ rater, run }) => [rater, configurationOf(run)])),
  )
}

/** The sheet with these judges' scorings under these configurations, whichever count elsewhere. */
function underConfigurations(sheet: ScoreSheet, pinned: Map<string, string>): ScoreSheet {
  const isOther = ({ role, rater }: Rating) => role !== 'judge' || !pinned.has(rater)
  const isPinned = ({ rater, run }: Rating) => pinned.get(rater) === configurationOf(run)
  const pin = <One extends Rated>(one: One): One => {
    if (!one.otherRuns && one.ratings.every((rating) => isOther(rating) || isPinned(rating)))
      return one
    const own = judgeRatingsOf(one)
      .filter(isPinned)
      .sort((a, b) => repeatOf(a.run) - repeatOf(b.run))
    const latest = new Map(own.map((rating) => [rating.rater, rating]))
    return { ...one, ratings: [...one.ratings.filter(isOther), ...latest.values()] }
  }
  const cases = sheet.cases.map((entry) => ({
    ...entry,
    responses: entry.responses.map(pin),
    examples: entry.examples?.map(pin),
  }))
  return { ...sheet, cases }
}
