import { compareText } from '#core/lib/text/fold'
import { message, type Message } from '#core/lib/text/message'
import type { Statement } from '#core/model/release.schema'
import type { Bump } from '#core/model/version'
import { changePhrases as phrases } from './releases.phrases'

/** As much of an edition as it takes to tell what changed. */
export interface Outline {
  rubric: string
  prompt?: string
  /** Golds compare only between outlines that name them in the same way. */
  goldsNamedBy?: string
  cases: { id: string; text: string; gold?: string }[]
}

export interface Changes {
  rubric: boolean
  /** Only where both prompts are known. */
  prompt?: true
  added: string[]
  removed: string[]
  rewritten: string[]
  goldChanged: string[]
  /** Edited in a way that a second member signed as cosmetic. */
  errata: string[]
  /** Their hashes were salted by different keys, so nothing can be said of the golds. */
  goldsUnknown: boolean
  bump: Bump
}

export function outlineOf({ rubric, prompt, salted_by, cases }: Statement): Outline {
  return {
    rubric: rubric.sha256,
    prompt,
    goldsNamedBy: salted_by,
    cases: cases.map(({ id, text_sha256, gold_sha256 }) => ({
      id,
      text: text_sha256,
      gold: gold_sha256,
    })),
  }
}

export function changesBetween(
  before: Outline,
  after: Outline,
  isCosmetic: (id: string) => boolean = () => false,
): Changes {
  const earlier = new Map(before.cases.map((entry) => [entry.id, entry]))
  const goldsUnknown = before.goldsNamedBy !== after.goldsNamedBy
  const lists: Record<'added' | 'rewritten' | 'goldChanged' | 'errata', string[]> = {
    added: [],
    rewritten: [],
    goldChanged: [],
    errata: [],
  }
  for (const { id, text, gold } of after.cases.toSorted((a, b) => compareText(a.id, b.id))) {
    const was = earlier.get(id)
    earlier.delete(id)
    const isNewGold = !goldsUnknown && was?.gold !== gold
    if (!was) lists.added.push(id)
    else if ((was.text !== text || isNewGold) && isCosmetic(id)) lists.errata.push(id)
    else {
      if (was.text !== text) lists.rewritten.push(id)
      if (isNewGold) lists.goldChanged.push(id)
    }
  }
  const removed = [...earlier.keys()].sort(compareText)
  const rubric = before.rubric !== after.rubric
  const inCases = [lists.added, removed, lists.rewritten, lists.goldChanged].flat().length > 0
  const prompt = (!!before.prompt && !!after.prompt && before.prompt !== after.prompt) || undefined
  const bump = rubric ? 'major' : inCases || prompt ? 'minor' : 'patch'
  return { rubric, prompt, ...lists, removed, goldsUnknown, bump }
}

export function describeChanges(changes: Changes): Message[] {
  const lists = (['added', 'removed', 'rewritten', 'goldChanged', 'errata'] as const)
    .filter((name) => changes[name].length > 0)
    .map((name) => message(phrases[name], { ids: changes[name].join(', ') }))
  const lines = [
    ...(['rubric', 'prompt'] as const).flatMap((name) => (changes[name] ? phrases[name] : [])),
    ...lists,
  ]
  return [
    ...(lines.length ? lines : [phrases.none]),
    ...(changes.goldsUnknown ? [phrases.goldsUnknown] : []),
  ]
}
