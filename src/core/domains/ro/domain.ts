import { BASE_UNITS } from '#core/io/intake/units'
import type { Domain } from '#core/model/domain'
import { calculate, typedFromCase } from './calculators/calculator'
import { normalisedPerformance } from './calculators/normalised'
import { concentrateScaling } from './calculators/scaling'
import { checkAnalysis } from './checks/analysis'
import { checkFlows } from './checks/flows'
import { checkLayout } from './checks/layout'
import { checkRanges } from './checks/ranges'
import { checkRejection } from './checks/rejection'
import { checkSalts } from './checks/salts'
import { checkSize } from './checks/size'
import { checkTrends } from './checks/trends'
import { resizingOf } from './disguise'
import { readLabel } from './labels'
import { readPlant } from './plant'

const CHECKS = [
  checkRejection,
  checkFlows,
  checkTrends,
  checkSalts,
  checkSize,
  checkLayout,
  checkAnalysis,
]

export const reverseOsmosis: Domain = {
  *checks(numbers, { ranges }) {
    const plant = readPlant(numbers)
    for (const check of CHECKS) yield* check(plant)
    yield* checkRanges(plant, ranges)
  },

  readName(name) {
    const { measure, stream, scope } = readLabel(name)
    // A temperature or a pH with no stream named is the feed's.
    return { measure, identity: `${measure} ${stream ?? 'feed'} ${scope}` }
  },

  resizing: resizingOf,

  calculators: [normalisedPerformance, concentrateScaling].map((formula) => ({
    ...formula,
    fields: formula.fields.map((field) => ({
      ...field,
      unit: field.dimension && BASE_UNITS[field.dimension],
    })),
    typedFrom: (numbers, language) => typedFromCase(formula, readPlant(numbers), language),
    calculate: (typed) => calculate(formula, typed),
  })),
}
