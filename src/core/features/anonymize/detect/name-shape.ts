import { ARTICLES, CONNECTORS, PREPOSITIONS } from '../lexicon/grammar'
import {
  isFamilyName,
  isGeneric,
  isInDictionary,
  isOrdinary,
  MAJOR_PLACES,
} from '../lexicon/lookup'
import {
  AFTER_PERSON,
  BEFORE_PERSON,
  GEOGRAPHIC_WORDS,
  LEGAL_FORMS,
  PLANT_ACRONYMS,
  SITE_WORDS,
} from '../lexicon/name-cues'
import { TRADE_WORDS } from '../lexicon/trade-words'
import { wordSet } from '../words'
import { isBeforeVerb } from './signs'
import { cueOf, isFirstName, isHeadWord, isSmallWord, keyAfter, type Word } from './word'

/** Words in a row that may be one name. */
export interface Name {
  words: Word[]
  head: Word
  tail: Word
  /** The length of the "S.A." or "Ltd" that follows. */
  legalForm: number
  /** The key of the word before it, past connectors. */
  cue: string
}

const BEFORE_COMMON_NOUN = wordSet('el la los las un una su the an its our on')
const ABSTRACT_NOUN = /(?:cion|miento|tion|ing|ment|idad|ity)s?$/

/** A run of words without the ordinary ones at either end: "Avisado |Ramón". */
export function nameIn(run: Word[], legalForm: number): Name | undefined {
  const isStrong = ({ weight }: Word) => weight === 'sure' || weight === 'capital'
  const last = run.findLastIndex((word) => isStrong(word) || legalForm > 0 || closesName(word))
  const tail = run[last]
  if (!tail) return undefined
  const words = run.slice(0, last + 1)
  const first = words.findIndex((word) => isStrong(word) || opensName(word, tail, legalForm))
  const head = words[first]
  return head && { words: words.slice(first), head, tail, legalForm, cue: cueOf(head)?.key ?? '' }
}

function opensName(word: Word, tail: Word, legalForm: number) {
  const { key, opens } = word
  if (word.weight === 'none') return false
  if (isHeadWord(key) || key.length === 1) return true
  if (isSmallWord(key)) return !opens
  if (/^(?:north|south|east|west)$/.test(key)) return true
  if (word.shape === 'title' && word.gap === ', ' && !BEFORE_PERSON.has(key)) return true
  if (BEFORE_PERSON.has(key) || CONNECTORS.has(keyAfter(word))) return false
  const mayLead = isFirstName(word) || (word.nameness > 1 && word.next?.sort !== 'given')
  if (mayLead && word.nameness > 0 && word.shape === 'title' && !isGeneric(key)) return true
  // "Fuente Vieja está parada": a verb is still to come, so this is none.
  if (
    word.shape === 'title' &&
    word.next === tail &&
    isBeforeVerb(tail) &&
    tail.weight === 'capital' &&
    word.sort !== 'verb' &&
    !/[ai]d[oa]$/.test(key)
  )
    return true
  if (SITE_WORDS.has(key) && word.shape === 'title' && word.next?.shape === 'title') return true
  if (legalForm || !(word.shouted ? isInDictionary(key) : isOrdinary(key))) return true
  // English names end with what they are, so the sentence's first word may be theirs.
  if (word.language === 'en' && isHeadWord(tail.key)) return !opens || !/.{4}(?:ed|ing)$/.test(key)
  return !opens && !isGeneric(key)
}

function closesName({ weight, key, shape, text }: Word) {
  const isSmall = isSmallWord(key) && text.length > 1 && !/^(?:Mas|Este)$/.test(text)
  if (weight === 'none' || isSmall) return false
  return isHeadWord(key) || shape === 'title' || text.length < 4
}

/** Whether the words name something, given that a capital alone may only be emphasis. */
export function isProperName(name: Name): boolean {
  const { words, head, tail, legalForm, cue } = name
  if (spellsOutTerm(name)) return false
  if (words.some(({ weight }) => weight === 'sure')) return true
  if (isEnglishTerm(name)) return false
  const content = words.filter(({ key }) => !isGeneric(key) && !isSmallWord(key))
  const own = content.filter(({ key }) => !isHeadWord(key) && key.length > 1)
  if (legalForm) return content.length > 0
  if (PLANT_ACRONYMS.has(head.key) || PLANT_ACRONYMS.has(tail.key))
    return (
      words.some(({ shape, opens }) => shape === 'title' && (!opens || content.length > 0)) ||
      content.length > 1
    )
  if (isHeading(name)) return false
  if (own.length === 0) return isInitialsOfPerson(name) || isLandmark(name, content)
  if (words.length > 1 && (isHeadWord(head.key) || isHeadWord(tail.key)))
    return !head.shouted || own.some(({ key }) => !isOrdinary(key))
  if (!words.some(({ weight }) => weight === 'capital'))
    return head.key.length === 1 && isFamilyName(tail.key)
  if (own.length > 1 || ARTICLES.has(head.key) || head.key.length === 1) return true
  if (isHeadWord(cue) || BEFORE_PERSON.has(cue) || AFTER_PERSON.has(keyAfter(tail))) return true
  const before = head.previous?.key ?? ''
  const afterDe = head.previous?.previous?.key === 'de' && ARTICLES.has(before)
  const isCommonNoun =
    BEFORE_COMMON_NOUN.has(before) ||
    (isGeneric(before) && !SITE_WORDS.has(before)) ||
    (head.previous?.shape === 'title' &&
      head.gap === ' ' &&
      !PREPOSITIONS.has(before) &&
      !head.previous.typed.endsWith('ó'))
  return (afterDe || !isCommonNoun) && !ABSTRACT_NOUN.test(tail.key)
}

/** "Granular Activated Carbon (GAC)". */
function spellsOutTerm({ words, head, tail }: Name) {
  const acronym =
    tail.next?.gap === ' (' ? tail.next : head.gap === ' (' ? head.previous : undefined
  if (
    acronym?.shape !== 'upper' ||
    !TRADE_WORDS.has(acronym.key) ||
    PLANT_ACRONYMS.has(acronym.key)
  )
    return false
  return (
    words.length > 1 &&
    words.every(({ key }) => isOrdinary(key) && !isHeadWord(key) && !MAJOR_PLACES.has(key))
  )
}

/** English gives capitals to terms too: "Liquid Entry Pressure". */
function isEnglishTerm({ words, head, tail, legalForm }: Name) {
  if (head.language !== 'en' || legalForm || words.some(({ key }) => isHeadWord(key))) return false
  const isPlain = words.every(({ nameness, key }) => nameness === 0 && key.length > 1)
  return isPlain && (isGeneric(tail.key) || head.previous?.key === 'the')
}

/** A label or a cell of its own in Title Case. */
function isHeading({ words, head, tail, cue }: Name) {
  if (isHeadWord(cue) || ARTICLES.has(head.key) || words.some(({ key }) => isHeadWord(key)))
    return false
  const first = head.opens ? head : head.previous
  const fillsLine = first?.opens && first.shape === 'title' && !isSmallWord(first.key)
  return Boolean(fillsLine) && /^\** ?[:|\n]/.test(tail.next?.gap ?? '')
}

function isInitialsOfPerson({ words, head, cue }: Name) {
  const letters = words.map(({ key }) => key).join('')
  const isUnknown = words.length > 2 && !isOrdinary(letters) && !LEGAL_FORMS.has(letters)
  const isSigned =
    isUnknown || BEFORE_PERSON.has(cue) || /^(?:por|by)$/.test(head.previous?.key ?? '')
  return words.length > 1 && words.every(({ key }) => key.length === 1) && isSigned
}

/** Only common words, but one is of the land: "North Bay", "Cerro Alto". */
function isLandmark({ words, head }: Name, content: Word[]) {
  const hasLandWord = content.some(
    ({ key, shape }) => GEOGRAPHIC_WORDS.has(key) && shape === 'title',
  )
  return (
    words.length > 1 &&
    hasLandWord &&
    (content.length > 1 || !head.opens || SITE_WORDS.has(head.key))
  )
}
