import type { Conflict } from '#core/features/conflicts/conflicts'
import { isRecord } from '#core/lib/collections'
import type { Phrase } from '#core/lib/text/message'
import { rolePhrases } from '#core/model/team.phrases'
import { rubric } from '#app/features/packs/packs.phrases'
import { team } from '#app/features/team/team.phrases'
import { common } from '#app/ui/common.phrases'
import { dateTime, number, t } from '#app/ui/language'
import { conflicts, fieldNames, titles } from './conflicts.phrases'

type Named = Record<string, Phrase | undefined>

const { roles, families, removed } = team
const RUBRIC_FIELDS: Named = { ...rubric, ...fieldNames }
const FIELDS: Named = { roles, families, removed, ...fieldNames }
/** Our own groupings, which no screen shows. */
const UNNAMED = ['entry', 'value', 'pack', 'provenance']

export function titleOf({ kind, name }: Conflict): string {
  return t((titles as Named)[kind] ?? titles.other, { name })
}

export function sideName({ author, at }: Conflict['sides'][number]): string {
  return `${author} · ${dateTime(at)}`
}

export function fieldName({ kind }: Conflict, path: string[]): string {
  const known = kind === 'pack' || kind === 'edition' ? RUBRIC_FIELDS : FIELDS
  const names = path.filter((name) => !UNNAMED.includes(name))
  return names.map((name) => textOr(known[name], name)).join(' › ') || t(conflicts.whole)
}

export function valueText(value: unknown, field?: string): string {
  if (value === undefined || value === null)
    return field === 'families'
      ? t(common.allFamilies)
      : field === 'removed'
        ? t(conflicts.no)
        : '—'
  if (typeof value === 'boolean') return t(value ? conflicts.yes : conflicts.no)
  if (typeof value === 'number') return number(value, String(value).split('.')[1]?.length)
  if (Array.isArray(value)) return value.map((item) => valueText(item, field)).join(', ') || '—'
  if (isRecord(value)) return valueText(Object.values(value))
  if (field === 'invitedAt') return dateTime(String(value))
  return textOr(
    field === 'roles' ? (rolePhrases as Named)[String(value)] : undefined,
    String(value),
  )
}

function textOr(phrase: Phrase | undefined, otherwise: string) {
  return phrase ? t(phrase) : otherwise
}
