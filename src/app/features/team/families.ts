import type { Member } from '#core/model/member.schema'
import type { RubricPack } from '#core/model/pack.schema'
import { useIndex } from '#app/data/index/store'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import { team } from './team.phrases'

/** What a member is qualified in, by the families' names. */
export function familiesOf({ families }: Member): string {
  if (!families) return t(common.allFamilies)
  const named = allFamilies().filter(({ key }) => families.includes(key))
  return named.map(({ name }) => t(name)).join(', ') || t(team.noFamily)
}

/** A member is qualified in a family whichever editions have it. */
export function allFamilies(): RubricPack['families'] {
  const { pack, editions } = useIndex()
  const named = [...editions.map((one) => one.pack), pack].flatMap(({ families }) => families)
  return [...new Map(named.map((family) => [family.key, family])).values()]
}
