import { sumOf } from '#core/lib/collections'
import { useIndex } from '#app/data/index/store'

/** How many responses of the edition are kept from this member until they grade them. */
export function hiddenCount(): number {
  return sumOf(useIndex().rows, ({ grading }) => grading.hidden)
}
