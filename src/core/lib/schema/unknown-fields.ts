import type { TSchema } from 'typebox'
import { isRecord } from '#core/lib/collections'
import type { UnknownField } from './parts'
import { schemaPhrases } from './schema.phrases'
import { faultsOf, type Fault } from './validate'

/**
 * Takes out of `value` the fields that a closed schema does not know, and returns them with the
 * faults that remain. They are kept apart so that they reach no reviewer and no public file.
 */
export function takeUnknownFields(
  schema: TSchema,
  value: unknown,
): { unknown: UnknownField[]; faults: Fault[] } {
  const found = faultsOf(schema, value)
  const isUnknown = (fault: Fault) => fault.message.code === schemaPhrases.unknownField.code
  return {
    unknown: found.filter(isUnknown).map(({ path }) => takeField(value, path)),
    faults: found.filter((fault) => !isUnknown(fault)),
  }
}

export function takeField(root: unknown, path: Fault['path']): UnknownField {
  const holder = path
    .slice(0, -1)
    .reduce<unknown>((part, step) => Reflect.get(Object(part), step), root)
  const name = String(path.at(-1))
  const value = isRecord(holder) ? holder[name] : undefined
  Reflect.deleteProperty(Object(holder), name)
  return { path, value }
}
