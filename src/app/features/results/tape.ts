// Numbers and texts one after another, in a form that crosses to a worker at the speed of a copy.
// Nearly all are whole numbers, which take four bytes. A text or a fraction is held once, aside.

export interface Tape {
  /** A whole number from 0 up is itself. Any other value is the complement of its place in `aside`. */
  codes: Int32Array
  aside: (string | number)[]
}

export class TapeWriter {
  private codes = new Int32Array(2 ** 10)
  private size = 0
  private readonly places = new Map<string | number, number>()

  text(value: string): void {
    this.add(this.setAside(value))
  }

  number(value: number): void {
    this.add(value >= 0 && (value | 0) === value ? value : this.setAside(value))
  }

  finish(): Tape {
    return { codes: this.codes.slice(0, this.size), aside: [...this.places.keys()] }
  }

  private setAside(value: string | number) {
    let place = this.places.get(value)
    if (place === undefined) this.places.set(value, (place = this.places.size))
    return ~place
  }

  private add(code: number) {
    if (this.size === this.codes.length) {
      const held = this.codes
      this.codes = new Int32Array(2 * this.size)
      this.codes.set(held)
    }
    this.codes[this.size++] = code
  }
}

export class TapeReader {
  private at = 0

  constructor(private readonly tape: Tape) {}

  text(): string {
    return this.next() as string
  }

  number(): number {
    return this.next() as number
  }

  /** A count, and then that many entries. */
  list<Entry>(read: (tape: TapeReader) => Entry): Entry[] {
    const entries = new Array<Entry>(this.number())
    for (let at = 0; at < entries.length; at++) entries[at] = read(this)
    return entries
  }

  private next() {
    const code = this.tape.codes[this.at++] ?? 0
    return code < 0 ? this.tape.aside[~code] : code
  }
}
