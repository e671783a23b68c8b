import { valueAt } from '#core/io/intake/grid'
import { styleOf } from '#core/io/intake/numerals'
import { BASE_UNITS, leadingUnit } from '#core/io/intake/units'
import { isQuantity } from '#core/io/intake/values'
import { fold } from '#core/lib/text/fold'
import { textOfNumbers, type Domain } from '#core/model/domain'
import { rangeDoubt } from './range-doubt'

const identityOf = (name: string) => fold(name.replace(/\s*\(.*/, ''))

/** For any part of the plant: it knows a variable by its name, and checks only its plausible range. */
export const general: Domain = {
  *checks(numbers, { variables, ranges }) {
    const { grid } = numbers
    const style = styleOf(textOfNumbers(numbers), numbers.separators)
    for (const [key, { name, units }] of Object.entries(variables)) {
      const [low = -Infinity, high = Infinity] = ranges[key] ?? []
      const names = Object.values(name).map(identityOf)
      const dimension = leadingUnit(units[0] ?? '')?.unit.dimension
      for (const [row, cells] of grid.entries())
        for (const column of names.includes(identityOf(cells[0] ?? '')) ? cells.keys() : []) {
          const value = valueAt(grid, { row, column }, style)
          if (!value || !isQuantity(value) || value.dimension !== dimension) continue
          // A unit that Osmark does not know cannot be converted, so it must be the usual one.
          if (!dimension && fold(value.note) !== fold(units[0] ?? '')) continue
          if (value.high >= low && value.low <= high) continue
          const subject = `${cells[0]} · ${grid[0]?.[column]}`
          const unit = dimension ? BASE_UNITS[dimension] : units[0]
          yield rangeDoubt({ value: value.value, unit, low, high }, subject, { row, column })
        }
    }
  },
  readName: (name) => ({ identity: identityOf(name) }),
  calculators: [],
}
