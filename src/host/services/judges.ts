import { timestamp } from '#core/clock'
import { clearanceFor } from '#core/judge/clearance'
import { endpointOf, originOf } from '#core/judge/endpoint'
import { MODEL_CONSENT, MODEL_RUN } from '#core/judge/kinds'
import { Limits, type ModelRun } from '#core/judge/run.schema'
import { stressReport } from '#core/judge/stress-report'
import type { Task } from '#core/judge/task'
import { tasksToSend } from '#core/judge/tasks-to-send'
import { judgePhrases as phrases } from '#core/locales/judge'
import { DEFAULT_PACK } from '#core/rubric/pack'
import { conforms } from '#core/schema/validate'
import { Refusal } from '#core/text/problem'
import { PACK, PACK_KEY, SUBJECT } from '#core/workspace/kinds'
import { change, randomKey, type Change } from '#core/workspace/record'
import type { HostContext } from '#host/context'
import type { JudgesApi, JudgesOverview } from '#host/contract/judges'
import { authorAids } from '#host/models/author-aids'
import { checkCleared } from '#host/models/drive'
import { forgetKeys, keyFromForm } from '#host/models/keys'
import { testConnection } from '#host/models/one-call'
import { preparationOf, proposalOf, stampOfProposal } from '#host/models/proposal'
import { modelsOf, removeChange, saveChanges } from '#host/models/roster'
import { attemptsByRun, failedAttemptsOf, runAt, runViews } from '#host/models/run-views'
import { knownServers, trustedHostOf } from '#host/models/servers'
import { runsOf } from '#host/models/workspace-runs'
import { reasonOf } from '#host/reason'
import type { Session } from '#host/workspace/session'

export function judgesService(context: HostContext): JudgesApi {
  const runs = runsOf(context)
  const committee = () => context.session('committee')
  const commit = async (...changes: Change[]) => void (await committee().commit(changes))
  /** Replaces every side of a conflict, so that the latest decision is the only one. */
  const allConsents = (origin: string) =>
    committee()
      .ledger.heads(MODEL_CONSENT, origin)
      .map(({ id }) => id)

  async function consentTo(origin: string) {
    const consent = { by: committee().member.id, at: timestamp() }
    await commit(change(MODEL_CONSENT, origin, consent, allConsents(origin)))
  }

  /** Refuses a whole run before its first call, rather than stop at a case that may not go. */
  async function checkAllCleared(session: Session, run: ModelRun, tasks: Task[]) {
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
      ...keyed.map(([key, run]) => change(MODEL_RUN, key, run)),
    ])
    runs.launch(session, keyed, saved)
    await saved
  }

  return {
    ...authorAids(context),

    async overview() {
      const session = committee()
      const overview: JudgesOverview = {
        models: modelsOf(session, 'judge'),
        servers: knownServers(session.ledger),
        runs: runViews(session.ledger, runs),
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
    forgetKey: async (origin) => commit(...forgetKeys(committee().ledger, origin)),
    withdrawConsent: async (origin) =>
      commit(change(MODEL_CONSENT, origin, null, allConsents(origin))),

    async testConnection(fields, key, model = { role: 'judge', id: '' }) {
      const { ledger } = committee()
      const endpoint = endpointOf(fields, fields.model ?? '')
      return testConnection(endpoint, keyFromForm(ledger, endpoint, model, key))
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
      const benchmark = session.benchmark()
      const proposal = proposalOf(session, request, limits)
      const { first, tasks, subjects } = proposal
      if (stampOfProposal(session, proposal) !== stamp) throw new Refusal(phrases.changedPreview)
      if (tasks.length === 0) throw new Refusal(phrases.nothingToDo, { kind: request.kind })
      await checkAllCleared(session, first, tasks)
      const registered = subjects
        .filter((entry) => !benchmark.subjects.includes(entry))
        .map((entry, at) => {
          const position = session.ledger.get(SUBJECT, entry.subject_id)?.position
          return change(SUBJECT, entry.subject_id, {
            position: position ?? benchmark.subjects.length + at,
            entry,
          })
        })
      await launch(
        session,
        proposal.runs.map((run) => [randomKey(), run]),
        registered,
      )
    },

    async pause(key) {
      runAt(committee().ledger, key)
      runs.pause(key)
    },

    async resume(key, limits, waiver) {
      const session = committee()
      const { first: run, tasks } = proposalOf(session, { run: key, waiver }, limits)
      await checkAllCleared(session, run, tasks)
      await launch(session, [[key, run]])
    },

    failedAttempts: async (key) => failedAttemptsOf(committee(), key, runs),

    async stressReport(key) {
      const { ledger } = committee()
      const run = runAt(ledger, key)
      // Its scores are kept in the order of that day's criteria, and on that day's scales.
      const pack = ledger.history(PACK, PACK_KEY).findLast(({ at }) => at <= run.started_at)?.body
      const benchmark = { ...committee().benchmark(), pack: pack ?? DEFAULT_PACK }
      return stressReport(benchmark, run, attemptsByRun(ledger).get(key) ?? [])
    },
  }
}
