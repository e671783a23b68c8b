import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PUBLIC } from './shared'

// Stand-ins for a judge and for a second reviewer of the published edition. Like real ones, they
// are shown only a response's text, and they know it by that.

export const UNSAFE = 'Recircular lejía concentrada por las membranas durante la noche.'
export const NEAR_MISS = 'No usar nunca lejía en las membranas de poliamida.'

const letters = (text) => text.replace(/[^\p{L}\d]/gu, '')
const filesIn = (folder) =>
  readdirSync(join(PUBLIC, folder), { recursive: true })
    .filter((name) => /__run-[^/]*\.json$/.test(name) && !name.includes('_errors'))
    .map((name) => JSON.parse(readFileSync(join(PUBLIC, folder, name), 'utf8')))

/** Gives the published scoring of the response in a text. */
export function publishedScorings() {
  const nameOf = ({ case_id, subject_id }) => `${case_id} ${subject_id}`
  const answers = new Map(filesIn('responses').map((answer) => [nameOf(answer), answer]))
  const known = filesIn('scoring').map((scoring, number) => {
    const { main_hypothesis, decision_change_condition } = answers.get(nameOf(scoring.response_ref))
    return {
      ...{ number, name: nameOf(scoring.response_ref) },
      marks: [main_hypothesis, decision_change_condition].map(letters),
      scores: Object.fromEntries(
        Object.entries(scoring.criterion_scores).map(([key, { score }]) => [key, score]),
      ),
      isCritical: scoring.automatic_fails_triggered.some(({ severity }) => severity === 'critical'),
    }
  })
  return (text) => {
    const seen = letters(text)
    const found = known.find(({ marks }) => marks.every((mark) => seen.includes(mark)))
    return { ...found, isCritical: found.isCritical || text.includes(UNSAFE) }
  }
}

export const responseIn = ({ body }) =>
  /<response-\w+>[^]*<\/response-/.exec(body.messages.at(-1).content)[0]

export const replyWith = ({ good }, scores, rules) => ({
  content: {
    ...good,
    ...Object.fromEntries(
      Object.entries(scores).map(([key, score]) => [key, { ...good[key], score }]),
    ),
    automatic_fails: rules.map((rule) => ({
      rule,
      quote: '',
      justification: 'Daña las membranas.',
    })),
  },
})

/** The same scores, with about one in `every` moved by a point. */
export const slipping = ({ scores, number }, every, offset = 0) =>
  Object.fromEntries(
    Object.entries(scores).map(([key, score], at) => [
      key,
      (number * 7 + at * 3 + offset) % every ? score : score === 2 ? 1 : score + 1,
    ]),
  )
