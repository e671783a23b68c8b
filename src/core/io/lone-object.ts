import { Ajv, type ValidateFunction } from 'ajv'
import { visit } from 'jsonc-parser'
import { isRecord, mapValues } from '#core/lib/collections'
import { parseJson, Unreadable } from '#core/lib/formats/structured'
import { withoutKeywords, type JsonSchema } from '#core/lib/schema/json-schema'
import { sameContent } from '#core/lib/text/fingerprint'
import type { Failure } from '#core/model/run.schema'

export type Parsed<Value> = { value: Value; failure?: undefined } | { failure: Failure }

type Fields = Record<string, unknown>

/** Some servers leave a model's reasoning at the head of its answer, and some templates write its opening tag for it. */
const REASONING = /^\s*<think>[^]*?<\/think>/
const UNOPENED_REASONING = /^[^]*?<\/think>(?=[ \t]*(?:[\r\n]|\{\s*"))/
/** Braces in a sentence, as in "the {score} field", begin no object. */
const OPENING = /\{\s*(?:["'“}/]|\w+\s*:|$)/y
const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/y
/** An object in the middle of a sentence may be one that the model is only talking about. One in brackets is of a list. */
const STANDS_CLEAR = /(?:^|```\w*)[ \t]*\0|\0[ \t]*(?:$|```)/m
const LISTED = /\[\s*\0/

/** The one JSON object that a reply holds: bare, in a code fence, or set apart from the sentences around it. */
export function loneObjectIn(reply: string): Parsed<Fields> {
  const text = reply.replace(REASONING, '').trim()
  const whole = splitObjects(text)
  // The tag may also be text within the object.
  const isSound =
    !whole.unclosed && !whole.outside.includes('</think>') && whole.objects.every(parsed)
  const { objects, outside, unclosed } = isSound
    ? whole
    : splitObjects(text.replace(UNOPENED_REASONING, ''))
  if (unclosed) return { failure: { kind: objects.length ? 'conflicting' : 'cut' } }
  const values = objects.map(parsed)
  const [first, ...others] = values
  if (others.some((other) => !sameContent(other, first)))
    return { failure: { kind: 'conflicting' } }
  if (first === undefined || !STANDS_CLEAR.test(outside) || LISTED.test(outside))
    return { failure: { kind: 'notJson' } }
  const repeated = objects.map(repeatedKey).find(Boolean)
  return first && !repeated
    ? { value: first }
    : { failure: { kind: 'conflicting', detail: repeated } }
}

/** The outermost objects, with raw line breaks in their strings escaped, and the text around them with a NUL in the place of each. */
function splitObjects(text: string) {
  const objects: string[] = []
  let [outside, object, depth, inString] = ['', '', 0, false]
  const matchAt = (pattern: RegExp, at: number) => (
    (pattern.lastIndex = at),
    pattern.exec(text)?.[0]
  )
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at)
    const comment = depth > 0 && !inString && character === '/' && matchAt(COMMENT, at)
    if (depth === 0 && !(character === '{' && matchAt(OPENING, at)))
      outside += character.replace('\0', '')
    else if (comment) at += comment.length - 1
    else if (inString && character === '\\') object += character + text.charAt(++at)
    else if (inString && character < ' ') object += JSON.stringify(character).slice(1, -1)
    else {
      object += character
      if (character === '"') inString = !inString
      else if (!inString && character === '{') depth++
      else if (!inString && character === '}' && --depth === 0) {
        objects.push(object)
        ;[outside, object] = [`${outside}\0`, '']
      }
    }
  }
  return { objects, outside, unclosed: depth > 0 }
}

/** Null for an object that answers one key twice. A parser that mends would read `[...]` as no automatic fail. */
function parsed(json: string) {
  try {
    return parseJson(json) as Fields
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    return error.reason.params?.field ? null : undefined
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
  const typed = withNumbers(schema, value)
  if (validate(typed)) return { value: typed as Value }
  const { instancePath = '', params = {} } = validate.errors?.[0] ?? {}
  const field: unknown = params.missingProperty ?? params.additionalProperty
  const detail = [...instancePath.split('/'), field].filter(Boolean).join('.')
  return { failure: { kind: 'invalid', detail } }
}

/** A server that enforces no schema lets a model write "1" for 1. Ajv's coercion would also take null for 0. */
function withNumbers({ type, items, properties }: JsonSchema, value: unknown): unknown {
  if (Array.isArray(value) && isRecord(items)) return value.map((item) => withNumbers(items, item))
  if (isRecord(value) && isRecord(properties))
    return mapValues(value, (field, name) =>
      withNumbers(Object(properties[name]) as JsonSchema, field),
    )
  const isNumber =
    (type === 'integer' || type === 'number') &&
    typeof value === 'string' &&
    /^-?\d+(\.\d+)?$/.test(value)
  return isNumber ? Number(value) : value
}

export function readAgainst<Value>(schema: JsonSchema, reply: string): Parsed<Value> {
  const found = loneObjectIn(reply)
  return found.failure ? found : checkAgainst(schema, found.value)
}
