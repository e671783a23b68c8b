/** The sums that `iccTwoOne` reads, of items that every rater scored. `scores` goes item by item. */
export function iccSums(scores: number[], raters: number): number[] {
  const byRater = new Array<number>(raters).fill(0)
  let squares = 0
  let squaredSums = 0
  for (let first = 0; first < scores.length; first += raters) {
    let sum = 0
    let own = 0
    for (let rater = 0; rater < raters; rater++) {
      const score = scores[first + rater] ?? 0
      byRater[rater] = (byRater[rater] ?? 0) + score
      sum += score
      own += score ** 2
    }
    squares += own
    squaredSums += sum ** 2
  }
  return [scores.length / raters, squares, squaredSums, ...byRater]
}

/** Shrout and Fleiss's (1979) ICC(2,1): two-way random effects, absolute agreement, one rater. */
export function iccTwoOne(sums: ArrayLike<number>): number {
  const items = sums[0] ?? 0
  const raters = sums.length - 3
  let grand = 0
  let raterSquares = 0
  for (let at = 3; at < sums.length; at++) {
    grand += sums[at] ?? 0
    raterSquares += (sums[at] ?? 0) ** 2
  }
  // Sums of squares times items × raters: whole scores keep them exact, so that 0/0 is seen as such.
  const all = items * raters * (sums[1] ?? 0) - grand ** 2
  const ofItems = items * (sums[2] ?? 0) - grand ** 2
  const ofRaters = raters * raterSquares - grand ** 2
  const betweenItems = ofItems / (items - 1)
  const betweenRaters = ofRaters / (raters - 1)
  const error = (all - ofItems - ofRaters) / ((items - 1) * (raters - 1))
  const variance = betweenItems + (raters - 1) * error + (raters * (betweenRaters - error)) / items
  return variance > 1e-9 ? (betweenItems - error) / variance : NaN
}
