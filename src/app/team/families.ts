import type { Member } from '#core/team/member.schema'
import { useIndex } from '#app/index/store'
import { t } from '#app/language'
import { team } from '#app/locales/team'

/** What a member is qualified in, by the families' names. */
export function familiesOf({ families }: Member): string {
  if (!families) return t(team.allFamilies)
  const named = useIndex().pack.families.filter(({ key }) => families.includes(key))
  return named.map(({ name }) => t(name)).join(', ') || t(team.noFamily)
}
