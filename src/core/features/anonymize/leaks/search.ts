// A release is hundreds of megabytes, and is searched for thousands of texts at once. Both indexes
// look a place up by a rolling hash (Karp and Rabin, 1987), and then compare the text itself.

const BASE = 0x01000193
const SPREAD = 0x9e3779b1
/** In a smaller table, a few phrases would be compared with the text at every other place. */
const LEAST_BITS = 10

/**
 * Visits every stretch of `length` characters, with a hash of `bits` bits. Given a table, it passes
 * over those whose hash has a 0 there.
 */
function eachStretch(
  text: string,
  { length, bits }: { length: number; bits: number },
  visit: (at: number, hash: number) => void,
  table?: Int32Array,
) {
  if (text.length < length) return
  let [hash, weightOfFirst] = [0, 1]
  for (let at = 0; at < length - 1; at++) {
    hash = (Math.imul(hash, BASE) + text.charCodeAt(at)) | 0
    weightOfFirst = Math.imul(weightOfFirst, BASE)
  }
  for (let at = 0; at + length <= text.length; at++) {
    hash = (Math.imul(hash, BASE) + text.charCodeAt(at + length - 1)) | 0
    const short = Math.imul(hash, SPREAD) >>> (32 - bits)
    if (!table || table[short]) visit(at, short)
    hash = (hash - Math.imul(text.charCodeAt(at), weightOfFirst)) | 0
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
    this.shape = { length, bits: bitsFor(this.all.length) }
    this.slots = new Int32Array(2 ** this.shape.bits)
    for (const [text] of texts) {
      const start = this.ends.at(-1) ?? 0
      eachStretch(text, this.shape, (at, hash) => {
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
    if (this.all) eachStretch(text, this.shape, compare, this.slots)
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
    this.shape = { length, bits: Math.max(LEAST_BITS, bitsFor(phrases.length)) }
    this.table = new Int32Array(phrases.length && 2 ** this.shape.bits)
    for (const phrase of phrases)
      eachStretch(phrase.key.slice(0, length), this.shape, (_, hash) => {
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
    eachStretch(text, this.shape, compare, this.table)
    return found ? [...found] : []
  }
}
