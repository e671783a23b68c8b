/** Spread or walked unloaded, packed text would pass for none, and a leak scan would find nothing. */
const TRIPWIRE = {
  enumerable: true,
  get(): never {
    throw new Error('Packed text was read without being loaded')
  },
}

/**
 * Long text that is not held as it reads. `load` gives it, and `summary` is what figures need of
 * it, so that a pass over every scoring loads nothing.
 */
export abstract class Packed<Value, Summary = unknown> {
  constructor(readonly summary: Summary) {
    Object.defineProperty(this, 'unloaded', TRIPWIRE)
  }

  abstract load(): Value

  toJSON(): Value {
    return this.load()
  }
}

/** The value, whether or not it was packed. Never change it: it may be shared. */
export function loaded<Value>(value: Value | Packed<Value>): Value {
  return value instanceof Packed ? value.load() : value
}
