import { isRecord } from '#core/lib/collections'
import { composed } from '#core/lib/text/decode'
import { sameContent } from '#core/lib/text/fingerprint'
import { foldName } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import { readDecimal } from '#core/lib/text/numbers'
import { readTimestamp } from '#core/lib/text/timestamps'
import { isTimestamp } from './formats'
import { schemaPhrases as phrases } from './schema.phrases'
import type { Fault } from './validate'

/** The part of a JSON Schema that says how a value is spelled. */
export interface Shape {
  type?: string
  enum?: readonly unknown[]
  format?: string
  pattern?: string
  maximum?: number
  items?: Shape
  properties?: Record<string, Shape>
  patternProperties?: Record<string, Shape>
}

export interface Vocabulary {
  /** Other words for a field or a choice, such as its Spanish name. */
  synonyms: Map<string, string[]>
  /** How to put right a field of that name, where its shape does not say. */
  menders: Map<string, (typed: string) => string>
}

const foldedNames = new Map<string, string>()

/** The same few names come in every file. */
function folded(name: string) {
  if (foldedNames.size > 5000) foldedNames.clear()
  if (!foldedNames.has(name)) foldedNames.set(name, foldName(name))
  return foldedNames.get(name)
}

/**
 * A value with the slips of a hand-edited file put right, where the shape leaves one reading:
 * `Case ID` or `caso` for `case_id`, `"0,5"` for 0.5, `Crítico` for `critical`, `13 may 2026` for a
 * timestamp. What has two readings stays as it is, and is a doubt. The rest is for the validator.
 */
export function respelled(
  root: Shape,
  given: unknown,
  { synonyms, menders }: Vocabulary,
): { value: unknown; doubts: Fault[] } {
  const doubts: Fault[] = []

  function meant<Name>(typed: string, names: readonly Name[]): Name | undefined {
    const wanted = folded(typed)
    const isIt = (word: unknown) => folded(String(word)) === wanted
    return names.find(isIt) ?? names.find((name) => synonyms.get(String(name))?.some(isIt))
  }

  function valueOf(shape: Shape, value: unknown, path: Fault['path']): unknown {
    if (Array.isArray(value))
      return value.map((item, at) => valueOf(shape.items ?? {}, item, [...path, at]))
    if (isRecord(value)) return fieldsOf(shape, value, path)
    const mend = shape.type === 'string' ? menders.get(String(path.at(-1))) : undefined
    if (mend && (typeof value === 'string' || typeof value === 'number'))
      return mend(composed(String(value)))
    if (typeof value === 'number' && shape.format) return textOf(shape, String(value), path)
    return typeof value === 'string' ? textOf(shape, composed(value), path) : value
  }

  function textOf(shape: Shape, text: string, path: Fault['path']) {
    if (shape.enum) return shape.enum.includes(text) ? text : (meant(text, shape.enum) ?? text)
    if (shape.pattern) return text.replace(/\s+/g, ' ').trim()
    const found = JSON.stringify(text.slice(0, 40))
    if (shape.type === 'integer' || shape.type === 'number') {
      const typed = text.normalize('NFKC').trim()
      const digits = shape.maximum === 100 ? typed.replace(/ ?%$/, '') : typed
      if (!/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits))
        return /^(\d+|\d*[.,]\d+)$/.test(digits) ? readDecimal(digits) : text
      doubts.push({ path, message: message(phrases.ambiguousNumber, { found }) })
    } else if (shape.format === 'date' || (shape.format === 'date-time' && !isInstant(text))) {
      const { iso, ambiguous } = readTimestamp(text) ?? {}
      if (iso) return shape.format === 'date' ? iso.replace('T00:00:00Z', '') : iso
      if (ambiguous) doubts.push({ path, message: message(phrases.ambiguousDate, { found }) })
    }
    return text
  }

  function fieldsOf(shape: Shape, record: Record<string, unknown>, path: Fault['path']) {
    const known = new Map(Object.entries(shape.properties ?? {}))
    const names = [...known.keys()]
    const [ofAnyField = {}] = Object.values(shape.patternProperties ?? {})
    const typedNames = new Set(Object.keys(record).map(folded))
    const fields = new Map<string, unknown>()
    for (const [typed, field] of Object.entries(record)) {
      let name = known.has(typed) ? typed : (meant(typed, names) ?? typed)
      // Beside the field itself, a synonym such as "model" is the author's own, and something else.
      if (folded(name) !== folded(typed) && typedNames.has(folded(name))) name = typed
      const value = valueOf(known.get(name) ?? ofAnyField, field, [...path, name])
      if (fields.has(name) && !sameContent(fields.get(name), value))
        doubts.push({ path: [...path, name], message: message(phrases.twice, { field: name }) })
      fields.set(name, value)
    }
    return Object.fromEntries(fields)
  }

  return { value: valueOf(root, given, []), doubts }
}

/** A timestamp that can be put in order. The format also allows `+01`, which `Date` cannot read. */
export function isInstant(text: string): boolean {
  return isTimestamp(text) && !Number.isNaN(Date.parse(text))
}
