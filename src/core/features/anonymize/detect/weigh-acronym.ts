import { DETERMINERS } from '../lexicon/grammar'
import { isInDictionary } from '../lexicon/lookup'
import { BEFORE_COMPANY, ORGANISATION_WORDS } from '../lexicon/name-cues'
import { isBeforeVerb, isPersonsPlace, itemBefore, keyBefore } from './signs'
import { isTagged, type Weight, type Word } from './word'

/**
 * A few capitals that are no term of the trade. A part of the plant takes an article or a number,
 * as in "la BAP" and "BAP 2". A firm or someone's initials take neither.
 */
export function weighAcronym(word: Word): Weight {
  const { key, gap, next, previous, shouted } = word
  if (isTagged(word) || /^[-/_]?$/.test(next?.gap ?? ' ') || (previous && /^[-/_]?$/.test(gap)))
    return 'none'
  const before = keyBefore(word)
  const lead = DETERMINERS.has(before) || gap === "'" ? previous : undefined
  const isLong = key.length > 3 && !shouted && !isInDictionary(key)
  if (lead) return isLong || (key.length > 2 && isAddressed(lead)) ? 'sure' : 'joins'
  const verb = /^(?:es|son|era|fue|is|was)$/.test(before) && previous ? keyBefore(previous) : before
  const isParty =
    isPersonsPlace(word) ||
    BEFORE_COMPANY.has(verb) ||
    ORGANISATION_WORDS.has(before) ||
    itemBefore(word)?.weight === 'sure'
  if (isParty) return 'sure'
  const followsPast = !!before && /(?:ron|aban?|[óÓ])$/.test(previous?.typed ?? '')
  if (followsPast && !shouted && next?.gap !== ' ') return 'sure'
  if (key.length < 3) return 'joins'
  const isObject = /^(?:a|con|de|por|para|fue|by|from|with)$/.test(before)
  const isSubject = !before && isBeforeVerb(word)
  const isAside = gap.endsWith('(') && previous?.weight === 'sure'
  const isBare = isObject || isSubject || isAside || (!!before && previous?.sort === 'verb')
  // In a sentence of capitals it may be any word cut short.
  return isBare && (!shouted || (before !== 'de' && (word.nameness > 1 || !/[aeiou]/.test(key))))
    ? 'sure'
    : 'joins'
}

/** "se avisó a la |CHS|", "y a la |CHS|": one does not write to a pump. */
function isAddressed(article: Word) {
  return isPersonsPlace(article) || article.previous?.previous?.previous?.weight === 'sure'
}
