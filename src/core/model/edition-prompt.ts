import { countBy, oncePerObject } from '#core/lib/collections'
import { sameContent } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import type { Attachment, Benchmark } from './benchmark'
import type { BenchmarkCase } from './benchmark.schema'
import { sectionsOf } from './case-sections'
import { freezeOf, packOf } from './edition'
import type { RubricPack } from './pack.schema'
import {
  packTemplate,
  parseTemplate,
  promptHash,
  tellsCaseId,
  writeTemplate,
  type Prompt,
} from './prompt'
import { compareVersions } from './version'
import { wholePack } from './whole-pack'

/** Stands for the prompt of a response that records none. */
export const UNRECORDED = ''

export interface EditionPrompt {
  /**
   * `own` is the edition's file. Without one it is `lent` an earlier edition's or its pack's, unless
   * it has responses that may have answered something else: then its prompt is `unknown`.
   */
  source: 'own' | 'lent' | 'unknown'
  /** Where the prompt is unknown, these three are of the one that would be lent. */
  template: Prompt
  text: string
  hash: string
  /** The hash that a response must have to be ranked. */
  ranked: string
  /** It has been answered or published, so another wording needs another edition. */
  isFixed: boolean
}

export const promptPath = (version: string): string =>
  `system/prompts/${version}/prompt_template.md`

export function promptFileOf(
  { attachments }: Pick<Benchmark, 'attachments'>,
  version: string,
): Attachment | undefined {
  const wanted = promptPath(version)
  return attachments.find(({ path }) => path === wanted)
}

const templateIn = oncePerObject(({ text }: Attachment) => parseTemplate(text))
const promptsAnswered = oncePerObject(({ responses }: BenchmarkCase) =>
  countBy(responses, ({ prompt = UNRECORDED }) => prompt),
)

export function editionPrompt(benchmark: Benchmark, version: string): EditionPrompt {
  const pack = packOf(benchmark, { version })
  const described = (template: Prompt, text = writeTemplate(template)) => ({
    template,
    text,
    hash: promptHash(template, pack),
  })
  const answered = answeredIn(benchmark, version)
  const isFixed = answered.length > 0 || !!freezeOf(benchmark, { version })
  const file = promptFileOf(benchmark, version)
  if (file) {
    const own = described(templateIn(file), file.text)
    return { ...own, source: 'own', ranked: own.hash, isFixed }
  }
  const [ofPack, earlier] = [
    described(packTemplate(wholePack(benchmark, pack))),
    earlierFile(benchmark, version),
  ]
  const lent =
    earlier && answered[0] !== ofPack.hash ? described(templateIn(earlier), earlier.text) : ofPack
  const [ranked = lent.hash] = answered
  const isKnown = ranked === lent.hash && !answered.includes(UNRECORDED)
  return { ...lent, source: isKnown ? 'lent' : 'unknown', ranked, isFixed: isKnown && isFixed }
}

/** What a response records of the prompt that it was sent. */
export function hashAsSent({ template, hash }: EditionPrompt, withOpaqueIds = false): string {
  return withOpaqueIds && tellsCaseId(template) ? `${hash}-opaque` : hash
}

/** The hashes, the most answered first. Held-out cases only break a tie, so a release finds the same order. */
function answeredIn({ cases }: Benchmark, version: string) {
  const counts = new Map<string, number>()
  for (const entry of cases.filter((one) => one.version === version))
    for (const [hash, count] of promptsAnswered(entry))
      counts.set(hash, (counts.get(hash) ?? 0) + (entry.heldOut ? 0 : count))
  return [...counts]
    .sort(([a, ofA], [b, ofB]) => ofB - ofA || compareText(a, b))
    .map(([hash]) => hash)
}

/** A prompt names the fields of an answer and the sections of a case, so it fits only a pack with the same. */
function earlierFile(benchmark: Benchmark, version: string) {
  const shapeOf = (pack: RubricPack) =>
    [pack.criteria, sectionsOf(pack)].map((list) => list.map(({ key }) => key))
  const shape = shapeOf(packOf(benchmark, { version }))
  return benchmark.editions
    .filter(
      (other) =>
        compareVersions(other.version, version) < 0 && sameContent(shapeOf(other.pack), shape),
    )
    .flatMap((other) => promptFileOf(benchmark, other.version) ?? [])
    .at(-1)
}
