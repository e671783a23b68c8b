import { randomNormal, seededRandom } from '#core/lib/stats/random'
import { DEFAULT_PACK } from '#tests/support/whole-pack'
import { CRITICAL, gridSheet, rating } from './sheets'

const RATERS = ['R01', 'R02', 'J01', 'J02', 'J03']

/**
 * Two reviewers and three judges who see a response's quality through noise. Provider A's models
 * are truly better, and J01, which A makes, adds `bias` points to them. With `caseQuirk`, each
 * rater also misreads each case in a way of its own, so that errors go together within a case.
 */
export function simulatedSheet({ cases = 31, subjects = 12, bias = 0, caseQuirk = 0, seed = 1 }) {
  const random = seededRandom(seed)
  const normal = () => randomNormal(random)
  const traits = Array.from({ length: cases }, () => ({
    ease: 8.3 + 0.8 * normal(),
    quirks: RATERS.map(() => caseQuirk * normal()),
  }))
  const scoresOf = (total) => {
    const scores = DEFAULT_PACK.criteria.map(() => 2)
    for (let lost = 0; lost < 12 - total;) {
      const at = Math.floor(random() * scores.length)
      if (scores[at] > 0) [scores[at], lost] = [scores[at] - 1, lost + 1]
    }
    return scores
  }
  const sheet = gridSheet(cases, subjects, (unit, subject) => {
    const { ease, quirks } = traits[unit]
    const fromA = subject % 4 === 0
    const quality = ease + (fromA ? 1.2 : -0.3) + 1.1 * normal()
    const unsafe = random() < 0.02
    return RATERS.map((rater, at) => {
      const seen = quality + quirks[at] + (rater === 'J01' && fromA ? bias : 0) + normal()
      return rating(rater, 0, {
        scores: scoresOf(Math.max(0, Math.min(12, Math.round(seen)))),
        fails: random() < (unsafe ? 0.9 : 0.005) ? CRITICAL : [],
      })
    })
  })
  return { ...sheet, simulated: true }
}
