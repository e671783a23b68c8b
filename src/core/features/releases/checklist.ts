import { plansOf } from '#core/features/agreement/plan'
import { isExploratory } from '#core/features/agreement/study/study'
import { isCalculated } from '#core/features/authoring/check-numbers'
import { unansweredFlags } from '#core/features/grading/flags'
import { isArbitrated, isDisputed, standingReviews } from '#core/features/grading/work'
import { countWhere, oncePerObject, sumOf } from '#core/lib/collections'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import type { Domains } from '#core/model/domain'
import { freezeOf, frozenKeys } from '#core/model/edition'
import type { RubricPack } from '#core/model/pack.schema'
import type { CheckItem, Waiver } from '#core/model/release.schema'
import { isApproved, reviewOf } from '#core/model/review'
import { staleWork } from '#core/model/staleness'
import { wholePack } from '#core/model/whole-pack'
import type { ReleaseContent } from './edition'
import { isJudged, isPanelValidated, judgeReportOf, judgeStudyOf } from './study'

export interface Check {
  item: CheckItem
  /** How many things are open. 0 is a tick. */
  count: number
  /** The cases that they are in. */
  cases: { key: string; id: string }[]
}

/** A reason for each item that is to be waived. */
export type Reasons = Partial<Record<CheckItem, string>>

const IN_CASES = [
  'approved',
  'golds',
  'identifiers',
  'calculations',
  'doubleScored',
  'disagreements',
  'flags',
  'stale',
] as const

/** What is open in a case, but for its identifiers and figures. A write leaves most cases as they were. */
const openIn = oncePerObject((pack: RubricPack) =>
  oncePerObject((entry: BenchmarkCase) => ({
    approved: !isApproved(reviewOf(entry)),
    golds: !entry.gold,
    doubleScored: countWhere(entry.responses, (one) => !isDoubleScored(entry, one)),
    disagreements: countWhere(entry.responses, (response) => isDisputed(pack, { entry, response })),
    flags: unansweredFlags(entry).length,
    stale: sumOf(Object.values(staleWork(entry)), Number),
  })),
)

function isDoubleScored(entry: BenchmarkCase, response: BenchmarkResponse) {
  return standingReviews({ entry, response }).length + Number(isArbitrated(response)) >= 2
}

function inCases(
  edition: ReleaseContent,
  item: (typeof IN_CASES)[number],
  domains?: Domains,
): Check {
  const { benchmark, pack } = edition
  function countIn({ entry, openFindings }: ReleaseContent['cases'][number]) {
    if (item === 'identifiers') return openFindings
    if (item !== 'calculations') return Number(openIn(pack)(entry)[item])
    const isUnchecked = !!domains && !reviewOf(entry).calculationsBy
    return Number(isUnchecked && isCalculated(domains, wholePack(benchmark, pack), entry))
  }
  const open = edition.cases
    .map((one) => ({ one, count: countIn(one) }))
    .filter(({ count }) => count > 0)
  return {
    item,
    count: sumOf(open, ({ count }) => count),
    cases: open.map(({ one }) => ({ key: one.entry.key, id: one.text.case_id })),
  }
}

const whole = (item: CheckItem, isOpen: unknown): Check => ({
  item,
  count: isOpen ? 1 : 0,
  cases: [],
})

/** The report is computed afresh for every release, so it is current once its judges are. */
function judgeReportCheck(edition: ReleaseContent) {
  if (plansOf(edition.benchmark).length === 0) return whole('judgeReport', isJudged(edition))
  const study = judgeStudyOf(edition)
  const isBehind = judgeReportOf(edition)?.conclusion.checks.some(({ rule }) => rule === 'coverage')
  return whole('judgeReport', study && (isExploratory(study) || isBehind))
}

export function editionChecklist(
  edition: ReleaseContent,
  domains: Domains,
  { isVersionTooLow = false } = {},
): Check[] {
  return [
    ...IN_CASES.map((item) => inCases(edition, item, domains)),
    judgeReportCheck(edition),
    whole('version', isVersionTooLow),
  ]
}

/** Less the responses that stand as they were frozen. */
function lessFrozen(edition: ReleaseContent): ReleaseContent {
  const freeze = freezeOf(edition.benchmark, edition)
  const isLater = ({ key }: { key: string }) => !freeze || !frozenKeys(freeze).has(key)
  const hasLater = (response: BenchmarkResponse) =>
    isLater(response) || response.scorings.some((one) => !one.byJudge && isLater(one))
  const cases = edition.cases.map(({ entry, ...rest }) => ({
    ...rest,
    entry: { ...entry, responses: entry.responses.filter(hasLater) },
  }))
  return { ...edition, cases }
}

/** A snapshot's cases were settled when their edition was frozen; only its scores are new. */
export function snapshotChecklist(edition: ReleaseContent, scorer: 'humans' | 'panel'): Check[] {
  const always = [inCases(edition, 'flags'), inCases(edition, 'stale')]
  if (scorer === 'humans') {
    const later = lessFrozen(edition)
    return [inCases(later, 'doubleScored'), inCases(later, 'disagreements'), ...always]
  }
  return [...always, judgeReportCheck(edition), whole('panelValidated', !isPanelValidated(edition))]
}

export function unwaived(checks: Check[], reasons: Reasons): Check[] {
  return checks.filter(({ item, count }) => count > 0 && !reasons[item]?.trim())
}

/** What a release records. It names no case, and a reason for an item that is met is dropped. */
export function waiversOf(checks: Check[], reasons: Reasons): Waiver[] {
  return checks.flatMap(({ item, count }) => {
    const reason = reasons[item]?.trim()
    return count > 0 && reason ? { item, count, reason } : []
  })
}
