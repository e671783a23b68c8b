import type { BenchmarkCase } from '#core/benchmark/benchmark.schema'
import { placeOf } from '#core/benchmark/layout'
import { oncePerObject } from '#core/collections'
import type { OutputFiles } from '#core/formats/files'
import { leakPhrases as phrases } from '#core/locales/release'
import type { RubricPack } from '#core/rubric/pack.schema'
import { decodeText } from '#core/text/decode'
import { message, type Message } from '#core/text/message'
import type { Problem } from '#core/text/problem'
import { findNames } from './names'
import { tightCase, tightJoin, type Secrets } from './secrets'
import { textsIn, TightText } from './tight'

const FILES_AT_ONCE = 200
const PRIVATE_PATH =
  /^(?:golds|held_out|ideal_responses)\/|\/_errors\/|^subjects\/endpoints|^osmark\/(?!pack\.json$|plan\.json$)/
const PRIVATE_FIELD = /"justification_long":\s*"|"reviewer_notes":\s*"[^"]/
const KEY_MATERIAL = /AGE-SECRET-KEY-1[0-9A-Z]{58}|-----BEGIN [A-Z ]*PRIVATE KEY-----/

/**
 * Reads a release's finished files as a stranger would. Its findings name a file and never quote
 * it, since they end up in logs. `keyParts` are the secret halves of the key that signs.
 */
export async function scanForLeaks(
  files: OutputFiles,
  secrets: Secrets,
  pack: RubricPack,
  keyParts: string[] = [],
  onProgress?: (done: number, total: number) => unknown,
): Promise<Problem[]> {
  const cases = new Map(secrets.released.map((entry) => [entry.document.case_id, entry]))
  const ofPack = tightJoin(pack)
  const publicWith = oncePerObject((entries: BenchmarkCase[]) =>
    [ofPack, ...entries.flatMap((entry) => [tightCase(entry), tightJoin(answersTo(entry))])].join(
      '|',
    ),
  )
  const alone = oncePerObject((entry: BenchmarkCase) => [entry])
  const clean = new Set<string>()

  function leaksIn(text: string, entry?: BenchmarkCase, kind?: string): Message[] {
    const seen = `${entry?.key} ${kind} ${text}`
    if (clean.has(seen)) return []
    const tight = new TightText(text)
    const names = findNames(tight, secrets.namesIn(entry)).filter(({ name }) => !name.weak)
    // What a model answered on its own is no secret, however close to the gold it came.
    const repeats =
      kind === 'response'
        ? []
        : kind === 'case'
          ? secrets.pasted.find(tight, () => ofPack)
          : secrets.texts.find(tight, () => publicWith(entry ? alone(entry) : secrets.released))
    const found = [
      ...names.map(({ name }) => message(phrases.name, { kind: name.kind })),
      ...repeats.map(({ owner }) => message(phrases[owner.kind], { of: owner.of })),
    ]
    if (found.length === 0 && kind !== 'response') clean.add(seen)
    return found
  }

  function problemsOf(path: string, body: string | Uint8Array) {
    const text = typeof body === 'string' ? body : decodeText(body)
    const found = leaksIn(path, caseOf(path), 'response')
    if (PRIVATE_PATH.test(path)) found.push(phrases.privateFile)
    if (PRIVATE_FIELD.test(text)) found.push(phrases.privateField)
    if (KEY_MATERIAL.test(text) || keyParts.some((part) => text.includes(part)))
      found.push(phrases.key)
    if (path.endsWith('.jsonl'))
      for (const row of text.split('\n').filter(Boolean).map(parseRow))
        found.push(...textsIn(row).flatMap((part) => leaksIn(part, cases.get(row.id), 'case')))
    else {
      const [entry, kind] = [caseOf(path), placeOf(path)?.kind]
      found.push(...readable(path, text).flatMap((part) => leaksIn(part, entry, kind)))
    }
    const distinct = new Map(found.map((leak) => [JSON.stringify([leak.code, leak.params]), leak]))
    return [...distinct.values()].map((leak): Problem => ({
      severity: 'error',
      file: path,
      message: leak,
    }))
  }

  function caseOf(path: string) {
    return cases.get(/([^/_.]+)(?:__[^/]*)?\.(?:md|json)$/.exec(path)?.[1] ?? '')
  }

  const problems: Problem[] = []
  for (const [at, [path, body]] of [...files].entries()) {
    if (at % FILES_AT_ONCE === 0) await onProgress?.(at, files.size)
    problems.push(...problemsOf(path, body))
  }
  return problems
}

const answersTo = ({ responses }: BenchmarkCase) => responses.map(({ answer }) => answer)
const parseRow = (line: string) => JSON.parse(line) as { id: string }

/** A file's text with its escapes undone, or `&quot;` and `\n` would split a phrase. */
function readable(path: string, text: string): string[] {
  if (path.endsWith('.json')) return textsIn(JSON.parse(text))
  if (!path.endsWith('.html')) return [text]
  const page = text.replace(/<style>[^]*?<\/style>/g, '')
  const attributes = [...page.matchAll(/ (?:title|aria-label|content)="([^"]*)"/g)]
  const parts = [page.replace(/<[^>]*>/g, ' '), ...attributes.map(([, value = '']) => value)]
  return parts.map((part) => part.replace(/&(?:amp|lt|gt|quot|#39);/g, ' '))
}
