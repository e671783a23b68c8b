import { parseTree, type Node, type ParseError } from 'jsonc-parser'
import { parse, stringify, YAMLParseError } from 'yaml'
import { isRecord } from '#core/lib/collections'
import { schemaPhrases } from '#core/lib/schema/schema.phrases'
import { sameContent } from '#core/lib/text/fingerprint'
import { message, type Message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { fencedBlocks } from './fences'
import { filePhrases, limitPhrases } from './files.phrases'
import { ensureJsonFits, ensureShallow, ensureSize, LIMITS } from './limits'
import { plainJson, plainYamls } from './retyped'

/** A file that cannot be read at all. */
export class Unreadable extends Refusal {
  constructor(
    reason: Message,
    readonly place?: string | Message,
  ) {
    super(reason)
  }
}

export const atLine = (line: number): Message => message(filePhrases.line, { line })

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length
}

/** What the text's one code fence holds, on the same lines; the whole text if it has none. */
function unfenced(text: string) {
  const [block, ...others] = fencedBlocks(text)
  if (!block) return text
  if (others.length)
    throw new Unreadable(message(schemaPhrases.severalBlocks, { count: others.length + 1 }))
  return '\n'.repeat(block.line - 1) + block.body
}

function withinLimits<Value>(check: (value: Value) => void, value: Value) {
  try {
    check(value)
  } catch (error) {
    throw error instanceof Refusal ? new Unreadable(error.reason) : error
  }
}

/**
 * `firstLine` is where the text starts in its file. A title, a code fence, comments, trailing or
 * decimal commas, and a word processor's quotes and spaces are passed over. A field given twice is refused,
 * unless both say the same.
 */
export function parseJson(text: string, firstLine = 1): unknown {
  withinLimits(ensureJsonFits, text)
  try {
    const value: unknown = JSON.parse(text)
    // JSON.parse keeps the last of two fields in silence, which leaves fewer than the text has.
    if (countFields(value) === mostFieldsIn(text)) return value
  } catch {
    // The reading below is slower, forgives more, and says where the fault is.
  }
  const json = plainJson(unfenced(text))
  withinLimits(ensureJsonFits, json)
  const placeAt = (offset: number) => atLine(firstLine - 1 + lineAt(json, offset))
  const errors: ParseError[] = []
  const root = parseTree(json, errors, { allowTrailingComma: true })
  if (!root || errors[0]) throw new Unreadable(filePhrases.notJson, placeAt(errors[0]?.offset ?? 0))
  return valueOf(root, placeAt)
}

function countFields(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0
  let count = 0
  if (Array.isArray(value)) for (const item of value) count += countFields(item)
  else for (const name in value) count += 1 + countFields((value as Record<string, unknown>)[name])
  return count
}

/** The colons that follow a quote or a space: every field has one, and hardly anything else. */
function mostFieldsIn(json: string): number {
  let count = 0
  for (let at = json.indexOf(':'); at >= 0; at = json.indexOf(':', at + 1)) {
    const before = json.charCodeAt(at - 1)
    if (before === QUOTE || before <= SPACE) count++
  }
  return count
}

const [QUOTE, SPACE] = [34, 32]

function valueOf(node: Node, placeAt: (offset: number) => Message): unknown {
  const { type, children = [] } = node
  if (type === 'array') return children.map((child) => valueOf(child, placeAt))
  if (type !== 'object') return node.value
  const fields = new Map<string, unknown>()
  for (const { offset, children: [name, given] = [] } of children) {
    const field = String(name?.value)
    const value = given && valueOf(given, placeAt)
    if (fields.has(field) && !sameContent(fields.get(field), value))
      throw new Unreadable(message(schemaPhrases.twice, { field }), placeAt(offset))
    fields.set(field, value)
  }
  return Object.fromEntries(fields)
}

/** As `parseJson`. Tabs and no-break spaces may stand where YAML asks for spaces. */
export function parseYaml(text: string, firstLine = 1): unknown {
  withinLimits((size: number) => ensureSize(size, LIMITS.yamlBytes), text.length)
  withinLimits(ensureJsonFits, text)
  const yaml = /^\s*(```|~~~)/.test(text) ? unfenced(text) : text
  try {
    return parseRetyped(yaml)
  } catch (error) {
    if (error instanceof Unreadable) throw error
    if (error instanceof ReferenceError && /Excessive alias/.test(error.message))
      throw new Unreadable(message(limitPhrases.tooManyAliases, { limit: LIMITS.yamlAliases }))
    const { linePos, code } = error instanceof YAMLParseError ? error : ({} as YAMLParseError)
    const place = linePos && atLine(firstLine - 1 + linePos[0].line)
    throw new Unreadable(
      code === 'DUPLICATE_KEY' ? schemaPhrases.repeated : filePhrases.notYaml,
      place,
    )
  }
}

function parseRetyped(yaml: string): unknown {
  let failure: unknown
  const read = (text: string): unknown[] => {
    try {
      const value: unknown = parse(text, { logLevel: 'error', maxAliasCount: LIMITS.yamlAliases })
      withinLimits(ensureShallow, value)
      return [value]
    } catch (error) {
      if (!(error instanceof YAMLParseError)) throw error
      failure ??= error
      return []
    }
  }
  const asTyped = read(yaml)
  // No-break spaces are letters to YAML, so a file that has them for spaces may parse, as nonsense.
  if (isRecord(asTyped[0]) && !hasOddText(asTyped[0])) return asTyped[0]
  const readings = plainYamls(yaml).flatMap((text) => (text === yaml ? asTyped : read(text)))
  if (readings.length && readings.every((other) => sameContent(other, readings[0])))
    return readings[0]
  if (asTyped.length) return asTyped[0]
  throw failure
}

function hasOddText(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return Object.entries(value).some(
    ([name, field]) =>
      /^-?\s|:\s/.test(name) ||
      (Array.isArray(value) && /^\w+:[^\S \n]/.test(typeof field === 'string' ? field : '')) ||
      hasOddText(field),
  )
}

/** Strict JSON, or undefined. No error escapes, since the parser's own would quote the text. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export function writeJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`
}

/** As YAML 1.1, which quotes dates and `no`: the committee's Python scripts read that version. */
export function writeYaml(value: unknown): string {
  return stringify(value, { version: '1.1', aliasDuplicateObjects: false })
}
