import { expect, test } from 'vitest'
import { placings } from '#core/features/results/ranking'
import { randomNormal, seededRandom } from '#core/lib/stats/random'
import { caseResampler } from '#core/lib/stats/resampler'
import { leaderboard } from '#core/scoring/leaderboard'
import { sheetOf } from '#tests/support/sheets'

const STUDIES = 500
// Mean totals from 6.5 to 10.9, as wide as the published leaderboard's.
const SKILLS = Array.from({ length: 12 }, (_, at) => 6.5 + 0.4 * at)

function standingsOf(cases, seed) {
  const random = seededRandom(seed)
  const ease = Array.from({ length: cases }, () => 0.8 * randomNormal(random))
  const totalOf = (mean) => Math.max(0, Math.min(12, Math.round(mean + 1.5 * randomNormal(random))))
  const sheet = sheetOf(
    Object.fromEntries(
      SKILLS.map((skill, at) => [`m${at}`, ease.map((shift) => totalOf(skill + shift))]),
    ),
  )
  return { pack: sheet.pack, standings: leaderboard(sheet) }
}

test('at 31 cases × 12 subjects, the intervals of Q and of the ranks cover the truth', () => {
  const truth = new Map(standingsOf(20_000, 0).standings.map((row) => [row.subject, row]))
  const covered = Object.fromEntries([...truth.keys()].map((subject) => [subject, 0]))
  let allRanks = 0
  for (let seed = 1; seed <= STUDIES; seed++) {
    const { pack, standings } = standingsOf(31, seed)
    const found = placings(pack, standings, caseResampler({ resamples: 2000, seed })).map(
      (placing, at) => ({ ...placing, real: truth.get(standings[at].subject) }),
    )
    for (const { interval, real } of found)
      covered[real.subject] += interval.low <= real.figures.q && real.figures.q <= interval.high
    allRanks += found.every(
      ({ ranks: [best, worst], real }) => best <= real.rank && real.rank <= worst,
    )
  }
  const counts = Object.values(covered)
  const figures = {
    'Q, on average': counts.reduce((a, b) => a + b) / counts.length,
    'Q, for the worst-covered subject': Math.min(...counts),
    'all ranks at once': allRanks,
  }
  for (const [name, count] of Object.entries(figures)) {
    console.log(`${name}: ${((100 * count) / STUDIES).toFixed(1)}%`)
    expect.soft(count / STUDIES).toBeGreaterThanOrEqual(0.92)
  }
})
