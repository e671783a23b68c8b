import type { Static, TSchema } from 'typebox'
import { FROZEN_REVIEW } from '#core/features/grading/topics'
import { reviewsOf } from '#core/features/grading/work'
import { frozenIn } from '#core/journal/frozen'
import { NOTE } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { COMMITTEE } from '#core/journal/links'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { Topic } from '#core/model/notes'
import { stepsOf } from '#core/model/review'
import { SAME_GOLD } from '#core/model/staleness'
import type { Placed } from '#core/scoring/counted'
import { isStale } from '#core/scoring/score-sheet'
import type { NoteRecord } from './selection'

// A grader holds no signature and no release. These notes tell them what follows from those: which
// of their scorings need no second look.

export function cosmeticEdits(entry: BenchmarkCase): NoteRecord[] {
  return stepsOf(entry).flatMap(({ key, value: { on, sameAs } }) =>
    sameAs && sameAs.marking !== on.marking
      ? noteOn(entry.key, key, SAME_GOLD, { marking: on.marking, sameAs: sameAs.marking })
      : [],
  )
}

export function frozenReviews(ledger: Ledger, placed: Placed, member: string): NoteRecord[] {
  const { entry, response } = placed
  return reviewsOf(response).flatMap((review) =>
    review.form.reviewer_id === member && isStale(entry, review) && frozenIn(ledger, review.key)
      ? noteOn(response.key, review.key, FROZEN_REVIEW, {})
      : [],
  )
}

/** Every laptop makes the same record of one `source`. */
function noteOn<Schema extends TSchema>(
  about: string,
  source: string,
  { name: topic }: Topic<Schema>,
  value: Static<Schema>,
): NoteRecord {
  const [key, signed] = [
    `${source}~${topic}`,
    { author: COMMITTEE, at: '2000-01-01T00:00:00.000Z' },
  ]
  const body = { about, topic, ...signed, value }
  return { id: key, kind: NOTE.name, key, parents: [], ...signed, body }
}
