import { isRecord } from '#core/lib/collections'

/** Whether a stored value says that it is of a later format than this Osmark writes, which is 1. */
export function isNewerFormat(value: unknown): boolean {
  return isRecord(value) && typeof value.format === 'number' && value.format > 1
}
