/** The sums over observations that `partialSlope` reads. */
export function regressionSums(y: number[], x: number[], control: number[]): number[] {
  let sumY = 0, sumX = 0, sumC = 0, xx = 0, cc = 0, xc = 0, xy = 0, cy = 0 // prettier-ignore
  for (let at = 0; at < y.length; at++) {
    const oneY = y[at] ?? 0
    const oneX = x[at] ?? 0
    const oneC = control[at] ?? 0
    sumY += oneY
    sumX += oneX
    sumC += oneC
    xx += oneX * oneX
    cc += oneC * oneC
    xc += oneX * oneC
    xy += oneX * oneY
    cy += oneC * oneY
  }
  return [y.length, sumY, sumX, sumC, xx, cc, xc, xy, cy]
}

/** The least-squares coefficient of x in y = a + b·x + c·control; NaN where x adds nothing. */
export function partialSlope(sums: ArrayLike<number>): number {
  const { 0: n = 0, 1: y = 0, 2: x = 0, 3: c = 0 } = sums
  const { 4: xx = 0, 5: cc = 0, 6: xc = 0, 7: xy = 0, 8: cy = 0 } = sums
  const controlSpread = cc - (c * c) / n
  const shared = xc - (x * c) / n
  // A constant control is already in the intercept.
  const through = controlSpread > 1e-9 * cc ? shared / controlSpread : 0
  const spread = xx - (x * x) / n - through * shared
  const covariation = xy - (x * y) / n - through * (cy - (c * y) / n)
  return spread > 1e-9 * xx ? covariation / spread : NaN
}
