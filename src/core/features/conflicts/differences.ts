import { isRecord } from '#core/lib/collections'
import { loaded } from '#core/lib/packed'
import { sameContent } from '#core/lib/text/fingerprint'

/** A field that the sides of a conflict disagree on, with each side's value. */
export interface Difference {
  path: string[]
  values: unknown[]
}

/** The innermost fields that differ. Lists of plain values, and texts in two languages, stay whole. */
export function differencesAmong(values: unknown[], path: string[] = []): Difference[] {
  if (values.every((value) => sameContent(value, values[0]))) return []
  const fields = values.map(loaded).map(fieldsOf)
  if (!fields.every((side) => !!side)) return [{ path, values }]
  const names = new Set(fields.flatMap((side) => Object.keys(side)))
  const inner = [...names].flatMap((name) =>
    differencesAmong(
      fields.map((side) => side[name]),
      [...path, name],
    ),
  )
  return inner.length ? inner : [{ path, values }]
}

function fieldsOf(value: unknown): Record<string, unknown> | undefined {
  if (isRecord(value)) return 'es' in value && 'en' in value ? undefined : value
  if (!Array.isArray(value) || !value.every(isRecord)) return undefined
  return Object.fromEntries(value.map((item, at) => [String(at + 1), item]))
}
