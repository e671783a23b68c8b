import { timestamp } from '#core/lib/clock'
import { groupBy } from '#core/lib/collections'
import type { Endpoint } from '#core/model/endpoint.schema'
import type { Attempt, Failure, Limits } from '#core/model/run.schema'
import { chargeFor, spentOn, worstCostOf } from './budget'
import {
  isBadReply,
  isMisconfigured,
  isSettled,
  isTransport,
  type Completion,
  type ModelCall,
} from './model-call'
import { maxTokensOf } from './reply-length'
import { requestHash, type ModelRequest } from './request'

export interface RunnerOptions {
  endpoint: Endpoint
  limits: Limits
  tasks: ModelCall[]
  /** The run's earlier attempts. */
  past: Attempt[]
  /** Asked before every call. It throws if the call must not be made. */
  permit(task: ModelCall): void
  call(request: ModelRequest, maxTokens: number): Promise<Completion>
  /** Stores, before a call goes, the attempt that stands for it if its end is never recorded. */
  announce?(task: ModelCall, interrupted: Attempt): Promise<void>
  /** Returns once the attempt is on the disk, in the place of the one announced. */
  record(task: ModelCall, attempt: Attempt): Promise<void>
  /** Pauses the run. Calls under way are paid for, so they finish and are kept. */
  signal: AbortSignal
  /** Pauses it too, and is asked before every call. */
  isAbandoned?(): boolean
  /** Ends early when its signal fires. */
  sleep(milliseconds: number, signal: AbortSignal): Promise<void>
}

/** Why a run ended with work left. */
export type Stop = { by: 'pause' | 'cap' } | { by: 'server'; failure: Failure }

type Tries = Pick<Limits, 'attempts'>

const INTERRUPTED: Completion = { raw: '', failure: { kind: 'interrupted' } }
const FIRST_WAIT = 500
const LONGEST_BACKOFF = 30_000
/** A server that asks for more than this is out of quota, and a person should know. */
const LONGEST_WAIT = 5 * 60_000
/** Tasks in a row that got no answer before the server is taken to be down. */
const MOST_UNANSWERED = 8

export function openTasks(tasks: ModelCall[], past: Attempt[], limits: Tries): ModelCall[] {
  const byItem = groupBy(past, ({ item }) => item)
  return tasks.filter((task) => !isSettled(byItem.get(task.item) ?? [], repliesFor(task, limits)))
}

const repliesFor = (task: ModelCall, limits: Tries) => (task.singleShot ? 1 : limits.attempts)

/** Works through the tasks that are still open. */
export function runTasks(options: RunnerOptions): Promise<Stop | undefined> {
  return new Runner(options).run()
}

class Runner {
  private readonly queue: ModelCall[]
  private readonly earlier: Map<string, Attempt[]>
  private readonly halt = new AbortController()
  private readonly calls = new Set<Promise<unknown>>()
  /** What was spent, and the most that the calls under way can add. */
  private committed: number
  /** A server may write past the limit that it is sent, so no call is taken to cost less than one has. */
  private dearest: number
  private unanswered = 0
  /** Why the last task that stays open does. */
  private obstacle?: Failure
  /** A server's request to wait holds back every worker. */
  private hold: Promise<unknown> = Promise.resolve()
  private stop?: Stop

  constructor(private readonly options: RunnerOptions) {
    const { tasks, past, limits } = options
    this.queue = openTasks(tasks, past, limits)
    this.earlier = groupBy(past, ({ item }) => item)
    this.committed = spentOn(past)
    this.dearest = past.reduce((most, { cost = 0 }) => Math.max(most, cost), 0)
  }

  async run() {
    const { signal, limits } = this.options
    const pause = () => this.end({ by: 'pause' })
    if (signal.aborted) pause()
    signal.addEventListener('abort', pause)
    const workers = Array.from({ length: limits.concurrency }, () => this.work())
    for (const worker of workers) worker.catch(pause)
    await Promise.allSettled(workers)
    signal.removeEventListener('abort', pause)
    await Promise.all(workers)
    const failure = this.obstacle
    return this.stop ?? (failure && ({ by: 'server', failure } as const))
  }

  private end(stop: Stop) {
    this.stop ??= stop
    this.halt.abort()
  }

  private async work() {
    for (let task; !this.stop && (task = this.queue.shift());) await this.settle(task)
  }

  private async settle(task: ModelCall) {
    const { endpoint, limits, sleep } = this.options
    const attempts = [...(this.earlier.get(task.item) ?? [])]
    for (let turn = 1; ; turn++) {
      const maxTokens = maxTokensOf(endpoint, attempts)
      const made = await this.attempt(task, maxTokens)
      if (!made) return
      const { attempt, waitMilliseconds = 0 } = made
      const { failure } = attempt
      attempts.push(attempt)
      if (!failure || isBadReply(failure)) this.unanswered = 0
      if (!failure || isSettled(attempts, repliesFor(task, limits))) return
      if (isMisconfigured(failure) || waitMilliseconds > LONGEST_WAIT)
        return this.end({ by: 'server', failure })
      if (waitMilliseconds)
        this.hold = Promise.all([this.hold, sleep(waitMilliseconds, this.halt.signal)])
      const hasNoMoreRoom =
        failure.kind === 'ourLimit' && maxTokensOf(endpoint, attempts) === maxTokens
      if (
        turn >= limits.attempts ||
        hasNoMoreRoom ||
        ['rejected', 'promptCut'].includes(failure.kind)
      ) {
        this.obstacle = failure
        if (!isBadReply(failure) && ++this.unanswered >= MOST_UNANSWERED)
          this.end({ by: 'server', failure })
        return
      }
      if (isTransport(failure) && !waitMilliseconds)
        await sleep(Math.min(LONGEST_BACKOFF, FIRST_WAIT * 4 ** (turn - 1)), this.halt.signal)
    }
  }

  private async attempt(task: ModelCall, maxTokens: number) {
    const { endpoint, limits } = this.options
    const request = task.request()
    const bound = worstCostOf({ ...endpoint, max_tokens: maxTokens }, request)
    const worst = () => Math.max(bound, this.dearest)
    for (let held; held !== this.hold;) await (held = this.hold)
    // Calls under way nearly always cost less than was set aside, so wait before giving up.
    while (!this.stop && this.committed + worst() > (limits.cap ?? Infinity)) {
      if (this.calls.size) await Promise.race(this.calls)
      else this.end({ by: 'cap' })
    }
    if (this.options.isAbandoned?.()) this.end({ by: 'pause' })
    if (this.stop) return undefined
    this.options.permit(task)
    this.committed += worst()
    const call = this.exchange(task, request, maxTokens, worst()).finally(() =>
      this.calls.delete(call),
    )
    this.calls.add(call)
    return call
  }

  private async exchange(
    task: ModelCall,
    request: ModelRequest,
    maxTokens: number,
    setAside: number,
  ) {
    const { endpoint, announce, call, record } = this.options
    const sent = { item: task.item, request: requestHash(endpoint, request), at: timestamp() }
    const cost = chargeFor(endpoint, task, INTERRUPTED)
    await announce?.(task, { ...sent, milliseconds: 0, ...INTERRUPTED, cost })
    const started = Date.now()
    const { waitMilliseconds, isAtLimit, ...reply } = await call(request, maxTokens)
    if (isAtLimit && task.singleShot)
      reply.failure = { kind: 'ourLimit', detail: `max_tokens: ${maxTokens}` }
    const attempt: Attempt = {
      ...sent,
      milliseconds: Math.max(0, Date.now() - started),
      ...reply,
      ...(reply.failure ? {} : task.check(reply.raw)),
      cost: chargeFor(endpoint, task, reply),
    }
    this.committed += (attempt.cost ?? 0) - setAside
    this.dearest = Math.max(this.dearest, attempt.cost ?? 0)
    await record(task, attempt)
    return { attempt, waitMilliseconds }
  }
}
