import { isRecord } from '#core/lib/collections'

/** Whether a stored value says that it is of a later format than this Osmark writes. */
export function isNewerFormat(value: unknown, written = 1): boolean {
  return isRecord(value) && typeof value.format === 'number' && value.format > written
}
