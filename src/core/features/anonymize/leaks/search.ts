// A release is hundreds of megabytes, and is searched for thousands of texts at once. Both indexes
// look a place up by a rolling hash (Gear: Xia et al., 2014), and then compare the text itself.

const SPREAD = 0x9e3779b1
/** In a smaller table, a few phrases would be compared with the text at every other place. */
const LEAST_BITS = 10
/** A number for each low byte of a character, with no pattern to them. */
const GEAR = Int32Array.from({ length: 256 }, (_, byte) => Math.sin(byte + 1) * 2 ** 40)

interface Shape {
  length: number
  /** Its table has 2^`bits` slots. */
  bits: number
  /** Eight bits for each slot, so that most places in a text are passed over at once. */
  sieve: Uint8Array
}

const shapeOf = (length: number, bits: number): Shape => ({
  length,
  bits,
  sieve: new Uint8Array(2 ** bits),
})

/** Visits a text's stretches with their slots: all, to `add` them to the sieve, or those that it has. */
function eachStretch(
  text: string,
  { length, bits, sieve }: Shape,
  purpose: 'add' | 'find',
  visit: (at: number, slot: number) => void,
) {
  const adds = purpose === 'add'
  // Each character pushes the earlier ones up, until they leave the mask.
  const step = Math.max(1, Math.floor(31 / length))
  const mask = -1 >>> (32 - Math.min(31, step * length))
  for (let end = 0, hash = 0; end < text.length; end++) {
    hash = ((hash << step) + (GEAR[text.charCodeAt(end) & 255] as number)) & mask
    if (end + 1 < length) continue
    const fine = Math.imul(hash, SPREAD) >>> (29 - bits)
    const slot = fine >>> 3
    const bit = 1 << (fine & 7)
    if (adds) sieve[slot] = (sieve[slot] as number) | bit
    if ((sieve[slot] as number) & bit) visit(end + 1 - length, slot)
  }
}

/** Enough for a table of which these fill half at the most. */
const bitsFor = (entries: number) => Math.ceil(Math.log2(2 * entries + 2))

/** Every stretch of one length in some texts. Of two that have a stretch, the later owns it. */
export class StretchIndex<Owner> {
  private readonly all: string
  private readonly ends: number[] = []
  private readonly shape
  /** One more than where a stretch starts in `all`, by open addressing; 0 is free. */
  private readonly slots: Int32Array

  constructor(
    private readonly texts: [text: string, owner: Owner][],
    length: number,
  ) {
    this.all = texts.map(([text]) => text).join('')
    this.shape = shapeOf(length, bitsFor(this.all.length))
    this.slots = new Int32Array(2 ** this.shape.bits)
    for (const [text] of texts) {
      const start = this.ends.at(-1) ?? 0
      eachStretch(text, this.shape, 'add', (at, hash) => {
        this.slots[this.slotOf(text, at, hash)] = start + at + 1
      })
      this.ends.push(start + text.length)
    }
  }

  /** By where it starts in `text`, in order: where each shared stretch starts among our own. */
  sharedWith(text: string): Map<number, number> {
    const shared = new Map<number, number>()
    const compare = (at: number, hash: number) => {
      const held = this.slots[this.slotOf(text, at, hash)]
      if (held) shared.set(at, held - 1)
    }
    if (this.all) eachStretch(text, this.shape, 'find', compare)
    return shared
  }

  ownerAt(start: number): Owner | undefined {
    return this.texts[this.ends.findIndex((end) => start < end)]?.[1]
  }

  /** The slot that has this stretch, or else the free one where it belongs. */
  private slotOf(text: string, at: number, hash: number) {
    const { all, slots, shape } = this
    for (let slot = hash; ; slot = (slot + 1) & (slots.length - 1)) {
      const held = slots[slot]
      if (!held) return slot
      let same = 0
      while (same < shape.length && all.charCodeAt(held - 1 + same) === text.charCodeAt(at + same))
        same++
      if (same === shape.length) return slot
    }
  }
}

/** Phrases of any length but none empty, looked up by how they begin. */
export class PhraseIndex<Phrase extends { key: string }> {
  private readonly shape
  private readonly buckets: Phrase[][] = [[]]
  /** By hash: the number of its bucket. The first is empty. */
  private readonly table: Int32Array

  constructor(private readonly phrases: Phrase[]) {
    const length = phrases.reduce((least, { key }) => Math.min(least, key.length), Infinity)
    this.shape = shapeOf(length, Math.max(LEAST_BITS, bitsFor(phrases.length)))
    this.table = new Int32Array(phrases.length && 2 ** this.shape.bits)
    for (const phrase of phrases)
      eachStretch(phrase.key.slice(0, length), this.shape, 'add', (_, hash) => {
        this.buckets[(this.table[hash] ||= this.buckets.push([]) - 1)]?.push(phrase)
      })
  }

  get size(): number {
    return this.phrases.length
  }

  foundIn(text: string): Phrase[] {
    let found: Set<Phrase> | undefined
    const compare = (at: number, hash: number) => {
      for (const phrase of this.buckets[this.table[hash] ?? 0] ?? [])
        if (text.startsWith(phrase.key, at)) (found ??= new Set()).add(phrase)
    }
    if (this.size) eachStretch(text, this.shape, 'find', compare)
    return found ? [...found] : []
  }
}
