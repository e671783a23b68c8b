import { Ajv, type ValidateFunction } from 'ajv'
import { visit } from 'jsonc-parser'
import { ensureJsonFits } from '#core/lib/formats/limits'
import { withoutKeywords, type JsonSchema } from '#core/lib/schema/json-schema'
import { sameContent } from '#core/lib/text/fingerprint'
import type { Failure } from '#core/model/run.schema'

export type Parsed<Value> = { value: Value; failure?: undefined } | { failure: Failure }

type Fields = Record<string, unknown>

/** Some local servers leave a model's reasoning at the head of its answer. */
const REASONING = /^\s*<think>[^]*?<\/think>/

/** The one JSON object that a reply consists of, bare or in a code fence. */
export function loneObjectIn(reply: string): Parsed<Fields> {
  const text = reply.replace(REASONING, '').trim()
  const { objects, outside, unclosed } = splitObjects(text)
  if (unclosed) return { failure: { kind: objects.length ? 'conflicting' : 'cut' } }
  const values = objects.map(parsed)
  const [first, ...others] = values
  if (others.some((other) => !sameContent(other, first)))
    return { failure: { kind: 'conflicting' } }
  // An object in the middle of a sentence may be one that the model is only talking about.
  if (!first || !/^[\s\0]*$|```\w*\s*\0\s*```/.test(outside))
    return { failure: { kind: 'notJson' } }
  const repeated = objects.map(repeatedKey).find(Boolean)
  return repeated ? { failure: { kind: 'conflicting', detail: repeated } } : { value: first }
}

/** The outermost objects, and the text around them with a NUL in the place of each. */
function splitObjects(text: string) {
  const objects: string[] = []
  let outside = ''
  let [start, depth, inString] = [0, 0, false]
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at)
    if (depth === 0 && character !== '{') outside += character
    else if (inString && character === '\\') at++
    else if (character === '"') inString = !inString
    else if (inString) continue
    else if (character === '{' && depth++ === 0) start = at
    else if (character === '}' && --depth === 0) {
      objects.push(text.slice(start, at + 1))
      outside += '\0'
    }
  }
  return { objects, outside, unclosed: depth > 0 }
}

function parsed(json: string) {
  try {
    ensureJsonFits(json)
    return JSON.parse(json) as Fields
  } catch {
    return undefined
  }
}

/** `JSON.parse` keeps the last of two answers to one question, and says nothing. */
function repeatedKey(json: string) {
  const open: Set<string>[] = []
  let repeated: string | undefined
  visit(json, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(name) {
      if (open.at(-1)?.has(name)) repeated ??= name
      open.at(-1)?.add(name)
    },
  })
  return repeated
}

// These schemas depend on the pack and the gold, so they are compiled here, and never in the page.
const validators = new Map<string, ValidateFunction>()

export function checkAgainst<Value>(schema: JsonSchema, value: unknown): Parsed<Value> {
  const key = JSON.stringify(schema)
  // A list's upper bound only stops a runaway, and not every provider is told of it.
  const validate =
    validators.get(key) ??
    new Ajv({ validateSchema: false }).compile(withoutKeywords(schema, 'maxItems'))
  validators.set(key, validate)
  if (validate(value)) return { value: value as Value }
  const { instancePath = '', params = {} } = validate.errors?.[0] ?? {}
  const field: unknown = params.missingProperty ?? params.additionalProperty
  const detail = [...instancePath.split('/'), field].filter(Boolean).join('.')
  return { failure: { kind: 'invalid', detail } }
}

export function readAgainst<Value>(schema: JsonSchema, reply: string): Parsed<Value> {
  const found = loneObjectIn(reply)
  return found.failure ? found : checkAgainst(schema, found.value)
}
