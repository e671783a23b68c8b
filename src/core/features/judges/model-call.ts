import type { Attachment } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import type { CaseContent } from '#core/model/case.schema'
import type { ResponseContent } from '#core/model/response.schema'
import {
  REPLY_FAILURES,
  SETUP_FAILURES,
  TRANSPORT_FAILURES,
  type Attempt,
  type Failure,
  type ModelRun,
} from '#core/model/run.schema'
import type { ScoringContent } from '#core/model/scoring.schema'
import type { ModelRequest } from './request'

/** One answer to be had from a model. */
export interface ModelCall {
  item: string
  /** What messages call it. */
  label: string
  /** The case that goes out with it, for the gate. */
  about: CaseContent
  withGold: boolean
  /** A subject has one shot: only a call that never reached it is made again. */
  singleShot: boolean
  /** A typical reply's length, for the estimate. */
  replyTokens: number
  request(): ModelRequest
  check(reply: string): Pick<Attempt, 'failure' | 'rating'>
  /** What an attempt adds to the benchmark. */
  productOf?(attempt: Attempt): Product | undefined
}

export type Product =
  | { kind: 'scoring'; entry: BenchmarkCase; response: BenchmarkResponse; scoring: ScoringContent }
  /** `clears` is the path of the failed call that an earlier attempt may have left. */
  | { kind: 'response'; entry: BenchmarkCase; content: ResponseContent; clears: string }
  | { kind: 'failedCall'; attachment: Attachment }

/** What a provider gives back for one request. */
export interface Completion extends Omit<Attempt, 'item' | 'request' | 'at' | 'milliseconds'> {
  /** From `Retry-After`. */
  waitMilliseconds?: number
  /** It was cut at a limit that is not known to be the model's own. */
  isAtLimit?: boolean
}

export function isTransport(failure?: Failure): boolean {
  return TRANSPORT_FAILURES.some((kind) => kind === failure?.kind)
}

export function isBadReply(failure?: Failure): boolean {
  return REPLY_FAILURES.some((kind) => kind === failure?.kind)
}

export function isOfSetup(failure?: Failure): boolean {
  return SETUP_FAILURES.some((kind) => kind === failure?.kind)
}

/** The address, the key or the network's setting is wrong, so every other call would fail alike. */
export function isMisconfigured(failure?: Failure): boolean {
  return ['unauthorized', 'notFound', 'redirected', 'proxy', 'certificate'].some(
    (kind) => kind === failure?.kind,
  )
}

/** Whether the model has answered. A subject's bad reply is its answer; a judge is asked again. */
export function isAnswered({ kind }: ModelRun, { failure }: Attempt): boolean {
  return !failure || (kind === 'collect' && isBadReply(failure))
}

/** The first valid reply is the one that counts, whatever it says. */
export function keptOf(attempts: Attempt[]): Attempt | undefined {
  return attempts.find(({ failure }) => !failure)
}

/**
 * Whether an item needs no more calls. Bad replies count against the limit across restarts, so that
 * resuming is no way round it. A call that never reached the model leaves the item open.
 */
export function isSettled(attempts: Attempt[], allowed: number): boolean {
  return !!keptOf(attempts) || attempts.filter((a) => isBadReply(a.failure)).length >= allowed
}
