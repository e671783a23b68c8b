import { sameContent } from '#core/lib/text/fingerprint'

// The rules that kinds and topics choose from, for when two laptops revise one thing while apart.

/** Two values that differ. `undefined` is something removed, or a field left out. */
export interface Sides<Value> {
  /** The later of the two, or the one that a person chose. */
  own?: Value
  other?: Value
  /** What both started from, if anything. */
  base?: Value
  /** A person chose `own` for whatever the two contest. */
  chosen?: boolean
}

export interface Merged<Value> {
  value?: Value
  /** `value` holds only meanwhile: until a person chooses, or while both sides are kept. */
  open?: 'forAPerson' | 'keptApart'
}

export type Merge<Value> = (sides: Sides<Value>) => Merged<Value>

export function merged<Value>(rule: Merge<Value>, sides: Sides<Value>): Merged<Value> {
  return sameContent(sides.own, sides.other) ? { value: sides.own } : rule(sides)
}

/** For what is only ever added, or where either side will do. An edit beats a removal. */
export function latest<Value>({ own, other }: Sides<Value>): Merged<Value> {
  return { value: own ?? other }
}

export function byPerson<Value>({ own, other, chosen }: Sides<Value>): Merged<Value> {
  return chosen ? { value: own } : { value: own ?? other, open: 'forAPerson' }
}

/** Both stay, for the feature that reads them to show. */
export function keptApart<Value>({ own, other }: Sides<Value>): Merged<Value> {
  return { value: own ?? other, open: 'keptApart' }
}

/** For a permission or a secret, which is safer withdrawn. */
export function removalWins<Value>(rule: Merge<Value> = latest): Merge<Value> {
  return (sides) => (sides.own === undefined || sides.other === undefined ? {} : rule(sides))
}

export function highest<Value>(rank: (value: Value) => number): Merge<Value> {
  return ({ own, other }) => ({
    value: own && other && rank(other) > rank(own) ? other : (own ?? other),
  })
}

/** By a person, with a safer value than either side until then. */
export function meanwhile<Value>(safer: (own: Value, other: Value) => Value): Merge<Value> {
  return (sides) => {
    const { own, other, chosen } = sides
    if (chosen || own === undefined || other === undefined) return byPerson(sides)
    return { value: safer(own, other), open: 'forAPerson' }
  }
}

/** A mark that is safer set. If it was set before, someone cleared it on purpose: a person decides. */
export const saferSet: Merge<boolean> = ({ own, other, base, chosen }) => {
  if (!own === !other) return { value: own }
  if (!base) return { value: true }
  return chosen ? { value: own } : { value: true, open: 'forAPerson' }
}

/** The side that changed, and `rule` only if both did. */
export function ifBothChanged<Value>(rule: Merge<Value>): Merge<Value> {
  return (sides) => {
    const { own, other, base } = sides
    if (sameContent(other, base)) return { value: own }
    return sameContent(own, base) ? { value: other } : rule(sides)
  }
}

/** What either side added, less what either took out. */
export function asSet<Item>(
  idOf: (item: Item) => unknown = (item) => item,
  itemRule: Merge<Item> = latest,
): Merge<Item[]> {
  return ({ own = [], other = [], base = [], chosen }) => {
    const items = [...new Set([...other, ...own].map(idOf))].map((id) => {
      const among = (list: Item[]) => list.find((item) => idOf(item) === id)
      const sides = { own: among(own), other: among(other), base: among(base), chosen }
      return merged(ifBothChanged(itemRule), sides)
    })
    return { value: items.flatMap(({ value }) => value ?? []), open: openAmong(items) }
  }
}

type FieldRules<Value> = { [Name in keyof Value]?: Merge<NonNullable<Value[Name]>> }

/** Each field on its own. One without a rule goes to a person if both sides changed it. */
export function byField<Value extends object>(
  rules: NoInfer<FieldRules<Value>> = {},
): Merge<Value> {
  return (sides) => {
    const { own, other, base, chosen } = sides
    if (!own || !other) return byPerson(sides)
    const fields = (Object.keys({ ...other, ...own }) as (keyof Value)[]).map((name) => {
      const rule = (rules[name] ?? ifBothChanged(byPerson)) as Merge<unknown>
      const field = { own: own[name], other: other[name], base: base?.[name], chosen }
      return { name, ...merged(rule, field) }
    })
    const kept = fields.flatMap(({ name, value }) => (value === undefined ? [] : [[name, value]]))
    return { value: Object.fromEntries(kept) as Value, open: openAmong(fields) }
  }
}

function openAmong(parts: Merged<unknown>[]) {
  return parts.find(({ open }) => open)?.open
}
