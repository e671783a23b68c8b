import { visit } from 'jsonc-parser'
import { findNames } from '#core/features/anonymize/leaks/names'
import { tightCase, tightJoin, type Secrets } from '#core/features/anonymize/leaks/secrets'
import { textsIn, TightText } from '#core/features/anonymize/leaks/tight'
import type { OnProgress } from '#core/lib/progress'
import { message, type Message } from '#core/lib/text/message'
import type { Problem } from '#core/lib/text/problem'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { kindFinder } from '#core/model/layout'
import type { RubricPack } from '#core/model/pack.schema'
import { leakPhrases as phrases } from './releases.phrases'

/** How much text is read between two words to `onProgress`, and what makes a file large. */
const STRETCH = 2 ** 19
const MOST_REMEMBERED = 10_000
const PRIVATE_PATH =
  /^(?:golds|held_out|ideal_responses)\/|\/_errors\/|^subjects\/endpoints|^osmark\/(?!pack\.json$|plan\.json$|details\/|audits\/)/
const PRIVATE_FIELD = /"justification_long":\s*"|"reviewer_notes":\s*"[^"]/
const KEY_MATERIAL = /AGE-SECRET-KEY-1[0-9A-Z]{58}|-----BEGIN [A-Z ]*PRIVATE KEY-----/

type Files = Iterable<[path: string, text: string]> & { size: number }

/**
 * Reads a release's finished files as a stranger would. Its findings name a file and never quote
 * it, since they end up in logs.
 */
export function scanForLeaks(
  files: Files,
  secrets: Secrets,
  pack: RubricPack,
  onProgress?: OnProgress,
): Promise<Problem[]> {
  const cases = new Map(secrets.released.map((entry) => [entry.document.case_id, entry]))
  const kindOf = kindFinder()
  const ofPack = tightJoin(pack)
  // A case's files come together, so only the last case's texts are remembered.
  let last: { entry?: BenchmarkCase; clean: Set<string>; answers?: string[] } = { clean: new Set() }

  /** The answers come last: all of them together are a third of the release. */
  function isPublic(key: string, entry?: BenchmarkCase) {
    const entries = entry ? [entry] : secrets.released
    const hasIt = (text: string) => text.includes(key)
    if (hasIt(ofPack) || entries.map(tightCase).some(hasIt)) return true
    return (last.answers ??= entries.map((one) => tightJoin(answersTo(one)))).some(hasIt)
  }

  function leaksIn(text: string, entry?: BenchmarkCase, kind?: string): Message[] {
    if (last.entry !== entry) last = { entry, clean: new Set() }
    if (last.clean.has(text) && kind !== 'case') return []
    const tight = new TightText(text)
    const names = findNames(tight, secrets.namesIn(entry)).filter(({ name }) => !name.weak)
    // What a model answered on its own is no secret, however close to the gold it came.
    const repeats =
      kind === 'response'
        ? []
        : kind === 'case'
          ? secrets.pasted.find(tight, (key) => ofPack.includes(key))
          : secrets.texts.find(tight, (key) => isPublic(key, entry))
    const found = [
      ...names.map(({ name }) => message(phrases.name, { kind: name.kind })),
      ...repeats.map(({ owner }) => message(phrases[owner.kind], { of: owner.of })),
    ]
    if (last.clean.size >= MOST_REMEMBERED) last.clean.clear()
    if (found.length === 0 && text.length < STRETCH && kind !== 'response' && kind !== 'case')
      last.clean.add(text)
    return found
  }

  function leaksInFile(path: string, text: string) {
    const entry = caseOf(path)
    const found = leaksIn(path, entry, 'response')
    if (PRIVATE_PATH.test(path)) found.push(phrases.privateFile)
    if (PRIVATE_FIELD.test(text)) found.push(phrases.privateField)
    if (KEY_MATERIAL.test(text)) found.push(phrases.key)
    if (path.endsWith('.jsonl'))
      for (const row of text.split('\n').filter(Boolean).map(parseRow))
        found.push(...textsIn(row).flatMap((part) => leaksIn(part, cases.get(row.id), 'case')))
    else {
      const kind = kindOf(path)
      eachReadable(path, text, (part) => {
        for (const leak of leaksIn(part, entry, kind)) found.push(leak)
      })
    }
    if (found.length < 2) return found
    const distinct = new Map(found.map((leak) => [JSON.stringify([leak.code, leak.params]), leak]))
    return [...distinct.values()]
  }

  function caseOf(path: string) {
    return cases.get(/([^/_.]+)(?:__[^/]*)?\.(?:md|json)$/.exec(path)?.[1] ?? '')
  }

  return problemsIn(files, leaksInFile, onProgress)
}

/** `parts` are the secret halves of the key that signs, which a preview does not have. */
export function scanForKey(
  files: Files,
  parts: string[],
  onProgress?: OnProgress,
): Promise<Problem[]> {
  const leaksIn = (_: string, text: string) =>
    parts.some((part) => text.includes(part)) ? [phrases.key] : []
  return problemsIn(files, leaksIn, onProgress)
}

async function problemsIn(
  files: Files,
  leaksIn: (path: string, text: string) => Message[],
  onProgress?: OnProgress,
) {
  const problems: Problem[] = []
  let [done, read] = [0, STRETCH]
  for (const [file, text] of files) {
    if (read >= STRETCH) {
      await onProgress?.(done, files.size)
      read = 0
    }
    done++
    read += text.length
    for (const leak of leaksIn(file, text))
      problems.push({ severity: 'error', file, message: leak })
  }
  return problems
}

const answersTo = ({ responses }: BenchmarkCase) => responses.map(({ answer }) => answer)
const parseRow = (line: string) => JSON.parse(line) as { id: string }

/** A large JSON file's texts are met one by one: parsed whole, it would take thrice the memory. */
function eachReadable(path: string, text: string, take: (part: string) => void) {
  if (!path.endsWith('.json') || text.length < STRETCH) return readable(path, text).forEach(take)
  visit(text, {
    onLiteralValue: (value) => void (typeof value === 'string' && take(value)),
    onError() {
      throw new SyntaxError(`Not JSON: ${path}`)
    },
  })
}

/** A file's text with its escapes undone, or `&quot;` and `\n` would split a phrase. */
function readable(path: string, text: string): string[] {
  if (path.endsWith('.json')) return textsIn(JSON.parse(text))
  if (!path.endsWith('.html')) return [text]
  const page = text.replace(/<style>[^]*?<\/style>/g, '')
  const attributes = [...page.matchAll(/ (?:title|aria-label|content)="([^"]*)"/g)]
  const parts = [page.replace(/<[^>]*>/g, ' '), ...attributes.map(([, value = '']) => value)]
  return parts.map((part) => part.replace(/&(?:amp|lt|gt|quot|#39);/g, ' '))
}
