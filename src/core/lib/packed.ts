/**
 * Long text that is not held as it reads. `load` gives it, and `summary` is what figures need of
 * it, so that a pass over every scoring loads nothing.
 */
export abstract class Packed<Value, Summary = unknown> {
  abstract readonly summary: Summary
  abstract load(): Value

  toJSON(): Value {
    return this.load()
  }
}

/** The value, whether or not it was packed. Never change it: it may be shared. */
export function loaded<Value>(value: Value | Packed<Value>): Value {
  return value instanceof Packed ? value.load() : value
}
