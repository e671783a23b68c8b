import { DOMAINS } from '#core/domains/domains'
import { readPlant } from '#core/domains/ro/plant'
import * as authoring from '#core/features/authoring/check-numbers'
import { RO_WHOLE } from './whole-pack'

export const numbersOf = (source) => authoring.numbersOf(RO_WHOLE, source)

/** Under the shipped pack, with the plant as its checks read it. */
export function checkNumbers(numbers, notes?) {
  const report = authoring.checkNumbers(DOMAINS, RO_WHOLE, numbers, notes)
  return {
    ...report,
    get plant() {
      return readPlant(report.numbers)
    },
  }
}
