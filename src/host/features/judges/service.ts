import { clearanceFor, refuseIfPromptLeaks } from '#core/features/judges/clearance'
import { endpointOf, originOf } from '#core/features/judges/endpoint'
import { judgePhrases as phrases } from '#core/features/judges/judges.phrases'
import { MODEL_CONSENT, MODEL_RUN } from '#core/features/judges/kinds'
import type { ModelCall } from '#core/features/judges/model-call'
import { sourceOfItem } from '#core/features/judges/stress'
import { stressReport } from '#core/features/judges/stress-report'
import { tasksToSend } from '#core/features/judges/tasks-to-send'
import { EDITION } from '#core/journal/editions'
import { PACK, PACK_KEY } from '#core/journal/kinds'
import { hasJoined } from '#core/journal/links'
import { subjectChanges } from '#core/journal/projection'
import { change, randomKey, type Change } from '#core/journal/record'
import { refuseIfUnsettled } from '#core/journal/unsettled'
import { timestamp } from '#core/lib/clock'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { withExamples } from '#core/model/benchmark'
import { RUN_CHOICE, sideBySide } from '#core/model/judge-runs'
import { Limits, type ModelRun } from '#core/model/run.schema'
import { refuseIfRemote } from '#host/features/packets/pairing'
import { SHIPPED } from '#rubrics/shipped'
import type { JudgesApi, JudgesOverview } from '#host/contract/judges'
import { keepLentPrompt } from '#host/features/packs/prompts'
import type { HostContext } from '#host/storage/context'
import { reasonOf } from '#host/storage/reason'
import type { Session } from '#host/storage/session'
import { authorAids } from './author-aids'
import { checkCleared } from './drive'
import { forgetKeys, keyFromForm } from './keys'
import { laptopNetwork, networkOf } from './laptop-network'
import { testConnection } from './one-call'
import { preparationOf, proposalOf, stampOfProposal } from './proposal'
import { rivalsOf } from './rivals'
import { modelsOf, removeChange, saveChanges } from './roster'
import { attemptsByRun, failedAttemptsOf, runAt, runViews } from './run-views'
import { knownServers, trustedHostOf } from './servers'
import { runsOf } from './workspace-runs'

export function judgesService(context: HostContext): JudgesApi {
  const runs = runsOf(context)
  const committee = () => context.session('committee')
  const commit = async (...changes: Change[]) => void (await committee().commit(changes))

  async function consentTo(origin: string) {
    const consent = { by: committee().member.id, at: timestamp() }
    await commit(change(MODEL_CONSENT, origin, consent))
  }

  /** Refuses a whole run before its first call, rather than stop at a case that may not go. */
  async function checkAllCleared(session: Session, run: ModelRun, tasks: ModelCall[]) {
    const items = new Set(run.items.map(sourceOfItem))
    const isSent = ({ key }: { key: string }) => items.has(key)
    const { cases } = session.benchmark()
    refuseIfUnsettled(
      session.ledger,
      cases.filter((entry) => isSent(entry) || withExamples(entry).some(isSent)),
    )
    await refuseIfPromptLeaks(session.benchmark(), run)
    const clearance = await clearanceFor(session.benchmark(), run)
    const trusted = trustedHostOf(session.ledger, run.endpoint)
    for (const task of tasks) checkCleared(task, clearance, trusted)
  }

  async function launch(session: Session, keyed: [string, ModelRun][], others: Change[] = []) {
    const busy = keyed.find(([, { who }]) => runs.isBusy(who))
    if (busy) throw new Refusal(phrases.alreadyRunning, { id: busy[1].who })
    if (keyed.some(([, { limits }]) => !conforms(Limits, limits)))
      throw new Refusal(phrases.badLimits)
    const saved = session.commit([
      ...others,
      ...keyed.map(([key, run]) =>
        change(MODEL_RUN, key, { ...run, laptop: session.options.device }),
      ),
    ])
    runs.launch(session, keyed, saved)
    await saved
  }

  return {
    ...authorAids(context),
    ...laptopNetwork(context),

    async overview() {
      const session = committee()
      const overview: JudgesOverview = {
        models: modelsOf(session, 'judge'),
        servers: knownServers(session),
        // A remote laptop is not sent a run's calls.
        runs: hasJoined(session.ledger)
          ? []
          : runViews(session.ledger, runs, session.options.device),
        sideBySide: sideBySide(session.benchmark()),
      }
      try {
        overview.models.push(...modelsOf(session, 'subject'))
      } catch (error) {
        overview.problem = reasonOf(error)
      }
      return overview
    },

    async stopped() {
      const { ledger } = committee()
      const own = runs.stopped().flatMap((key) => ledger.get(MODEL_RUN, key) ?? [])
      return own.map(({ kind, who }) => ({ kind, who }))
    },

    saveModel: async (form, key, isNew) => commit(...saveChanges(committee(), form, key, isNew)),
    removeModel: async (role, id) => commit(removeChange(committee(), role, id)),
    forgetKey: async (origin) => forgetKeys(committee(), origin),
    withdrawConsent: async (origin) => commit(change(MODEL_CONSENT, origin, null)),

    async testConnection(fields, key, model = { role: 'judge', id: '' }) {
      const session = committee()
      const endpoint = endpointOf(fields, fields.model ?? '')
      return testConnection(
        endpoint,
        keyFromForm(session, endpoint, model, key),
        networkOf(context),
      )
    },

    prepare: async (request) => preparationOf(committee(), proposalOf(committee(), request)),

    async preview(request, call) {
      const session = committee()
      const { first, tasks } = proposalOf(session, request)
      const sent =
        first.kind === 'collect'
          ? tasks
          : await tasksToSend(session.benchmark(), first, session.ledger)
      const task = sent.find(({ item }) => item === tasks[call]?.item)
      if (!task) throw new Refusal(phrases.changedPreview)
      const { system, user } = task.request()
      return { caseId: task.about.document.case_id, text: `${system}\n\n${user}` }
    },

    async consent(request, stamp) {
      const session = committee()
      const proposal = proposalOf(session, request)
      if (stampOfProposal(session, proposal) !== stamp) throw new Refusal(phrases.changedPreview)
      await consentTo(originOf(proposal.first.endpoint))
    },

    consentTo,

    async start(request, limits, stamp) {
      const session = committee()
      refuseIfRemote(session)
      await session.catchUp()
      const benchmark = session.benchmark()
      const proposal = proposalOf(session, request, limits)
      const { first, tasks, subjects } = proposal
      if (stampOfProposal(session, proposal) !== stamp) throw new Refusal(phrases.changedPreview)
      if (tasks.length === 0) throw new Refusal(phrases.nothingToDo, { kind: request.kind })
      if (proposal.runs.some((run) => rivalsOf(session.ledger, run, session.options.device).length))
        throw new Refusal(phrases.runningElsewhere, { id: first.who })
      await checkAllCleared(session, first, tasks)
      const unregistered = subjects.filter((entry) => !benchmark.subjects.includes(entry))
      const keyed = new Map(proposal.runs.map((run) => [randomKey(), run]))
      await launch(
        session,
        [...keyed],
        [
          ...subjectChanges(session.ledger, unregistered),
          ...(first.kind === 'collect' ? keepLentPrompt(benchmark, first.version) : []),
          ...(proposal.notes ?? []),
        ],
      )
    },

    async pause(key) {
      runAt(committee().ledger, key)
      runs.pause(key)
    },

    async resume(key, limits, waiver) {
      const session = committee()
      refuseIfRemote(session)
      await session.catchUp()
      const { first: run, tasks } = proposalOf(session, { run: key, waiver }, limits)
      await checkAllCleared(session, run, tasks)
      await launch(session, [[key, run]])
    },

    chooseRun: async (choice) => committee().note(RUN_CHOICE, choice),

    failedAttempts: async (key) => failedAttemptsOf(committee(), key, runs),

    async stressReport(key) {
      const { ledger } = committee()
      const run = runAt(ledger, key)
      // Its scores are kept in the order of that day's criteria, and on that day's scales.
      const before = ({ at }: { at: string }) => at <= run.started_at
      const pack =
        ledger.history(EDITION, run.version).findLast(before)?.body?.pack ??
        ledger.history(PACK, PACK_KEY).findLast(before)?.body ??
        SHIPPED.pack
      const benchmark = {
        ...committee().benchmark(),
        editions: [{ version: run.version, pack, releases: [] }],
      }
      return stressReport(benchmark, run, attemptsByRun(ledger).get(key) ?? [])
    },
  }
}
