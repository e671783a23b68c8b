import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Ledger } from '#core/journal/ledger'
import { benchmarkOf } from '#core/journal/projection'
import { SHIPPED } from '#rubrics/shipped'

const formOf = (correctness) => ({
  reviewer_id: 'R01',
  correctness,
  criterion_scores: {},
  automatic_fails_triggered: [],
})

const BODIES = {
  case: (_, n) => ({ version: 'v1.0', document: { case_id: `RO-FOUL-00${n}` } }),
  response: (holder, n) => ({ caseKey: `case${holder}`, answer: { n } }),
  scoring: (holder, n) => ({ responseKey: `response${holder}`, form: formOf(n) }),
  note: (holder, n) => ({ about: [undefined, 'case0', 'response1'][holder], value: n }),
  subject: (holder, n) => ({ position: holder, entry: { n } }),
}

/** Each step revises or removes one thing, and may move it to another holder. */
function recordsOf(steps) {
  const last = new Map()
  return steps.map(([kind, number, holder, value], at) => {
    const key = `${kind}${number}`
    const parents = last.has(key) ? [last.get(key)] : []
    last.set(key, `r${at}`)
    const body = value === null ? null : BODIES[kind](holder, value)
    return { id: `r${at}`, kind, key, parents, author: 'R01', at: '2026-01-01', body }
  })
}

function ledgerOf(records) {
  const ledger = new Ledger(SHIPPED)
  ledger.add(records)
  return ledger
}

test('a thing hangs from the holder that its latest revision names', () => {
  const records = recordsOf([
    ['scoring', 0, 0, 7],
    ['response', 0, 0, 1],
    ['case', 0, 0, 2],
    ['case', 1, 0, 1],
    ['response', 0, 1, 1],
  ])
  const ledger = ledgerOf(records.slice(0, -1))
  const outline = () =>
    benchmarkOf(ledger).cases.map(({ key, responses }) => [
      key,
      responses.map(({ scorings }) => scorings),
    ])
  const scorings = [{ key: 'scoring0', form: formOf(7) }]
  expect(outline()).toEqual([
    ['case1', []],
    ['case0', [scorings]],
  ])
  ledger.add(records)
  expect(outline()).toEqual([
    ['case1', [scorings]],
    ['case0', []],
  ])
})

test('a scoring leaves every other case and response the same object', () => {
  const records = recordsOf([
    ['case', 0, 0, 0],
    ['case', 1, 0, 1],
    ['response', 0, 0, 0],
    ['response', 1, 0, 0],
    ['scoring', 0, 0, 0],
  ])
  const ledger = ledgerOf(records.slice(0, -1))
  const before = benchmarkOf(ledger)
  ledger.add(records)
  const { cases } = benchmarkOf(ledger)
  expect(cases[0].responses[0].scorings).toHaveLength(1)
  expect(before.cases[0].responses[0].scorings).toHaveLength(0)
  expect(cases[0].responses[1]).toBe(before.cases[0].responses[1])
  expect(cases[1]).toBe(before.cases[1])
})

test('following records one by one, in any order, gives what reading them all at once does', () => {
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(BODIES)),
    fc.nat(2),
    fc.nat(2),
    fc.option(fc.nat(2)),
  )
  const arrivals = fc
    .array(step, { minLength: 1, maxLength: 30, size: 'max' })
    .map(recordsOf)
    .chain((records) => fc.shuffledSubarray(records, { minLength: records.length }))
  fc.assert(
    fc.property(arrivals, (records) => {
      const ledger = new Ledger(SHIPPED)
      records.forEach((record, at) => {
        ledger.add([record])
        expect(benchmarkOf(ledger)).toEqual(benchmarkOf(ledgerOf(records.slice(0, at + 1))))
      })
    }),
    { seed: 1 },
  )
})
