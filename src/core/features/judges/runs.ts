import { latestPlan, planHash, plansOf, type Part } from '#core/features/agreement/plan'
import type { PanelPlan } from '#core/features/agreement/plan.schema'
import { humanRatersOf } from '#core/journal/members'
import { timestamp } from '#core/lib/clock'
import { sameContent } from '#core/lib/text/fingerprint'
import { Refusal, unlessRefused } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import type { Endpoint } from '#core/model/endpoint.schema'
import { caseFaults, isFinished } from '#core/model/faults'
import { configurationOf } from '#core/model/judge-runs'
import type { Member } from '#core/model/member.schema'
import { ARBITER_SUFFIX } from '#core/model/rulings'
import type { Limits, ModelRun } from '#core/model/run.schema'
import { collectingTasks } from './collecting'
import { costOf, endpointOf } from './endpoint'
import { guidanceOf, guidanceStamp } from './guidance'
import { judgePhrases as phrases } from './judges.phrases'
import { judgingTasks, type Cut } from './judging'
import { DEFAULT_LIMITS } from './limits'
import type { ModelCall } from './model-call'
import { promptsStamp } from './prompts'
import { settingsOf } from './request'
import { runIdOf, scoringsLike } from './run-id'
import { stressedIn, stressSample, twinTasks } from './stress'
import { freeRunId, type Contender } from './subjects'
import { confirmedExamplesIn, isSealedRun, partOf, targetsIn, targetsOfPart } from './targets'

const JUDGES_PATH = 'judges/registry.yaml'

export interface RunChoices {
  version: string
  limits: Limits
  waiver?: string
  /** Which of the version's cases go. By default all. */
  includes?(entry: BenchmarkCase): boolean
}

interface JudgeChoices extends RunChoices {
  /** What the judge has scored under its present configuration is scored again, in a new run. */
  again?: boolean
  /** Leaves that out of the items. */
  onlyUnscored?: boolean
  /** A trial: only the first case that has anything to score. */
  oneCase?: boolean
  /** Stress-tests the judge on this many responses, and scores none. */
  stress?: number
  /** Null for none. By default the latest plan, if it names the judge as it now stands. */
  plan?: string | null
  /** Only that part of the latest plan, or only these responses. */
  part?: Part
  only?: ReadonlySet<string>
  /** The sealed part waits to be asked for, and with no plan the safety examples go too. */
  inWorkspace?: boolean
}

export function judgeEndpointOf({ judges }: Benchmark, id: string): Endpoint {
  const entry = judges.find(({ judge_id }) => judge_id === id)
  if (entry) return endpointOf(entry, `${JUDGES_PATH}, ${id}`)
  const known = judges.map(({ judge_id }) => judge_id).join(', ') || '—'
  throw new Refusal(phrases.noSuchEntry, { id, file: JUDGES_PATH, known })
}

/** A scoring is filed under its rater's id, so a judge with a person's id would replace theirs. */
export function checkJudgeId(benchmark: Benchmark, id: string, members: Member[] = []): void {
  const people = [...humanRatersOf(benchmark), ...members.map((member) => member.id)]
  if (id.endsWith(ARBITER_SUFFIX) || people.some((name) => name.toLowerCase() === id.toLowerCase()))
    throw new Refusal(phrases.personsId, { id })
}

export function newJudgeRun(
  benchmark: Benchmark,
  id: string,
  choices: JudgeChoices,
  others: ModelRun[] = [],
): ModelRun {
  checkJudgeId(benchmark, id)
  const endpoint = judgeEndpointOf(benchmark, id)
  const run = newRun(benchmark, choices.stress ? 'stress' : 'judge', id, endpoint, choices)
  const latest = { ...run, id: runIdOf(benchmark.cases, run, [], others) }
  const held = latestPlan(plansOf(benchmark), choices.version)
  const isAsPlanned = held?.judges.some(
    (judge) => judge.id === id && judge.configuration === configurationOf(latest.id),
  )
  const plan = held && isAsPlanned && !choices.stress ? planHash(held) : undefined
  const open = targetsOf(benchmark, choices, held, !!plan).filter(
    ({ response }) => !choices.onlyUnscored || scoringsLike(response, latest).length === 0,
  )
  const targets = open.filter(({ entry }) => !choices.oneCase || entry === open[0]?.entry)
  const items = choices.stress
    ? twinTasks(benchmark, stressSample(targets, choices.stress)).map(({ item }) => item)
    : targets.map(({ response }) => response.key)
  const again = choices.again ? targets.map(({ response }) => response) : []
  const runId = choices.stress ? undefined : runIdOf(benchmark.cases, run, again, others)
  return {
    ...run,
    id: runId,
    plan: choices.plan === undefined ? plan : (choices.plan ?? undefined),
    items,
  }
}

/** No run spends the sealed models by accident: a result seen there makes a conclusion exploratory. */
function targetsOf(
  benchmark: Benchmark,
  choices: JudgeChoices,
  plan: PanelPlan | undefined,
  isAsPlanned: boolean,
) {
  const { part, only, inWorkspace, stress } = choices
  const cases = casesOf(benchmark, choices).filter((entry) =>
    isFinished(packOf(benchmark, entry), entry),
  )
  if (part)
    return plan
      ? targetsOfPart(benchmark, plan, part).filter(({ entry }) => cases.includes(entry))
      : []
  const all = targetsIn(cases).filter(({ response }) => only?.has(response.key) ?? true)
  if (!plan)
    return inWorkspace && !stress && !only
      ? [...all, ...confirmedExamplesIn(benchmark, cases)]
      : all
  const isKept = (inWorkspace || !isAsPlanned) && !isSealedRun(benchmark, plan)
  return isKept ? all.filter((target) => partOf(plan, target) !== 'sealed') : all
}

/** Under which a judge would score now. Empty for one that Osmark cannot call, whose scorings name no run. */
export function presentConfiguration(
  benchmark: Benchmark,
  id: string,
  version: string,
  others: ModelRun[],
): string {
  const endpoint = unlessRefused(() => judgeEndpointOf(benchmark, id))
  if (!endpoint) return ''
  const run = newRun(benchmark, 'judge', id, endpoint, { version, limits: DEFAULT_LIMITS })
  return configurationOf(runIdOf(benchmark.cases, run, [], others))
}

/** `others` are the runs whose ids are taken even if they have no response yet. */
export function newCollectRun(
  benchmark: Benchmark,
  { id, version, endpoint }: Contender,
  choices: RunChoices & { opaqueIds: boolean },
  others: ModelRun[] = [],
): ModelRun {
  const run = newRun(benchmark, 'collect', id, endpoint, choices)
  const run_id = freeRunId(benchmark, id, run.started_at.slice(0, 10), others)
  const cases = casesOf(benchmark, choices).filter(
    ({ document }) => caseFaults(packOf(benchmark, choices), document).length === 0,
  )
  return {
    ...run,
    items: cases.map(({ key }) => key),
    subject: { subject_version: version, run_id, opaque_ids: choices.opaqueIds },
  }
}

function newRun(
  benchmark: Benchmark,
  kind: ModelRun['kind'],
  who: string,
  endpoint: Endpoint,
  choices: RunChoices,
) {
  const { version, limits } = choices
  checkCap(endpoint, limits)
  const guidance = guidanceOf(benchmark, version)
  return {
    format: 1 as const,
    kind,
    who,
    version,
    started_at: timestamp(),
    endpoint,
    prompts: promptsStamp(benchmark, { kind, version }),
    guidance: kind !== 'collect' && guidanceStamp(guidance) ? guidance?.number : undefined,
    limits,
    waiver: choices.waiver?.trim() || undefined,
  }
}

export function checkCap(endpoint: Endpoint, { cap }: Limits): void {
  if (cap !== undefined && costOf(endpoint, 0, 0) === undefined)
    throw new Refusal(phrases.capNeedsPrices)
}

function casesOf({ cases }: Benchmark, { version, includes = () => true }: RunChoices) {
  return cases.filter((entry) => entry.version === version && includes(entry))
}

/** An address, a price or a limit may change within a run. The model and the prompts may not. */
export function canGoOn(
  run: ModelRun,
  now: Pick<ModelRun, 'endpoint' | 'prompts' | 'subject'>,
): boolean {
  const essence = ({ endpoint, prompts, subject }: typeof now) => [
    settingsOf(endpoint),
    prompts,
    subject?.opaque_ids,
  ]
  return sameContent(essence(run), essence(now))
}

/** For counting and for the gate. What goes to a model comes from `tasksToSend`. */
export function tasksOf(benchmark: Benchmark, run: ModelRun, cut?: Cut): ModelCall[] {
  if (run.kind === 'judge') return judgingTasks(benchmark, run, cut)
  if (run.kind === 'collect') return collectingTasks(benchmark, run)
  const items = new Set(run.items)
  return twinTasks(benchmark, stressedIn(benchmark, run.items), cut).filter(({ item }) =>
    items.has(item),
  )
}
