import { groupBy, oncePerObject } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import { allItems, type Slice, type Study } from './study'

type Levels = readonly (readonly [level: string, items: number[]])[]

const knownLevels = oncePerObject<Study, Partial<Record<Slice, Levels>>>(() => ({}))

/** The items of each level of a slice, in the order of the levels' names. */
export function levelsOf(study: Study, slice: Slice): Levels {
  const { items } = study
  return (knownLevels(study)[slice] ??= [
    ...groupBy(allItems(study), (item) => items[item]?.[slice] ?? ''),
  ]
    .filter(([level]) => level !== '')
    .sort(([a], [b]) => compareText(a, b)))
}
