import { scoringKey } from '#core/benchmark/benchmark'
import { clearanceFor } from '#core/judge/clearance'
import { explainStop } from '#core/judge/explain'
import { MODEL_ATTEMPT } from '#core/judge/kinds'
import type { Attempt, ModelRun } from '#core/judge/run.schema'
import { tasksOf } from '#core/judge/runs'
import type { Product } from '#core/judge/task'
import type { Message } from '#core/text/message'
import { ATTACHMENT, RESPONSE, SCORING } from '#core/workspace/kinds'
import type { Ledger } from '#core/workspace/ledger'
import { change, randomKey, type Change } from '#core/workspace/record'
import type { HostContext } from '#host/context'
import { reasonOf } from '#host/reason'
import type { Session } from '#host/workspace/session'
import { drive } from './drive'
import { attemptsByRun } from './run-views'
import { keyOf, trustedHostOf } from './servers'

/** The runs that this Host is working on. All else about a run is in the journal. */
export class WorkspaceRuns {
  private readonly active = new Map<string, { pause: AbortController; who: string }>()
  private readonly reasons = new Map<string, Message | undefined>()
  /** The key of each model's latest run. */
  private readonly latest = new Map<string, string>()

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

  isBusy(who: string): boolean {
    return [...this.active.values()].some((held) => held.who === who)
  }

  pause(key: string): void {
    this.active.get(key)?.pause.abort()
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
  }

  private async work(session: Session, key: string, run: ModelRun, pause: AbortController) {
    const { ledger } = session
    const benchmark = session.benchmark()
    const clearance = await clearanceFor(benchmark, run)
    // Locking the workspace pauses its runs.
    const isLeft = () => this.context.current !== session
    return drive(run, {
      tasks: tasksOf(benchmark, run),
      past: attemptsByRun(ledger).get(key) ?? [],
      key: keyOf(ledger, run.endpoint),
      clearance,
      trustedHost: () => trustedHostOf(ledger, run.endpoint),
      signal: pause.signal,
      isAbandoned: isLeft,
      record: async (task, attempt) => {
        const records = await session.commit(
          changesOf(ledger, key, attempt, task.productOf?.(attempt)),
        )
        const { current } = this.context
        if (isLeft() && current?.options.manifest.id === session.options.manifest.id)
          await current.takeIn(records)
      },
    })
  }
}

/** One write, so that a crash leaves both the attempt and its product, or neither. */
function changesOf(ledger: Ledger, run: string, attempt: Attempt, product?: Product): Change[] {
  const changes = [change(MODEL_ATTEMPT, randomKey(), { run, attempt })]
  if (product?.kind === 'scoring') {
    const { response, scoring } = product
    changes.push(
      change(SCORING, scoringKey(response.key, scoring.form.reviewer_id), {
        responseKey: response.key,
        ...scoring,
      }),
    )
  } else if (product?.kind === 'failedCall') {
    changes.push(change(ATTACHMENT, product.attachment.path, product.attachment))
  } else if (product) {
    changes.push(change(RESPONSE, randomKey(), { caseKey: product.entry.key, ...product.content }))
    if (ledger.get(ATTACHMENT, product.clears))
      changes.push(change(ATTACHMENT, product.clears, null))
  }
  return changes
}
