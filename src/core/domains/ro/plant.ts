import { styleOf, type NumberStyle } from '#core/io/intake/numerals'
import { textOfNumbers, type CaseNumbers } from '#core/model/domain'
import { readDesign, type Design } from './design'
import { readOperatingData, type OperatingData } from './readings'
import { readSamples, type Sample } from './samples'

/** A case as an engineer reads it. */
export interface Plant extends OperatingData {
  design: Design
  /** Of its water analysis. */
  samples: Sample[]
  style: NumberStyle
  context: string
  history: string
}

export function readPlant(numbers: CaseNumbers): Plant {
  const { context, grid, history, separators } = numbers
  const style = styleOf(textOfNumbers(numbers), separators)
  return {
    ...readOperatingData(grid, style),
    design: readDesign(context, style),
    samples: readSamples(numbers.analysis ?? [], style),
    style,
    context,
    history,
  }
}
