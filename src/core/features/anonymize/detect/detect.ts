import { NOT_A_PLACE } from '../lexicon/demonyms'
import type { Passage } from '../passage'
import { findAddresses, findPostcodes } from './addresses'
import { findCoordinates, findCuedCodes, findLongCodes } from './assets'
import { findContactNumbers, findNetworkAddresses } from './contacts'
import { withDatesApart } from './date-fields'
import { SPELLINGS, VAGUE_SPELLINGS } from './date-spellings'
import { findDates } from './dates'
import { findDemonyms } from './demonyms'
import { findKnownTerms, type KnownTerms } from './known-terms'
import { findSenders } from './layouts'
import { settleMakers } from './makers'
import { reserveMeasurements } from './measurements'
import { findNames } from './names'
import { findProducts } from './products'
import { Claims, rangeOf } from './span'
import type { Word } from './word'

const LABEL = /\[[A-Z]+-\d+\]/g

/** Runs every detector, the surest first. */
export function detect(passage: Passage, words: Word[], glossary: KnownTerms): Claims {
  const claims = new Claims(passage)
  for (const label of passage.plain.matchAll(LABEL)) claims.reserve(rangeOf(label))
  findNetworkAddresses(claims)
  // A name such as "Pozo 9 de Julio" may hold a date.
  findKnownTerms(claims, glossary, { beforeReadings: true })
  findCoordinates(claims)
  reserveMeasurements(claims)
  findAddresses(claims)
  findCuedCodes(claims)
  findDates(claims, SPELLINGS, withDatesApart(passage.lower))
  findContactNumbers(claims)
  findKnownTerms(claims, glossary)
  findSenders(claims, words)
  findProducts(claims)
  findLongCodes(claims)
  // A year or a month by itself may have been part of a model or a code.
  findDates(claims, VAGUE_SPELLINGS)
  for (const phrase of passage.lower.matchAll(NOT_A_PLACE)) claims.reserve(rangeOf(phrase))
  findDemonyms(claims, words)
  findNames(claims, words)
  findPostcodes(claims)
  settleMakers(claims)
  return claims
}
