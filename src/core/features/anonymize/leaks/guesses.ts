import type { Fields, Finding } from '../finding'
import { isPlace, isSpanishName } from '../lexicon/lookup'
import { scanFields } from '../scan'

/** What the scanner takes for a name. There is good reason to give a product or a date. */
export function possibleNamesIn(fields: Fields): Finding[] {
  return scanFields(fields).open.filter(({ kind }) => kind !== 'product' && kind !== 'date')
}

/** For prose that is cut unasked, and is full of makers and of methods named after people. */
export function sureNamesIn(text: string): Finding[] {
  return possibleNamesIn({ text }).filter(
    ({ kind, name, text: typed, parts = [] }) =>
      kind === 'plant' ||
      (kind === 'contact' && !/^(?:https?:|www\.)/.test(typed)) ||
      (kind === 'place' && [{ name }, ...parts].some((part) => isPlace(part.name))) ||
      (kind === 'person' && name.split(' ').some(isSpanishName)),
  )
}
