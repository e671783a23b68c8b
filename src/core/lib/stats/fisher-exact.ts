/**
 * Fisher's exact test, one-sided: the chance of `hits` or fewer among `drawn` items, taken from
 * `population` items of which `allHits` are hits.
 */
export function fisherAtMost(hits: number, drawn: number, allHits: number, population: number) {
  const first = Math.max(0, drawn - (population - allHits))
  // Each term follows from the one before; logarithms keep large tables from overflowing.
  const logTerms = [0]
  let last = 0
  let peak = 0
  for (let count = first; count < Math.min(drawn, allHits); count++) {
    const gained = (allHits - count) * (drawn - count)
    last += Math.log(gained / ((count + 1) * (population - allHits - drawn + count + 1)))
    logTerms.push(last)
    peak = Math.max(peak, last)
  }
  let atMost = 0
  let all = 0
  for (let at = 0; at < logTerms.length; at++) {
    all += Math.exp((logTerms[at] ?? 0) - peak)
    if (first + at <= hits) atMost = all
  }
  return atMost / all
}
