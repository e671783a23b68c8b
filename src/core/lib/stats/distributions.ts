import tCdf from '@stdlib/stats-base-dists-t-cdf'
import tQuantile from '@stdlib/stats-base-dists-t-quantile'

export { default as betaQuantile } from '@stdlib/stats-base-dists-beta-quantile'

/** The standard normal's 97.5th percentile. */
export const Z_95 = 1.959963984540054

/** P(T ≤ t). */
export function studentCdf(t: number, degreesOfFreedom: number): number {
  return tCdf(t, degreesOfFreedom)
}

const criticalValues = new Map<number, number>()

/** The multiplier of a two-sided 95% interval. A report asks for the same few thousands of times. */
export function studentCritical(degreesOfFreedom: number): number {
  const critical = criticalValues.get(degreesOfFreedom) ?? tQuantile(0.975, degreesOfFreedom)
  criticalValues.set(degreesOfFreedom, critical)
  return critical
}
