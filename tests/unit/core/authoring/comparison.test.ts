import { expect, test } from 'vitest'
import { compareRevisions } from '#core/features/authoring/comparison'
import { EXAMPLE, readFolders } from '#tests/support/benchmarks'

const {
  editions: [{ pack }],
  cases,
} = (await readFolders(EXAMPLE)).benchmark
const [first] = cases
const withSource = (parts) => ({ ...first, document: { ...first.document, ...parts } })
const headingsOf = ({ text, headings }) => headings.map((line) => text.split('\n')[line - 1])

test('a comparison holds the parts that differ, under their names and with no Markdown marks', () => {
  const table = (value) => `| Variable | Now | Baseline |\n|---|---|---|\n| ΔP | ${value} | |`
  const { before, after, differs } = compareRevisions(
    pack,
    withSource({ operational_data: table('2 bar'), reporting_party: '' }),
    withSource({ operational_data: table('3 bar'), reporting_party: 'Night shift' }),
    'en',
  )
  expect(differs).toBe(true)
  expect(before.text).toBe(
    'Operating data\nVariable  ·  Now  ·  Baseline\nΔP  ·  2 bar  ·  –\n\nReported by\n–',
  )
  expect(after.text).toMatch(/3 bar[^]*Reported by\nNight shift$/)
  expect(headingsOf(after)).toEqual(['Operating data', 'Reported by'])
})

test('a gold that one side lacks, and a case that was held out, are differences', () => {
  const { before, after } = compareRevisions(
    pack,
    { ...first, gold: undefined },
    { ...first, heldOut: true },
    'es',
  )
  expect(headingsOf(before)).toEqual(headingsOf(after))
  expect(headingsOf(after).slice(0, 2)).toEqual(['El caso en conjunto', 'Tipo de caso'])
  expect(after.text).toContain('v1.0 · Reservado')
})

test('equal revisions are shown whole', () => {
  const { before, after, differs } = compareRevisions(pack, first, first, 'en')
  expect([differs, before]).toEqual([false, after])
  expect(after.text).toContain(first.document.plant_context)
})
