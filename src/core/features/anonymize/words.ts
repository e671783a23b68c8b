const LOOKALIKES: Record<string, string> = {
  '’': "'",
  '‘': "'",
  '´': "'",
  '′': "'",
  '″': '"',
  '‐': '-',
  '‑': '-',
  '−': '-',
  ª: '',
  ø: 'o',
  Ø: 'O',
  ł: 'l',
  Ł: 'L',
  ı: 'i',
}

/** Text without accents or invisible characters, and with one kind of space, quote and hyphen. */
function plainOf(text: string): string {
  return text.replace(/[^\t-~]/gu, plainCharacter)
}

export function plainCharacter(character: string): string {
  if (/[\p{M}\p{Cf}]/u.test(character)) return ''
  if (/\p{Zs}/u.test(character)) return ' '
  return LOOKALIKES[character] ?? /^[a-z]/i.exec(character.normalize('NFD'))?.[0] ?? character
}

/** What two spellings of one name share: `(Águilas)` and `AGUILAS.` both give `aguilas`. */
export function keyOf(text: string): string {
  return plainOf(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
}

/** The same without spaces, so that `BW30-400` is `bw 30 400` and `PuntaSur` is `Punta Sur`. */
export function tightKeyOf(text: string): string {
  return keyOf(text).replaceAll(' ', '')
}

/** The keys of a list of single words, as the lexicon writes them. */
export function wordSet(list: string): Set<string> {
  return new Set(keyOf(list).split(' '))
}

/** The keys of a list of names, one after each comma or line break. */
export function nameList(list: string): string[] {
  return list.split(/[,\n]/).map(keyOf).filter(Boolean)
}

/** A pattern that matches any of the words of a list, which may be patterns themselves. */
export function anyOf(list: string): string {
  return `(?:${list.trim().split(/\s+/).join('|')})`
}
