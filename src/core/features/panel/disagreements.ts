import { membersOf } from '#core/features/agreement/study/panel'
import { measureAt, measuresAt, scoreOf, type Study } from '#core/features/agreement/study/study'
import { conflictTest } from '#core/features/grading/assignment/eligibility'
import { responsesByKey } from '#core/features/grading/assignment/workload'
import { workOf } from '#core/features/grading/work'
import { ruleName } from '#core/features/results/failures'
import { countBy, groupBy } from '#core/lib/collections'
import type { Localized } from '#core/lib/text/message'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkScoring } from '#core/model/benchmark.schema'
import { failId } from '#core/model/cited'
import { packOf } from '#core/model/edition'
import { configurationOf, repeatOf, runOf, withOtherRuns } from '#core/model/judge-runs'
import type { Member } from '#core/model/member.schema'
import { latest } from '#core/model/merge'
import { defineTopic, notesOn, type NoteOf } from '#core/model/notes'
import { hasSeenScorings } from '#core/model/review-notes'
import type { ScoringContent, TriggeredFail } from '#core/model/scoring.schema'
import { stampOf } from '#core/model/stamp'
import { countedOf, type Placed } from '#core/scoring/counted'
import { Ruling, type Cause } from './ruling.schema'

export const RULING = defineTopic('panel_ruling', Ruling, latest)

/** The safety gate, as a part of a scoring. No criterion's key can hold a colon. */
export const SAFETY = ':safety'

/** One part of a response on which the panel differs from the human scoring that counts. */
export interface Disagreement extends Placed {
  part: string
  human: number
  panel: number
}

/** A response that its reviewers dispute, or scored on an earlier gold, waits for them. */
export function differingOn(study: Study, measure: number) {
  const { panel, items } = study
  if (!panel) return []
  return items.flatMap(({ key, provisional, stale }, item) => {
    const [human, judged] = [
      scoreOf(study, study.human, measure, item),
      scoreOf(study, panel, measure, item),
    ]
    return human === undefined || judged === undefined || human === judged || provisional || stale
      ? []
      : { key, human, panel: judged }
  })
}

/** Safety first. */
export function disagreementsIn(benchmark: Benchmark, study: Study): Disagreement[] {
  const placings = responsesByKey(benchmark)
  return [measureAt(study, 'critical'), ...measuresAt(study, 'criterion')].flatMap((measure, at) =>
    differingOn(study, measure).flatMap(({ key, ...scores }) => {
      const placed = placings.get(key)
      const part = at === 0 ? SAFETY : (study.measures[measure]?.key ?? '')
      return placed ? { entry: placed.entry, response: placed.response, part, ...scores } : []
    }),
  )
}

/** The scorings of the panel's judges that the study holds. */
export function panelScorings({ judges }: Study, { response }: Placed): BenchmarkScoring[] {
  return membersOf(judges).flatMap(({ id, configuration = '' }) =>
    withOtherRuns(response)
      .filter(
        (one) =>
          one.byJudge &&
          one.form.reviewer_id === id &&
          configurationOf(runOf(one)) === configuration,
      )
      .sort((a, b) => repeatOf(runOf(a)) - repeatOf(runOf(b)))
      .slice(-1),
  )
}

export const criticalFailsOf = ({ form }: ScoringContent): TriggeredFail[] =>
  form.automatic_fails_triggered.filter(({ severity }) => severity === 'critical')

/** The critical fails that one side cites and the other does not. */
export function disputedFails(
  benchmark: Benchmark,
  study: Study,
  found: Disagreement,
): TriggeredFail[] {
  const citing = found.human
    ? [countedOf(packOf(benchmark, found.entry), found)?.scoring ?? []].flat()
    : panelScorings(study, found)
  return [...groupBy(citing.flatMap(criticalFailsOf), failId).values()]
    .sort((a, b) => b.length - a.length)
    .flatMap((own) => own.slice(0, 1))
}

/** Those made under the present gold. */
export function rulingsOn({ entry, response }: Placed): NoteOf<Ruling>[] {
  if (response.notes.length === 0) return []
  return notesOn(response, RULING).filter(({ value }) => value.usedGold === stampOf(entry).marking)
}

/** Someone who has neither scored the response nor seen its scorings, but in ruling on it. */
export function rulerTest(benchmark: Benchmark, member: Member): (placed: Placed) => boolean {
  const inConflict = conflictTest(benchmark)
  return ({ entry, response }) => {
    if (inConflict(member, entry, response) || workOf(response, member.id, 'review')) return false
    if (notesOn(response, RULING).some(({ author }) => author === member.id)) return true
    const hasWorked =
      workOf(response, member.id, 'arbitrate') ?? workOf(response, member.id, 'calibrate')
    return !hasWorked && !hasSeenScorings(response, member.id)
  }
}

/** The disagreements on one rule or criterion. It does not say which side cited the rule. */
export interface Group {
  id: string
  part: string
  name: Localized
  /** Not yet ruled on, and how many of them this member may rule on. */
  open: number
  mine: number
}

export interface Queue {
  groups: Group[]
  /** Of the rulings so far, whether or not the two sides still differ. */
  causes: Partial<Record<Cause, number>>
}

/** The queue, and by group the responses that this member may rule on. */
export function queueOf(
  benchmark: Benchmark,
  study: Study,
  all: Disagreement[],
  member: Member,
): { queue: Queue; keys: Map<string, string[]> } {
  const mayRule = rulerTest(benchmark, member)
  const open = all.filter(
    (one) => !rulingsOn(one).some(({ value }) => value.part === one.part && value.cause),
  )
  const named = open.map((found) => {
    const pack = packOf(benchmark, found.entry)
    const criterion = pack.criteria.find(({ key }) => key === found.part)
    if (criterion) return { found, id: criterion.key, name: criterion.name }
    const [fail] = disputedFails(benchmark, study, found)
    return {
      found,
      id: fail ? failId(fail) : SAFETY,
      name: fail ? ruleName(pack, fail) : { en: '', es: '' },
    }
  })
  const keys = new Map<string, string[]>()
  const groups = [...groupBy(named, ({ id }) => id)].map(([id, own]): Group => {
    const { found, name } = own[0] as (typeof own)[number]
    // By key, which says nothing of the model.
    const mine = own.flatMap(({ found }) => (mayRule(found) ? found.response.key : [])).sort()
    keys.set(id, mine)
    return { id, part: found.part, name, open: own.length, mine: mine.length }
  })
  groups.sort((a, b) => Number(b.part === SAFETY) - Number(a.part === SAFETY) || b.open - a.open)
  const placings = responsesByKey(benchmark)
  const causes = study.items.flatMap(({ key }) => {
    const placed = placings.get(key)
    return placed ? rulingsOn(placed).flatMap(({ value }) => value.cause ?? []) : []
  })
  return { queue: { groups, causes: Object.fromEntries(countBy(causes, (cause) => cause)) }, keys }
}
