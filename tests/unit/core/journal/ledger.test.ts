import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Ledger } from '#core/journal/ledger'
import { byPerson } from '#core/model/merge'
import { SHIPPED } from '#rubrics/shipped'

const KIND = { name: 'thing', merge: byPerson, migrations: [] }
const record = (id, parents, body, at = '2026-01-01') => ({
  id,
  kind: 'thing',
  key: 'k',
  parents,
  author: 'R01',
  at,
  body,
})

function ledgerOf(records) {
  const ledger = new Ledger(SHIPPED)
  ledger.add(records)
  return ledger
}

test('a revision replaces its parent, even if the clock was set back', () => {
  const ledger = ledgerOf([
    record('a', [], 'old', '2026-06-01'),
    record('b', ['a'], 'new', '2020-01-01'),
  ])
  expect(ledger.get(KIND, 'k')).toBe('new')
})

test('two revisions of one parent are both kept, until one names both', () => {
  const ledger = ledgerOf([record('a', [], 0), record('b', ['a'], 1), record('c', ['a'], 2)])
  expect(ledger.heads(KIND, 'k').map(({ body }) => body)).toEqual([1, 2])
  ledger.add([record('d', ['b', 'c'], 3)])
  expect(ledger.heads(KIND, 'k').map(({ body }) => body)).toEqual([3])
})

test('a removal does not hide an edit made at the same time', () => {
  const ledger = ledgerOf([
    record('a', [], 0),
    record('b', ['a'], 1),
    record('c', ['a'], null, '2027-01-01'),
  ])
  expect(ledger.all(KIND)).toEqual([['k', 1]])
})

test('any order of records, with repeats, gives the same state', () => {
  const histories = fc
    .array(fc.tuple(fc.nat(), fc.option(fc.nat()), fc.nat(3)), { minLength: 1, maxLength: 12 })
    .map((steps) =>
      steps.map(([parent, body, day], at) =>
        record(`r${at}`, at ? [`r${parent % at}`] : [], body, `2026-01-0${day + 1}`),
      ),
    )
  const arrivals = histories.chain((records) =>
    fc.tuple(
      fc.constant(records),
      fc.shuffledSubarray([...records, ...records], { minLength: records.length * 2 }),
    ),
  )
  fc.assert(
    fc.property(arrivals, ([records, shuffled]) => {
      expect(ledgerOf(shuffled).heads(KIND, 'k')).toEqual(ledgerOf(records).heads(KIND, 'k'))
      expect(ledgerOf(shuffled).all(KIND)).toEqual(ledgerOf(records).all(KIND))
    }),
    { seed: 1 },
  )
})
