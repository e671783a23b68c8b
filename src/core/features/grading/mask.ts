import { isEverydayWord } from '#core/features/anonymize/lexicon/everyday'
import { mapValues, oncePerObject } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { Answer, AnswerField } from '#core/model/response.schema'
import { escapePattern, wholeWords } from './patterns'

interface Mask {
  (answer: Answer): Answer
  /** For what a reviewer wrote, which may quote the response. */
  text: (text: string) => string
}

/** One mark for every name, so that its length gives nothing away. */
export const MASK = '[•••]'

const list = (text: string) => text.split(' ')

/** A model often calls itself by a name that no registry holds. */
const BRANDS = list(
  'OpenAI Open-AI ChatGPT GPT Anthropic Claude Google DeepMind Gemini Gemma Mistral Mixtral ' +
    'DeepSeek Qwen Tongyi Alibaba xAI Grok Copilot Microsoft Kimi Moonshot Zhipu Nemotron Meta-AI',
)
/** Also everyday words, as in "llama la atención": masked only with a version or an introduction. */
const EVERYDAY = list('meta llama bard phi nova command cohere amazon local human other unknown')
const EDITIONS = 'ai opus sonnet haiku pro flash lite mini nano turbo small medium large instruct'
const EDITION = `(?:[-_ ]?[vr]?\\d+(?:[.-]\\d+)*[a-z]?|[-_ ](?:${list(EDITIONS).join('|')}))`
const INTRODUCTION =
  "(?<=(?:soy|me llamo|i am|i['’]m|my name is|(?:cread|desarrollad|entrenad)[oa] por|" +
  '(?:made|created|developed|trained|built) by|(?:modelo|asistente|ia) de) )'

/**
 * Masks the name of every model and maker, in any response. Were only a response's own masked, a
 * name left standing would say who did not write it.
 */
export function makerMask({ subjects, cases }: Pick<Benchmark, 'subjects' | 'cases'>): Mask {
  const models = new Set(subjects.map(({ subject_id }) => subject_id))
  for (const entry of cases) for (const name of modelsIn(entry)) models.add(name)
  const makers = subjects.map(({ provider }) => provider)
  // The pattern is slow to compile, and a scoring changes none of the names in it.
  const names = JSON.stringify([...models, makers])
  if (latest?.names !== names) latest = { names, mask: maskFor([...models], makers) }
  return latest.mask
}

let latest: { names: string; mask: Mask } | undefined

const modelsIn = oncePerObject(({ responses }: BenchmarkCase) =>
  responses.flatMap(({ provenance: origin }) =>
    origin
      ? [origin.subject_id, origin.subject_version, origin.served_model ?? origin.subject_id]
      : [],
  ),
)

function maskFor(models: string[], makers: string[]): Mask {
  const names = [...BRANDS, ...models, ...makers]
  const stems = models.flatMap((name) => namePartsOf(name)[0] ?? [])
  const coined = [...models, ...makers].flatMap(namePartsOf).filter(isCoined)
  const pattern = wholeWords([
    `${anyOf([...names.filter(isDistinctive), ...coined])}${EDITION}*`,
    `(?=${anyOf([...EVERYDAY, ...stems, ...names])})${INTRODUCTION}\\p{L}+${EDITION}*`,
    `llama${EDITION}+`,
  ])
  // "Salina" or "Acua Bot" could be plain words, so only their capital makes them a name.
  const spaced = coined.map((word) => [...word].join('-'))
  const doubtful = wholeWords([`${anyOf([...stems, ...spaced])}${EDITION}*`])
  const maskText = (text: string) =>
    text
      .replace(pattern, MASK)
      .replace(doubtful, (found, at: number, whole: string) =>
        isWrittenAsName(found, whole.slice(Math.max(0, at - 3), at)) ? MASK : found,
      )
  const maskAnswer = (answer: Answer) => mapAnswer(answer, maskText)
  return Object.assign(maskAnswer, { text: maskText })
}

export const maskOf = oncePerObject<Benchmark, Mask>(makerMask)

/** A subject called `A` or `2` would mask half of every response. */
function isDistinctive(name: string) {
  return name.length > 2 && /\p{L}/u.test(name) && !EVERYDAY.includes(name.toLowerCase())
}

/** A model is seldom called by its whole id: `acme/acuabot-7` is "AcuaBot", of "Acme". */
function namePartsOf(name: string): string[] {
  return name.normalize('NFC').match(/\p{L}{3,}/gu) ?? []
}

/** Three letters are more often a unit or an acronym of the trade than a name. */
function isCoined(word: string) {
  const key = fold(word)
  return (
    key.length > 3 && isDistinctive(key) && !list(EDITIONS).includes(key) && !isEverydayWord(key)
  )
}

/** It has a capital, or a version, that the start of a sentence does not explain. */
function isWrittenAsName(found: string, before: string) {
  if (!/^\p{Lu}/u.test(found) || !/\p{Ll}/u.test(found)) return false
  return /.[\p{Lu}\d]/u.test(found) || /[\p{L}\p{N},;] [(«"“]?$/u.test(before)
}

const ACCENTED: Record<string, string> = { a: 'áà', e: 'éè', i: 'íï', o: 'óò', u: 'úü', n: 'ñ' }

const withAnyAccent = (word: string) =>
  escapePattern(word).replace(/\p{L}/gu, (letter) => {
    const plain = fold(letter)
    return ACCENTED[plain] ? `[${letter}${plain}${ACCENTED[plain]}]` : letter
  })

/** `gpt-3-5-turbo` is also written `GPT 3.5 Turbo`. */
function anyOf(names: string[]) {
  const spellings = [...new Set(names)]
    .sort((a, b) => b.length - a.length)
    .map((name) =>
      name
        .split(/[-_.\s]+/)
        .filter(Boolean)
        .map(withAnyAccent)
        .join('[-_.\\s]?'),
    )
    .filter(Boolean)
  return spellings.length ? `(?:${spellings.join('|')})(?!\\p{L})` : '(?!)'
}

/** An answer with each of its texts changed. */
export function mapAnswer(answer: Answer, change: (text: string) => string): Answer {
  return mapValues(answer, (field) => maskField(field, change))
}

function maskField(field: AnswerField, mask: (text: string) => string): AnswerField {
  if (typeof field === 'string') return mask(field)
  return field.map((entry) =>
    typeof entry === 'string' ? mask(entry) : mapValues(entry, mask),
  ) as AnswerField
}
