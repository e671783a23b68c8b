import { gradingItemInSlot } from '#core/features/grading/amendments'
import { queueOf } from '#core/features/grading/queue'
import { raterId } from '#core/features/grading/work'
import { assign, taskOf } from '#core/journal/assignments'
import { NOTE, SCORING } from '#core/journal/kinds'
import type { Change } from '#core/journal/record'
import type { Viewer } from '#core/journal/remembered'
import { scoringKey, type Benchmark } from '#core/model/benchmark'

/**
 * Only assigned work travels in a packet. These assign a member what they took from the open queue:
 * each response that they have scored, flagged, or begun in one of the drafts in `slots`.
 */
export function assignmentsToCarry(
  benchmark: Benchmark,
  viewer: Viewer,
  slots: string[],
): Change[] {
  const { ledger, member } = viewer
  const begun = new Set([
    ...slots.map((slot) => gradingItemInSlot(slot)?.key),
    ...ledger.all(NOTE).flatMap(([, { author, about }]) => (author === member.id ? about : [])),
  ])
  return queueOf(benchmark, viewer).flatMap(({ key, task }) => {
    const scorings = ledger.history(SCORING, scoringKey(key, raterId(member.id, task)))
    // One that was imported is in no packet, and would be asked for again.
    const isTheirs = scorings.length
      ? scorings.some(({ author }) => author === member.id)
      : begun.has(key)
    return isTheirs && !taskOf(ledger, key, member.id)
      ? assign({ responseKey: key, member: member.id, task })
      : []
  })
}
