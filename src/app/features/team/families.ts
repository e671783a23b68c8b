import type { Member } from '#core/model/member.schema'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import { team } from './team.phrases'

/** What a member is qualified in, by the families' names. */
export function familiesOf({ families }: Member): string {
  if (!families) return t(team.allFamilies)
  const named = useIndex().pack.families.filter(({ key }) => families.includes(key))
  return named.map(({ name }) => t(name)).join(', ') || t(team.noFamily)
}
