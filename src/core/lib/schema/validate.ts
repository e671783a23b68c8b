import type { ErrorObject, ValidateFunction } from 'ajv'
import type { Static, TSchema } from 'typebox'
import * as validators from 'virtual:validators'
import { message, type Message } from '#core/lib/text/message'
import { schemaPhrases as phrases } from './schema.phrases'

/** What is wrong with one field of a value. */
export interface Fault {
  path: (string | number)[]
  message: Message
}

function validatorOf(schema: TSchema): ValidateFunction {
  const { $id } = schema as { $id?: string }
  const validator = $id && (validators as Record<string, ValidateFunction | undefined>)[$id]
  if (!validator) throw new Error(`Export the schema ${$id} with an $id from a .schema.ts file`)
  return validator
}

export function conforms<Schema extends TSchema>(
  schema: Schema,
  value: unknown,
): value is Static<Schema> {
  return validatorOf(schema)(value)
}

export function faultsOf(schema: TSchema, value: unknown): Fault[] {
  const validator = validatorOf(schema)
  return validator(value) ? [] : (validator.errors ?? []).map(toFault)
}

/** `alternatives[2].hypothesis`. Entries count from 1, as the people who read it do. */
export function describePath(path: Fault['path']): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step + 1}]` : index ? `.${step}` : step))
    .join('')
}

function toFault(error: ErrorObject): Fault {
  const path: Fault['path'] = error.instancePath
    .split('/')
    .slice(1)
    .map((step) =>
      /^\d+$/.test(step) ? Number(step) : step.replace(/~1/g, '/').replace(/~0/g, '~'),
    )
  const field: unknown = error.params.missingProperty ?? error.params.additionalProperty
  return { path: typeof field === 'string' ? [...path, field] : path, message: explain(error) }
}

function explain({ keyword, instancePath, params, data, parentSchema }: ErrorObject): Message {
  const found = quote(data)
  const limit = params.limit as number
  const example = (parentSchema?.examples as string[] | undefined)?.[0]
  switch (keyword) {
    case 'required':
      return phrases.required
    case 'additionalProperties':
      return phrases.unknownField
    case 'type':
      return message(phrases.type, { found, type: String(params.type) })
    case 'enum':
      return message(phrases.oneOf, {
        found,
        allowed: (params.allowedValues as unknown[]).join(', '),
      })
    case 'const':
      if (instancePath.endsWith('/format') && Number(data) > Number(params.allowedValue))
        return phrases.newer
      return message(phrases.oneOf, { found, allowed: String(params.allowedValue) })
    case 'minimum':
    case 'maximum':
      return message(phrases[keyword], { found, limit })
    case 'minItems':
      return message(phrases.tooFew, { limit })
    case 'maxItems':
      return message(phrases.tooMany, { limit })
    case 'minLength':
      return limit === 1 ? phrases.empty : message(phrases.tooShort, { limit })
    default:
      if (data === '') return phrases.empty
      return example
        ? message(phrases.form, { found, example })
        : message(phrases.invalid, { found })
  }
}

function quote(value: unknown) {
  const text = JSON.stringify(value) ?? String(value)
  return text.length > 40 ? `${text.slice(0, 39)}…` : text
}
