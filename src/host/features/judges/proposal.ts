import { latestPlan, PLAN_TOPIC, planHash, plansOf } from '#core/features/agreement/plan'
import { placedResponses } from '#core/features/grading/work'
import { answeredItems } from '#core/features/judges/answered'
import { estimateOf, tokensIn } from '#core/features/judges/budget'
import { clearanceFor, refuseIfPromptLeaks, obstaclesTo } from '#core/features/judges/clearance'
import { originOf } from '#core/features/judges/endpoint'
import { judgePhrases } from '#core/features/judges/judges.phrases'
import { MODEL_RUN } from '#core/features/judges/kinds'
import { DEFAULT_LIMITS, DEFAULT_STRESS_SAMPLE } from '#core/features/judges/limits'
import type { ModelCall } from '#core/features/judges/model-call'
import { effortsOf } from '#core/features/judges/presets'
import { newCollectRuns } from '#core/features/judges/repeats'
import { settingsOf, textOf } from '#core/features/judges/request'
import { openTasks } from '#core/features/judges/runner'
import { checkJudgeId, newJudgeRun, tasksOf } from '#core/features/judges/runs'
import { sourceOfItem } from '#core/features/judges/stress'
import { contendersOf, registryEntryOf } from '#core/features/judges/subjects'
import { trialResponses } from '#core/features/panel/compare'
import { planForSealedRun } from '#core/features/panel/planning'
import { CASE, noteChange, RESPONSE } from '#core/journal/kinds'
import { membersOf } from '#core/journal/members'
import type { Change } from '#core/journal/record'
import { sumOf } from '#core/lib/collections'
import { fingerprint } from '#core/lib/text/fingerprint'
import { Refusal } from '#core/lib/text/problem'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { editionPrompt } from '#core/model/edition-prompt'
import { configurationOf, judgeRunsOf, RUN_CHOICE } from '#core/model/judge-runs'
import { tellsCaseId } from '#core/model/prompt'
import type { Subject } from '#core/model/registry.schema'
import { isApproved, reviewOf } from '#core/model/review'
import type { Limits, ModelRun } from '#core/model/run.schema'
import { scoreSheet } from '#core/scoring/score-sheet'
import type { Preparation, Resumption, RunRequest } from '#host/contract/judges'
import type { Session } from '#host/storage/session'
import { resumed } from './resumption'
import { attemptsByRun, runAt } from './run-views'
import { serverAt, trustedHostOf } from './servers'

/** What a request on the screen comes to: one run, or one for each level of a sweep. */
interface Proposal {
  runs: ModelRun[]
  first: ModelRun
  tasks: ModelCall[]
  subjects: Subject[]
  /** The calls that are left out, since the model has answered them. */
  answered: number
  /** What is saved with the start of a run of the sealed models. */
  notes?: Change[]
}

export function proposalOf(
  session: Session,
  request: RunRequest | Resumption,
  limits?: Limits,
): Proposal {
  return 'run' in request
    ? resuming(session, request, limits)
    : starting(session, request, limits ?? DEFAULT_LIMITS)
}

const runsIn = ({ ledger }: Session) => ledger.all(MODEL_RUN).map(([, run]) => run)

/** Without limits, its tasks are all that more attempts could still send. */
function resuming(session: Session, { run: key, waiver }: Resumption, limits?: Limits): Proposal {
  const { ledger } = session
  const benchmark = session.benchmark()
  const held = runAt(ledger, key)
  const past = attemptsByRun(ledger).get(key) ?? []
  const run = {
    ...resumed(benchmark, held, past, limits ?? DEFAULT_LIMITS, runsIn(session)),
    waiver: waiver?.trim() || held.waiver,
  }
  const tasks = openTasks(tasksOf(benchmark, run), past, limits ?? { attempts: Infinity })
  return { runs: [run], first: run, tasks, subjects: [], answered: 0 }
}

function starting(session: Session, request: RunRequest, limits: Limits): Proposal {
  const benchmark = session.benchmark()
  const { kind, who, version, waiver } = request
  const includes = (entry: BenchmarkCase) =>
    (request.withHeldOut || !entry.heldOut) &&
    (!request.approvedOnly || isApproved(reviewOf(entry)))
  const choices = { version, limits, waiver, includes }
  const others = runsIn(session)
  const runs: ModelRun[] = []
  const subjects: Subject[] = []
  const notes: Change[] = []
  let answered = 0
  if (kind === 'collect') {
    const opaqueIds = request.opaqueIds && !tellsCaseId(editionPrompt(benchmark, version).template)
    for (const listed of contendersOf(benchmark, who, request.efforts)) {
      // The form asks for the exact model, so that is the version, even if the registry lacks it yet.
      const contender = { ...listed, version: listed.endpoint.model }
      const asked = { ...choices, opaqueIds, runs: request.runs }
      for (const [at, run] of newCollectRuns(benchmark, contender, asked, others).entries()) {
        const had = request.again ? new Set() : answeredItems(benchmark, run, others, at + 1)
        answered += had.size
        const items = run.items.filter((item) => !had.has(item))
        runs.push({ ...run, items, again: request.again || undefined })
        if (at === 0)
          subjects.push(registryEntryOf(benchmark, contender, run.started_at.slice(0, 10)))
      }
    }
  } else {
    checkJudgeId(benchmark, who, membersOf(session.ledger))
    const { onlyUnscored, oneCase, sample } = request
    const scope =
      kind === 'stress'
        ? { stress: Math.max(1, sample || DEFAULT_STRESS_SAMPLE) }
        : { onlyUnscored, again: !onlyUnscored, oneCase, ...partOf(session, request) }
    const run = newJudgeRun(benchmark, who, { ...choices, ...scope, inWorkspace: true }, others)
    const held = latestPlan(plansOf(benchmark), version)
    if (held && request.part === 'sealed') {
      const plan = planForSealedRun(benchmark, held, who, others)
      const by = { author: session.member.id }
      // The configuration that is validated is the one whose scorings count from now on.
      const choice = { version, judge: who, configuration: configurationOf(run.id) }
      notes.push(
        ...(plan === held ? [] : [noteChange(PLAN_TOPIC, plan, by)]),
        noteChange(RUN_CHOICE, choice, by),
      )
      run.plan = planHash(plan)
    }
    runs.push(run)
  }
  const [first] = runs
  if (!first) throw new Refusal(judgePhrases.nothingToDo, { kind })
  const tasks = runs.flatMap((run) => tasksOf(benchmark, run))
  return { runs: runs.filter(({ items }) => items.length), first, subjects, tasks, answered, notes }
}

function partOf(session: Session, { part, subject, who, version }: RunRequest) {
  if (subject) {
    const own = placedResponses(session.benchmark().cases).filter(
      ({ response }) => response.provenance?.subject_id === subject,
    )
    return { only: new Set(own.map(({ response }) => response.key)) }
  }
  if (part !== 'disagreements') return { part }
  const benchmark = session.benchmark()
  const own = judgeRunsOf(benchmark.cases).filter(
    (run) => run.judge === who && run.version === version,
  )
  // Of its widest runs the newest, which is also what a comparison starts from.
  const [widest] = own.toSorted((a, b) => b.scored - a.scored)
  return { only: new Set(widest && trialResponses(scoreSheet(benchmark, version), who, widest.id)) }
}

/** Names all that would be sent, and where, by the revisions that the calls are made from. */
export function stampOfProposal(session: Session, { runs }: Proposal): string {
  const { ledger } = session
  const revisionsOf = (item: string) => {
    const key = sourceOfItem(item)
    const response = ledger.current(RESPONSE, key)
    return [item, response?.id, ledger.current(CASE, response?.body?.caseKey ?? key)?.id].join()
  }
  const sent = runs.map(({ endpoint, prompts, subject, items }) => [
    [endpoint.base_url, settingsOf(endpoint), prompts, subject?.opaque_ids],
    items.map(revisionsOf),
  ])
  // The registry decides which names are masked.
  return fingerprint([sent, session.benchmark().subjects])
}

const MOST_COUNTED = 500

/** A large run's tokens are counted on calls taken evenly through it: writing all out takes seconds. */
function inputTokensOf(tasks: ModelCall[]) {
  const step = Math.ceil(tasks.length / MOST_COUNTED)
  const counted = tasks.filter((_, at) => at % step === 0)
  const tokens = sumOf(counted, (task) => tokensIn(textOf(task.request())))
  return tokens && Math.round((tokens * tasks.length) / counted.length)
}

export async function preparationOf(session: Session, proposal: Proposal): Promise<Preparation> {
  const { first, tasks } = proposal
  const { ledger } = session
  const benchmark = session.benchmark()
  const stamp = stampOfProposal(session, proposal)
  const own = judgeRunsOf(benchmark.cases).filter(
    ({ judge, version }) => judge === first.who && version === first.version,
  )
  // The waiver's field must not vanish as it is typed in, so the findings are listed without it.
  await refuseIfPromptLeaks(benchmark, first)
  const clearance = await clearanceFor(benchmark, { endpoint: first.endpoint })

  return {
    ...estimateOf(first.endpoint, tasks, inputTokensOf(tasks)),
    ...obstaclesTo(tasks, clearance, trustedHostOf(ledger, first.endpoint)),
    efforts: effortsOf(first.endpoint),
    cases: new Set(tasks.map(({ about }) => about)).size,
    server: serverAt(session, originOf(first.endpoint)),
    planFixedAt: plansOf(benchmark).find((plan) => planHash(plan) === first.plan)?.fixed_at,
    answered: proposal.answered,
    isBeside:
      first.kind === 'judge' && own.length > 0 && !own.some(({ id }) => id === (first.id ?? '')),
    stamp,
  }
}
