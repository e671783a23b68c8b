import { expect } from 'vitest'
import { loaded, Packed } from '#core/lib/packed'

// Packed text is compared by what it says.

expect.addEqualityTesters([
  function (a, b, testers) {
    if (a instanceof Packed || b instanceof Packed)
      return this.equals(loaded(a), loaded(b), testers)
  },
])
