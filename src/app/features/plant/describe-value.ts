import { figure } from '#core/lib/text/figures'
import { BASE_UNITS } from '#core/io/intake/units'
import { isQuantity, type Value } from '#core/io/intake/values'
import { t } from '#app/ui/language'
import { grid } from './plant.phrases'

/** How a cell was understood, without separators that could be taken either way. */
export function describeValue(value: Value): string {
  if (!isQuantity(value)) return t(grid[value.kind])
  const plain = (number: number) => t(ungrouped(number))
  const half = value.step / 2
  return t(grid.readAs, {
    kind: value.kind,
    value:
      value.kind === 'range'
        ? `${plain(value.low + half)} – ${plain(value.high - half)}`
        : plain(value.value),
    unit: value.dimension ? ` ${BASE_UNITS[value.dimension]}` : '',
  })
}

export function ungrouped(value: number) {
  const { es, en } = figure(value)
  return { es: es.replaceAll('.', ' '), en: en.replaceAll(',', ' ') }
}
