import { findResponse } from '#core/features/grading/grading-item'
import { CASE, noteChange } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { contentOfCase } from '#core/model/benchmark'
import { REVIEW_STEP } from '#core/model/review'
import { stampOf } from '#core/model/stamp'

/** Adds an expected signal to the gold of a response's case, and returns the case as it was. */
export async function correctGold({ session }, key, signal = 'Sube la presión diferencial') {
  const { entry } = findResponse(session().benchmark(), key)
  const { answer } = entry.gold
  const expected_key_signals = [...answer.expected_key_signals.slice(1), signal]
  const gold = { ...entry.gold, answer: { ...answer, expected_key_signals } }
  await session().commit([change(CASE, entry.key, { ...contentOfCase(entry), gold })])
  return entry
}

export async function signAsCosmetic({ session }, earlier, remark?) {
  const entry = session()
    .benchmark()
    .cases.find(({ key }) => key === earlier.key)
  const step = { step: 'cosmetic', turn: 9, on: stampOf(entry), sameAs: stampOf(earlier), remark }
  await session().commit([noteChange(REVIEW_STEP, step, { author: 'R03', about: entry.key })])
}
