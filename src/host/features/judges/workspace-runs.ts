import { clearanceFor } from '#core/features/judges/clearance'
import { explainStop } from '#core/features/judges/explain'
import { judgePhrases } from '#core/features/judges/judges.phrases'
import { MODEL_ATTEMPT } from '#core/features/judges/kinds'
import type { Product, ModelCall } from '#core/features/judges/model-call'
import { entryIdOf } from '#core/features/judges/subjects'
import { tasksToSend } from '#core/features/judges/tasks-to-send'
import { ATTACHMENT, responseChange, scoringChange } from '#core/journal/kinds'
import { change, randomKey, type Change } from '#core/journal/record'
import { oncePerObject } from '#core/lib/collections'
import type { Message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { ModelRun } from '#core/model/run.schema'
import type { HostContext } from '#host/storage/context'
import { explained } from '#host/storage/disk/errors'
import { reasonOf } from '#host/storage/reason'
import { gathering } from '#host/storage/serial'
import type { Session } from '#host/storage/session'
import { drive } from './drive'
import { keyOf } from './keys'
import { networkOf } from './laptop-network'
import { yieldTest } from './rivals'
import { attemptsByRun } from './run-views'
import { trustedHostOf } from './servers'

const TOLD_EVERY_MS = 4000

export const runsOf = oncePerObject((context: HostContext) => new WorkspaceRuns(context))

/** The runs that this Host is working on. All else about a run is in the journal. */
class WorkspaceRuns {
  /** The keys of the attempts whose end is awaited. */
  readonly underWay = new Set<string>()
  private readonly awaited = new Set<Promise<unknown>>()
  private aids = 0
  private readonly active = new Map<string, { pause: AbortController; who: string }>()
  private readonly reasons = new Map<string, Message | undefined>()
  /** The key of each model's latest run. */
  private readonly latest = new Map<string, string>()

  /** By workspace: paid answers that the disk would not take. The next run there saves them first. */
  private readonly unsaved = new Map<string, Change[]>()

  private untold = { count: 0, since: 0 }

  constructor(private readonly context: HostContext) {}

  stateOf(key: string): { state?: 'running' | 'pausing'; stoppedBy?: Message } {
    const signal = this.active.get(key)?.pause.signal
    return signal
      ? { state: signal.aborted ? 'pausing' : 'running' }
      : { stoppedBy: this.reasons.get(key) }
  }

  /** The runs that ended by themselves with work left, and that no later one has replaced. */
  stopped(): string[] {
    return [...this.latest.values()].filter((key) => this.stateOf(key).stoppedBy)
  }

  /**
   * How many of the runs' records the page is not to hear of yet. It asks everything again when the
   * journal grows, which after each answer would leave the runs no time.
   */
  heldBack(): number {
    const now = performance.now()
    if (!this.active.size || now - this.untold.since > TOLD_EVERY_MS)
      this.untold = { count: 0, since: now }
    return this.untold.count
  }

  isBusy(who: string): boolean {
    return [...this.active.values()].some((held) => held.who === who)
  }

  pause(key: string): void {
    this.active.get(key)?.pause.abort()
  }

  /** Gives the number of calls under way. */
  pauseAll(): number {
    for (const { pause } of this.active.values()) pause.abort()
    return this.underWay.size + this.aids
  }

  /** Once every call under way is saved. */
  async finished(): Promise<void> {
    while (this.awaited.size) await Promise.allSettled(this.awaited)
  }

  /** A call outside any run, whose product closing Osmark must not drop. */
  waitFor<Result>(aid: Promise<Result>): Promise<Result> {
    this.aids++
    return this.track(aid).finally(() => this.aids--)
  }

  private track<Result>(work: Promise<Result>) {
    this.awaited.add(work)
    return work.finally(() => this.awaited.delete(work))
  }

  /**
   * Claims the runs at once, so that a second click finds them busy. They begin when `saved` is done,
   * and go one after another, so that a sweep keeps within one limit on calls at once.
   */
  launch(session: Session, runs: [key: string, run: ModelRun][], saved: Promise<unknown>): void {
    let turn = saved
    for (const [key, run] of runs) {
      const pause = new AbortController()
      this.active.set(key, { pause, who: run.who })
      this.latest.set(run.who, key)
      turn = turn
        .then(() => this.work(session, key, run, pause))
        .then(explainStop, reasonOf)
        .then((reason) => {
          this.reasons.set(key, reason)
          this.active.delete(key)
        })
    }
    // Calls that ended after the workspace was locked are not in its backup yet.
    const backUp = () => (this.heirOf(session) ? undefined : session.backups.update())
    this.track(turn.then(backUp)).catch(() => undefined)
  }

  /** Whoever has the session's workspace open now. */
  private heirOf({ options }: Session) {
    const { current } = this.context
    return current?.options.manifest.id === options.manifest.id ? current : undefined
  }

  private async work(session: Session, key: string, run: ModelRun, pause: AbortController) {
    const { ledger } = session
    const benchmark = session.benchmark()
    const clearance = await clearanceFor(benchmark, run)
    // Locking the workspace pauses its runs.
    const isLeft = () => this.context.current !== session
    const yields = yieldTest(ledger, key, run, session.options.device)
    // Each write waits for the disk, so the calls under way share one.
    const write = gathering(async (changes: Change[]) => {
      const records = await session.commit(changes)
      if (isLeft()) await this.heirOf(session)?.takeIn(records)
      else this.untold.count += records.length
    })
    const { id } = session.options.manifest
    await write(this.unsaved.get(id) ?? [])
    this.unsaved.delete(id)
    const keep = (changes: Change[]) =>
      write(changes).catch((error: unknown) => {
        const known = explained(error)
        if (!(known instanceof Refusal)) throw error
        this.unsaved.set(id, [...(this.unsaved.get(id) ?? []), ...changes])
        throw new Refusal(judgePhrases.unsaved, { reason: known.reason })
      })
    const attemptKeys = new Map<ModelCall, string>()
    const role = run.kind === 'collect' ? 'subject' : 'judge'
    return drive(run, {
      tasks: await tasksToSend(benchmark, run, ledger),
      past: attemptsByRun(ledger).get(key) ?? [],
      key: keyOf(session, run.endpoint, { role, id: entryIdOf(benchmark, run) }),
      network: networkOf(this.context),
      clearance,
      trustedHost: () => trustedHostOf(ledger, run.endpoint),
      signal: pause.signal,
      isAbandoned: () => isLeft() || yields(),
      announce: (task, attempt) => {
        const attemptKey = randomKey()
        attemptKeys.set(task, attemptKey)
        this.underWay.add(attemptKey)
        return write([change(MODEL_ATTEMPT, attemptKey, { run: key, attempt })])
      },
      record: async (task, attempt) => {
        const attemptKey = attemptKeys.get(task) ?? randomKey()
        // One write, so that a crash leaves both the attempt and its product, or neither.
        await keep([
          change(MODEL_ATTEMPT, attemptKey, { run: key, attempt }),
          ...changesOf(session, task.productOf?.(attempt)),
        ])
        this.underWay.delete(attemptKey)
        attemptKeys.delete(task)
      },
    }).finally(() => attemptKeys.forEach((unsaved) => this.underWay.delete(unsaved)))
  }
}

function changesOf({ ledger, keyOf }: Session, product?: Product): Change[] {
  if (!product) return []
  if (product.kind === 'scoring') return [scoringChange(product.response.key, product.scoring)]
  if (product.kind === 'failedCall')
    return [change(ATTACHMENT, product.attachment.path, product.attachment)]
  const { entry, content, clears } = product
  const cleared = ledger.get(ATTACHMENT, clears) ? [change(ATTACHMENT, clears, null)] : []
  return [responseChange(keyOf, entry.key, content), ...cleared]
}
