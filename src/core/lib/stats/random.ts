/** A source of numbers in [0, 1). Statistics take one, so that a seed fixes their result. */
export type Random = () => number

/** Doty-Humphrey's sfc32. Ours, so that no upgrade changes the figures of a signed report. */
export function seededRandom(seed: number): Random {
  const state = Int32Array.of(0x9e3779b9, seed, seed / 2 ** 32, 1)
  const random = () => {
    const a = state[0] ?? 0
    const b = state[1] ?? 0
    const c = state[2] ?? 0
    const counter = state[3] ?? 0
    const next = (a + b + counter) | 0
    state[0] = b ^ (b >>> 9)
    state[1] = c + (c << 3)
    state[2] = ((c << 21) | (c >>> 11)) + next
    state[3] = counter + 1
    return (next >>> 0) / 2 ** 32
  }
  // Neighbouring seeds start from nearly the same state.
  for (let round = 0; round < 15; round++) random()
  return random
}

/** A standard normal deviate, by Box and Muller's transform. */
export function randomNormal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random())
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item)
}
