import { CaseDraft } from '#core/features/authoring/draft.schema'
import { fieldsOfCase } from '#core/features/authoring/fields'
import { Marks } from '#core/features/grading/review.schema'
import { conforms } from '#core/lib/schema/validate'
import type { RubricPack } from '#core/model/pack.schema'
import { fieldName } from '#app/features/anonymize/field-name'
import { language, t } from '#app/ui/language'
import { rivals } from './safekeeping.phrases'

/** The parts in which drafts differ: each one's name, and its text in every draft. */
export function differences(pack: RubricPack, drafts: unknown[]): [string, string[]][] {
  const parts = drafts.map((draft) => partsOf(pack, draft))
  const names = new Set(parts.flatMap((one) => [...one.keys()]))
  return [...names].flatMap((name): [string, string[]][] => {
    const texts = parts.map((one) => one.get(name) ?? '')
    return new Set(texts).size > 1 ? [[name, withoutSharedLines(texts)]] : []
  })
}

function partsOf(pack: RubricPack, draft: unknown): Map<string, string> {
  if (conforms(CaseDraft, draft))
    return new Map([
      ...fieldsOfCase(pack, draft.content, language.value).map(
        ({ name, text }) => [fieldName(name), text] as const,
      ),
      [t(rivals.source), textIn(draft.unread)],
    ])
  if (conforms(Marks, draft))
    return new Map([
      ...pack.criteria.map(({ key, name }) => {
        const { score = '–', justification = '' } = draft.criteria[key] ?? {}
        return [t(name), `${score} · ${justification}`] as const
      }),
      [t(rivals.otherText), textIn([draft.notes, draft.fails])],
    ])
  return new Map([[t(rivals.text), textIn(draft)]])
}

function textIn(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value)
  if (!value || typeof value !== 'object') return ''
  return Object.values(value).map(textIn).filter(Boolean).join('\n')
}

/** Where the same lines only come in another order, they are all shown. */
function withoutSharedLines(texts: string[]) {
  const lines = texts.map((text) => text.split('\n'))
  const own = lines.map((some) =>
    some.filter((line) => !lines.every((other) => other.includes(line))).join('\n'),
  )
  return own.some(Boolean) ? own : texts
}
