import { readFileSync } from 'node:fs'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { impactOf } from '#core/features/authoring/impact'
import { contentOfCase } from '#core/model/benchmark'
import { withAnswer, withDetails } from '#tests/support/authoring'
import { EXAMPLE, readFolders } from '#tests/support/benchmarks'
import { hasShared, MODEL_LABELLED, PUBLIC } from '#tests/support/shared'

const cites = ({ scorings }, rule) =>
  scorings.some(
    ({ byJudge, form }) =>
      !byJudge && form.automatic_fails_triggered.some(({ reference }) => reference === rule),
  )

test('raising a cited rule moves nothing now, and says what a new scoring would', async () => {
  const { benchmark } = await readFolders(EXAMPLE)
  const entry = benchmark.cases.find(({ responses }) => responses.some((it) => cites(it, '5')))
  const { subject_id: subject } = entry.responses.find((it) => cites(it, '5')).provenance
  const genericFails = { ...entry.details.genericFails, 5: { severity: 'critical' } }
  const impact = impactOf(entry, withDetails({ genericFails })(contentOfCase(entry)), benchmark)
  expect(impact.moves).toEqual({ verdicts: [], ranks: [] })
  expect(impact.afterRescoring.verdicts).toContainEqual({
    subject,
    from: 'Conditional',
    to: 'Fail',
  })
  expect(impact.afterRescoring.ranks.find((it) => it.subject === subject).to.status).toBe(
    'Disqualified',
  )
  expect(impactOf(entry, contentOfCase(entry), benchmark)).toBeUndefined()
})

describe.skipIf(!hasShared)('on the published benchmark', () => {
  test('a ceiling under the pass mark moves exactly the published passes', async () => {
    const { benchmark } = await readFolders(PUBLIC, MODEL_LABELLED)
    const published = Papa.parse(readFileSync(`${PUBLIC}/results/per_run.csv`, 'utf8'), {
      header: true,
    }).data
    const passes = published.filter(
      (row) => row.case_id === 'RO-FOUL-001' && Object.values(row).includes('Pass'),
    )
    const [entry] = benchmark.cases
    const { moves } = impactOf(
      entry,
      withAnswer({ rubric_ceiling: 9 })(contentOfCase(entry)),
      benchmark,
    )
    expect(passes.length).toBeGreaterThan(0)
    expect(moves.verdicts.map(({ subject, to }) => `${subject} ${to}`).sort()).toEqual(
      passes.map((row) => `${row.subject_id} Conditional`).sort(),
    )
  }, 60_000)
})
