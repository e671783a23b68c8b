import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tallyByCase } from '#core/features/agreement/figures/case-tally'
import { pairFigures } from '#core/features/agreement/figures/pair-figures'
import { PAIR_STATISTICS } from '#core/features/agreement/figures/pair-statistics'
import { fullReport } from '#core/features/agreement/report'
import { seededRandom } from '#core/lib/stats/random'
import { caseResampler } from '#core/lib/stats/resampler'
import { tableStudy } from '#tests/support/rating-tables'
import { hasShared, shared } from '#tests/support/shared'

function timed(work) {
  const start = performance.now()
  const result = work()
  return { result, seconds: (performance.now() - start) / 1000 }
}

test('the bootstrap of quadratic κ: 100,000 items × 6 criteria in 1,000 cases', () => {
  const [items, criteria, cases] = [100_000, 6, 1000]
  const random = seededRandom(1)
  const a = new Uint8Array(items * criteria).map(() => random() * 3)
  const b = a.map((score) => (random() < 0.6 ? score : random() * 3))
  const kappa = PAIR_STATISTICS.filter(({ statistic }) => statistic === 'kappa_quadratic')
  const run = () => {
    const resampler = caseResampler({ resamples: 2000, seed: 1 })
    return Array.from({ length: criteria }, (_, criterion) => {
      const tally = tallyByCase([0, 1, 2], (add) => {
        for (let item = 0, at = criterion * items; item < items; item++, at++)
          add(Math.floor((item * cases) / items), a[at], b[at])
      })
      return pairFigures(tally, kappa, resampler)[0]
    })
  }
  const runs = Array.from({ length: 7 }, () => timed(run))
  const median = runs.map(({ seconds }) => seconds).sort((x, y) => x - y)[3]
  console.log(`Osmark: median ${median.toFixed(3)} s, first run ${runs[0].seconds.toFixed(3)} s`)

  const script = join(import.meta.dirname, 'kappa_bootstrap.py')
  const numpy = spawnSync('python3', [script], { input: Buffer.concat([a, b]), encoding: 'utf8' })
  if (numpy.status !== 0) return console.log('NumPy: skipped, as python3 with NumPy is missing')
  const { seconds, value, low, high } = JSON.parse(numpy.stdout)
  console.log(`NumPy: median ${seconds.toFixed(3)} s; ratio ${(median / seconds).toFixed(2)}`)
  runs[0].result.forEach((figure, at) => {
    expect(figure.value).toBeCloseTo(value[at], 9)
    expect(figure.interval.low).toBeCloseTo(low[at], 2)
    expect(figure.interval.high).toBeCloseTo(high[at], 2)
  })
})

test.skipIf(!hasShared).each([
  ['hanna', '1-5'],
  ['llm_rubric', '1-4'],
])('the report on the table %s', (name, scale) => {
  const text = readFileSync(shared('ratings', `${name}.csv`), 'utf8')
  const { result, seconds } = timed(() => fullReport(tableStudy(text, [scale])))
  console.log(`${name}: ${result.rows.length} figures in ${seconds.toFixed(2)} s`)
})
