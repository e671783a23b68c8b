import { sumOf } from '#core/lib/collections'
import { useIndex } from '#app/data/index/store'

/** How many responses are kept from this member until they grade them, in one edition or in all. */
export function hiddenCount(version?: string): number {
  return sumOf(useIndex().rows, ({ sheet, grading }) =>
    !version || sheet.version === version ? grading.hidden : 0,
  )
}
