import tCdf from '@stdlib/stats-base-dists-t-cdf'
import tQuantile from '@stdlib/stats-base-dists-t-quantile'

export { default as betaQuantile } from '@stdlib/stats-base-dists-beta-quantile'

/** The standard normal's 97.5th percentile. */
export const Z_95 = 1.959963984540054

/** Its 95th: the multiplier of a one-sided 95% bound. */
export const Z_90 = 1.6448536269514722

/** P(T ≤ t). */
export function studentCdf(t: number, degreesOfFreedom: number): number {
  return tCdf(t, degreesOfFreedom)
}

const criticalValues = new Map<number, number>()

/** By default the multiplier of a two-sided 95% interval. A report asks for the same few thousands of times. */
export function studentCritical(degreesOfFreedom: number, share = 0.975): number {
  const key = degreesOfFreedom + share
  const critical = criticalValues.get(key) ?? tQuantile(share, degreesOfFreedom)
  criticalValues.set(key, critical)
  return critical
}
