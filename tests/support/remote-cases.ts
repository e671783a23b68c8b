import { COMMENT } from '#core/features/authoring/comments'
import { CASE, noteChange } from '#core/journal/kinds'
import { change, randomKey } from '#core/journal/record'
import { contentOfCase } from '#core/model/benchmark'
import { REVIEW_STEP } from '#core/model/review'
import { stampOf } from '#core/model/stamp'
import { EXAMPLE, readFolders } from './benchmarks'

export const caseOn = (laptop, key) => laptop.session().ledger.get(CASE, key)

/** Starts a case, numbered RO-FOUL-009, with the text and the gold of the example's first. */
export async function startCase(laptop) {
  const content = contentOfCase((await readFolders(EXAMPLE)).benchmark.cases[0])
  const key = randomKey()
  const started = {
    ...content,
    document: { ...content.document, case_id: 'RO-FOUL-009' },
    gold: { ...content.gold, answer: { ...content.gold.answer, gold_author_id: laptop.id } },
    details: { author: laptop.id },
  }
  await laptop.session().commit([change(CASE, key, started)])
  return key
}

export function revise(laptop, key, edit) {
  const content = structuredClone(caseOn(laptop, key))
  content.details.editors = [...new Set([...(content.details.editors ?? []), laptop.id])]
  return laptop.session().commit([change(CASE, key, edit(content) ?? content)])
}

export const addToHistory = (laptop, key, words) =>
  revise(laptop, key, (content) => void (content.document.recent_history += `\n\n${words}`))

export function sign(laptop, key, step, turn = 0) {
  const value = { step, turn, on: stampOf(caseOn(laptop, key)) }
  return laptop
    .session()
    .commit([noteChange(REVIEW_STEP, value, { author: laptop.id, about: key })])
}

export function comment(laptop, key, text) {
  const value = { field: 'plant_context', text, on: 'any' }
  return laptop.session().commit([noteChange(COMMENT, value, { author: laptop.id, about: key })])
}
