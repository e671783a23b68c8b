import { expect } from 'vitest'
import { loaded, Packed } from '#core/lib/packed'

// Packed text shows no fields, so without this any two would be equal, and none to its own text.

expect.addEqualityTesters([
  function (a, b, testers) {
    if (a instanceof Packed || b instanceof Packed)
      return this.equals(loaded(a), loaded(b), testers)
  },
])
