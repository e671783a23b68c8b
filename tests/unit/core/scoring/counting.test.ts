import { expect, test } from 'vitest'
import { countingScoring } from '#core/scoring/counting'
import { rating } from '#tests/support/sheets'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

const later = { at: '2026-05-02T10:00:00Z' }

test.each([
  [
    'the first submitted, when they agree',
    [rating('R01', 12, later), rating('R02', 10)],
    'R02',
    false,
  ],
  [
    'the first by the instant, not by its spelling',
    [rating('R01', 12), rating('R02', 10, { at: '2026-05-01T11:00:00+02:00' })],
    'R02',
    false,
  ],
  [
    'on a tie, the one in scoring/',
    [rating('R01', 12), rating('R02', 10, { filedAsCounting: true })],
    'R02',
    false,
  ],
  ['then the lower id', [rating('R10', 12), rating('R9', 10)], 'R9', false],
  [
    'the stricter verdict, provisionally',
    [rating('R01', 12), rating('R02', 8, later)],
    'R02',
    true,
  ],
  [
    'a critical fail over a plain Fail',
    [rating('R01', 2), rating('R02', 12, { ...later, fail: 'critical' })],
    'R02',
    true,
  ],
  [
    'the arbiter, when they differ',
    [rating('R01', 12), rating('R02', 8), rating('R03-arbiter', 11)],
    'R03-arbiter',
    false,
  ],
  [
    'the arbiter, even when they agree',
    [rating('R01', 12), rating('R02', 11), rating('R03-arbiter', 2)],
    'R03-arbiter',
    false,
  ],
  [
    'the arbiter, over a later review that agrees',
    [rating('R01', 10, { late: true }), rating('R02', 2), rating('R03-arbiter', 12, later)],
    'R03-arbiter',
    false,
  ],
  [
    'a stricter review that came after the ruling, provisionally',
    [rating('R01', 8, { late: true }), rating('R02', 2), rating('R03-arbiter', 12)],
    'R01',
    true,
  ],
  [
    'the stricter of two rulings, provisionally',
    [rating('R01', 12), rating('R03-arbiter', 12), rating('R04-arbiter', 8, later)],
    'R04-arbiter',
    true,
  ],
  [
    'the ruling that replaced a stricter one',
    [rating('R03-arbiter', 2, { replaced: true }), rating('R04-arbiter', 12, later)],
    'R04-arbiter',
    false,
  ],
  [
    'a ruling on an earlier gold, provisionally',
    [rating('R01', 11), rating('R03-arbiter', 12, { stale: true })],
    'R03-arbiter',
    true,
  ],
  [
    'a stricter review that a ruling on an earlier gold had set aside',
    [rating('R01', 2), rating('R03-arbiter', 12, { stale: true })],
    'R01',
    true,
  ],
  ['never a judge', [rating('J01', 2), rating('R01', 12, later)], 'R01', false],
])('what counts is %s', (_, ratings, rater, provisional) => {
  for (const order of [ratings, ratings.toReversed()])
    expect(countingScoring(DEFAULT_PACK, { floor: 0, ceiling: 12 }, order)).toMatchObject({
      rating: { rater },
      provisional,
    })
})
