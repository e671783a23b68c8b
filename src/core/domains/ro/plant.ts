import type { Grid } from '#core/io/intake/grid'
import { styleOf, type NumberStyle } from '#core/io/intake/numerals'
import { splitOperatingData } from '#core/io/intake/operating-table'
import type { CaseDocument } from '#core/model/case.schema'
import type { NumberNotes } from '#core/model/number-notes.schema'
import { readDesign, type Design } from './design'
import { readOperatingData, type OperatingData } from './readings'

/** The parts of a case that hold numbers. */
export interface CaseNumbers {
  context: string
  grid: Grid
  history: string
}

/** A case as an engineer reads it. */
export interface Plant extends OperatingData {
  design: Design
  style: NumberStyle
  context: string
  history: string
}

export function numbersOf(
  source: Pick<CaseDocument, 'plant_context' | 'operational_data' | 'recent_history'>,
): CaseNumbers {
  const { before, grid, after } = splitOperatingData(source.operational_data)
  return {
    context: [source.plant_context, before, after].filter(Boolean).join('\n'),
    grid,
    history: source.recent_history,
  }
}

export function textOfNumbers({ context, grid, history }: CaseNumbers): string {
  return [context, ...grid.flat(), history].join('\n')
}

export function readPlant(numbers: CaseNumbers, separators: NumberNotes['separators'] = {}): Plant {
  const { context, grid, history } = numbers
  const style = styleOf(textOfNumbers(numbers), separators)
  return {
    ...readOperatingData(grid, style),
    design: readDesign(context, style),
    style,
    context,
    history,
  }
}
