import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { fillSeats } from '#core/features/grading/assignment/balance'
import { planWork } from '#core/features/grading/assignment/plan'
import { responsesByKey } from '#core/features/grading/assignment/workload'
import { assign } from '#core/journal/assignments'
import { Ledger } from '#core/journal/ledger'
import { MEMBER } from '#core/journal/members'
import { change, randomKey } from '#core/journal/record'
import { groupBy } from '#core/lib/collections'
import { seededRandom } from '#core/lib/stats/random'
import { SHIPPED } from '#rubrics/shipped'
import { readFolders } from '#tests/support/benchmarks'
import { seeded } from '#tests/support/property'
import { hasShared, MODEL_LABELLED, PUBLIC } from '#tests/support/shared'

const recordsOf = (changes) =>
  changes.map(({ kind, ...rest }) => ({
    ...rest,
    id: randomKey(),
    kind: kind.name,
    parents: [],
    at: '',
  }))
const sizes = (items, keyOf) => [...groupBy(items, keyOf).values()].map(({ length }) => length)
const spread = (counts) => Math.max(...counts) - Math.min(...counts)

describe.skipIf(!hasShared)('on the published benchmark', async () => {
  const published = hasShared && (await readFolders(PUBLIC, MODEL_LABELLED)).benchmark
  const unscored = hasShared && {
    ...published,
    cases: published.cases.map((entry) => ({
      ...entry,
      responses: entry.responses.map((response) => ({ ...response, scorings: [] })),
    })),
  }

  function planner(benchmark, team) {
    const ledger = new Ledger(SHIPPED)
    const members = team.map((own, at) => ({ id: `X${at}`, roles: ['reviewer'], ...own }))
    ledger.add(recordsOf(members.map((member) => change(MEMBER, member.id, member))))
    return (request = {}) => {
      const asked = { task: 'review', version: 'v1.0', secondShare: 1, seed: 7, ...request }
      const plan = planWork(benchmark, ledger, { members: members.map(({ id }) => id), ...asked })
      ledger.add(recordsOf(plan.assignments.map(assign)))
      const rows = plan.assignments.map(({ responseKey, member }) => {
        const { entry, response } = responsesByKey(benchmark).get(responseKey)
        const family = entry.document.case_id.split('-')[1]
        return { responseKey, member, family, subject: response.provenance.subject_id }
      })
      return { ...plan, rows }
    }
  }

  test('each response gets two people, and each person an even share of every model', () => {
    const plan = planner(unscored, [{}, {}, {}, {}, {}])
    const { rows } = plan()
    expect(sizes(rows, (row) => row.responseKey)).toEqual(Array(279).fill(2))
    expect(new Set(rows.map((row) => row.responseKey + row.member)).size).toBe(558)
    expect(spread(sizes(rows, (row) => row.member))).toBe(1)
    expect(spread(sizes(rows, (row) => row.member + row.subject))).toBeLessThanOrEqual(2)
    expect(plan().rows).toEqual([])
  })

  test('families and conflicts of interest are kept to, and what nobody can take is reported', () => {
    const team = [{ families: ['FOUL'] }, { conflicts: { makers: ['anthropic'], cases: [] } }]
    const { rows, unfilled } = planner(unscored, team)()
    const of = (id) => rows.filter(({ member }) => member === id)
    expect(new Set(of('X0').map(({ family }) => family))).toEqual(new Set(['FOUL']))
    expect(of('X1').filter(({ subject }) => subject.startsWith('claude'))).toEqual([])
    expect(of('X1')).toHaveLength(6 * 31)
    expect(unfilled.reduce((sum, { count }) => sum + count, rows.length)).toBe(558)
  })

  test('a share of second reviewers is stratified by model and family, and can grow', () => {
    const plan = planner(published, [{}, {}])
    const { rows } = plan({ secondShare: 0.25 })
    expect(rows).toHaveLength(70)
    for (const [family, cases] of groupBy(published.cases, (c) => c.document.case_id.split('-')[1]))
      for (const subject of new Set(rows.map((row) => row.subject))) {
        const drawn = rows.filter((row) => row.family === family && row.subject === subject)
        expect(Math.abs(drawn.length - cases.length / 4)).toBeLessThan(1)
      }
    expect(plan({ secondShare: 0.25, seed: 8 }).rows).toEqual([])
    expect(plan({ secondShare: 1 }).rows).toHaveLength(209)
  })

  test('a batch gives each person whole cases first, and batches add up to the whole plan', () => {
    const plan = planner(published, [{}])
    const { rows } = plan({ most: 20 })
    const caseOf = ({ responseKey }) => responsesByKey(published).get(responseKey).entry.key
    expect(sizes(rows, caseOf)).toEqual([9, 9, 2])
    const rest = plan().rows
    expect(new Set([...rows, ...rest].map(({ responseKey }) => responseKey)).size).toBe(279)
    expect(rest).toHaveLength(259)
  })

  test('every new reviewer gets the same calibration set, and never reviews it', () => {
    const plan = planner(published, [{}, {}])
    const setOf = (request) =>
      plan({ task: 'calibrate', ...request })
        .rows.map((row) => row.responseKey)
        .sort()
    const first = setOf({ members: ['X0'] })
    expect(first).toHaveLength(12)
    expect(setOf({ members: ['X1'], seed: 99 })).toEqual(first)
    expect(plan().rows).toHaveLength(279 - 12)
  })
})

test('no other way to fill the seats has a lighter heaviest load', () => {
  const people = ['A', 'B', 'C']
  const seats = fc.array(fc.subarray(people, { minLength: 1 }), { minLength: 1, maxLength: 8 })
  const heaviest = (holders) => Math.max(...sizes(holders, (member) => member))
  fc.assert(
    fc.property(seats, (lists) => {
      const asked = lists.map((candidates, at) => ({ responseKey: `${at}`, group: '', candidates }))
      const holders = fillSeats(asked, new Map(), seededRandom(1))
      for (const seat of asked) expect(seat.candidates).toContain(holders.get(seat))
      const everyWay = lists.reduce(
        (ways, list) => ways.flatMap((way) => list.map((m) => [...way, m])),
        [[]],
      )
      expect(heaviest([...holders.values()])).toBe(Math.min(...everyWay.map(heaviest)))
    }),
    seeded(200),
  )
})

test('with two seats to a response, they go to two people, and loads are still the most even', () => {
  const responses = fc.array(fc.subarray(['A', 'B', 'C', 'D'], { minLength: 2 }), {
    minLength: 1,
    maxLength: 5,
  })
  const unevenness = (holders) =>
    sizes(holders, (member) => member).reduce((sum, load) => sum + load ** 2, 0)
  const pairsOf = (list) => list.flatMap((a, at) => list.slice(at + 1).map((b) => [a, b]))
  fc.assert(
    fc.property(responses, (lists) => {
      const seatOf = (candidates, at) => ({ responseKey: `${at}`, group: '', candidates })
      const holders = fillSeats(
        [...lists.map(seatOf), ...lists.map(seatOf)],
        new Map(),
        seededRandom(1),
      )
      const taken = [...holders].map(([{ responseKey }, member]) => responseKey + member)
      expect(new Set(taken).size).toBe(lists.length * 2)
      const everyWay = lists.reduce(
        (ways, list) => ways.flatMap((way) => pairsOf(list).map((pair) => [...way, ...pair])),
        [[]],
      )
      expect(unevenness([...holders.values()])).toBe(Math.min(...everyWay.map(unevenness)))
    }),
    seeded(200),
  )
})
