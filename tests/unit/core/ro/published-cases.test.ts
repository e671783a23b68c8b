import { readdirSync, readFileSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { say } from '#core/lib/text/message'
import { parseCase } from '#core/model/case-file'
import { checkNumbers, numbersOf } from '#tests/support/numbers'
import { hasShared, PUBLIC, shared } from '#tests/support/shared'

const KINDS = {
  stable_label: 'stable',
  elements_per_vessel: 'vesselLength',
  second_stage_in_single_stage_array: 'stage',
  tds_to_conductivity: 'salinity',
}

describe.skipIf(!hasShared)('the 31 published cases', () => {
  const reports = new Map()
  beforeAll(() => {
    for (const file of readdirSync(`${PUBLIC}/cases/v1.0`)) {
      const source = parseCase(readFileSync(`${PUBLIC}/cases/v1.0/${file}`, 'utf8'))
      reports.set(source.case_id, checkNumbers(numbersOf(source)))
    }
  })
  const told = (id, kind) =>
    reports
      .get(id)
      .open.filter((check) => check.kind === kind)
      .map((check) => [check.message, ...check.working].map((text) => say(text, 'es')).join(' '))

  test('RO-OXID-001 states a rejection that its conductivities deny, in the table and in the history', () => {
    const [current, ...others] = told('RO-OXID-001', 'rejection')
    expect(current).toMatch(/96,2 %.*97,9 %.* 1 − 1200 \/ 56\.000 = 97,9 %/)
    expect(others.join()).toMatch(/97,5 %.*98,3 %/)
  })

  test('RO-MECH-003 states a recovery that its flows deny', () => {
    expect(told('RO-MECH-003', 'recovery')[0]).toMatch(
      /78 %.*81,7 %.* 312 \/ \(312 \+ 70\) = 81,7 %/,
    )
  })

  test('no number needs a question', () => {
    expect(reports.size).toBe(31)
    expect([...reports.values()].flatMap(({ questions }) => questions)).toEqual([])
  })

  test('the findings are the labelled ones', () => {
    const { summary } = JSON.parse(
      readFileSync(shared('authoring/inconsistencies-in-published-cases.json'), 'utf8'),
    )
    const labelled = Object.entries(summary).flatMap(([check, { flagged }]) =>
      flagged.map((id) => `${id} ${KINDS[check] ?? check}`),
    )
    const found = new Set(
      [...reports].flatMap(([id, { open }]) => open.map(({ kind }) => `${id} ${kind}`)),
    )
    expect(labelled).toHaveLength(49)
    // It gives no elements per vessel; the label assumes eight.
    expect(labelled.filter((one) => !found.has(one))).toEqual(['RO-FOUL-003 flux'])
    // The labels list these three under `read_by_hand`.
    expect([...found].filter((one) => !labelled.includes(one))).toEqual([
      'RO-MECH-002 salinity',
      'RO-MECH-003 array',
      'RO-MECH-005 array',
    ])
  })
})
