import { readFileSync } from 'node:fs'
import Papa from 'papaparse'
import { beforeAll, describe, expect, test } from 'vitest'
import { itemsBehind } from '#core/features/agreement/drill'
import { reportFiles } from '#core/features/agreement/export/files'
import { fullReport } from '#core/features/agreement/report'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { composeReport } from '#core/features/agreement/view/compose'
import { scoreSheet } from '#core/scoring/score-sheet'
import { readFolders } from '#tests/support/benchmarks'
import { hasShared, MODEL_LABELLED, PUBLIC, shared } from '#tests/support/shared'

const rowsOf = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data
const keyOf = (row) => Object.values(row).slice(0, 6).join()

describe.skipIf(!hasShared)('the real benchmark against one judge', () => {
  let benchmark, report, files
  beforeAll(async () => {
    ;({ benchmark } = await readFolders(PUBLIC, MODEL_LABELLED))
    report = fullReport(studyOfSheet(scoreSheet(benchmark)), { resamples: 500, seed: 1 })
    files = await reportFiles(report, 'en', ['html', 'json', 'csv'])
  }, 120_000)

  test('statistics.csv matches scikit-learn and SciPy', () => {
    const ours = new Map(rowsOf(files.get('statistics.csv')).map((row) => [keyOf(row), row]))
    const expected = rowsOf(readFileSync(shared('ro-benchmark-v1/expected-statistics.csv'), 'utf8'))
    expect(expected.length).toBeGreaterThan(500)
    for (const row of expected) {
      const { n, value, note } = ours.get(keyOf(row))
      expect(n, keyOf(row)).toBe(row.n)
      if (row.value === '')
        expect([value, note]).toEqual(['', expect.stringMatching(/^Not defined, because /)])
      else expect(Math.abs(parseFloat(value) - row.value), keyOf(row)).toBeLessThan(1e-8)
    }
  })

  test('every interval that the contract requires is there, and names its method', () => {
    const watched = ['verdict exact', 'total mean_difference']
    const required = rowsOf(files.get('statistics.csv')).filter(
      ({ value, slice, rater_a, measure, statistic }) =>
        value &&
        (slice === 'all' || (rater_a === 'human' && watched.includes(`${measure} ${statistic}`))),
    )
    expect(new Set(required.map(({ slice }) => slice)).size).toBe(5)
    for (const row of required) {
      const [low, value, high] = [row.ci_low, row.value, row.ci_high].map(parseFloat)
      expect(low <= value && value <= high && low < high, keyOf(row)).toBe(true)
      expect(row.note).toContain('95% interval: ')
    }
  })

  test('the first screenful says "not validated", and names the miss and the weakest models', () => {
    const { answer, reasons, labels } = composeReport(report, 'en').summary
    expect(answer).toContain('not validated')
    const said = reasons.map(({ text }) => text).join('\n')
    expect(said).toMatch(/^It did not catch 1 of 8 critical fails: RO-\w+-\d+ · \S+\. /m)
    expect(answer + said).not.toMatch(/κ|kappa|AC2|sensitivity|specificity/i)
    expect(said).toContain(
      '71% of verdicts overall, but on 45% for gpt-3-5-turbo, 55% for gemini-2-5-pro and 58% for mistral-medium-3',
    )
    expect(labels.map(({ text }) => text)).toEqual(['Exploratory', 'Provisional'])
    expect(JSON.parse(files.get('report.json')).conclusion).toMatchObject({
      outcome: 'not enough evidence',
      scoring: 'not enough evidence',
      safety: 'not enough evidence',
    })
  })

  test('disagreements.csv lists the 80 differing verdicts, the missed critical fail first', () => {
    const rows = rowsOf(files.get('disagreements.csv'))
    expect(rows.filter((row) => row.verdict_a !== row.verdict_b)).toHaveLength(80)
    expect(rows[0]).toMatchObject({ kind: 'missed_critical', critical_a: '1', critical_b: '0' })
    expect(rows.filter(({ kind }) => kind === 'false_critical')).toHaveLength(17)
  })

  test('each cell of a confusion matrix opens as many responses as it counts', () => {
    const cells = composeReport(report, 'en')
      .sections.flatMap(({ blocks }) => blocks.flatMap((block) => block.pictures ?? []))
      .flatMap(({ marks }) => marks.filter(({ drill }) => drill?.cell))
    expect(cells.length).toBeGreaterThan(80)
    for (const { shapes, drill } of cells)
      expect(String(itemsBehind(report.study, drill).length)).toBe(shapes[1].text)
  })

  test('no file quotes a gold, though scorings cite rules by the gold’s own words', () => {
    const rules = benchmark.cases.flatMap(
      ({ gold }) => gold?.answer.case_specific_automatic_fails ?? [],
    )
    expect(rules.length).toBeGreaterThan(10)
    const everything = [...files.values()].join()
    expect(
      rules.filter(({ description }) => everything.includes(description.slice(0, 30))),
    ).toEqual([])
  })
})
