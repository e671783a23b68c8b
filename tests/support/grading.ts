import { findResponse } from '#core/features/grading/grading-item'
import { blankMarks } from '#core/features/grading/marks'
import { placedResponses } from '#core/features/grading/work'
import { assign } from '#core/journal/assignments'
import { MEMBER } from '#core/journal/members'
import { change } from '#core/journal/record'
import { packOf } from '#core/model/edition'
import { exampleHost } from './host'

/** Complete marks for a response. `fails` are rule ids, each taken as an omission. */
export function marksFor(pack, scores, { fails = [], why = 'Porque sí', ...rest } = {}) {
  return {
    ...blankMarks(),
    criteria: Object.fromEntries(
      pack.criteria.map(({ key }, at) => [key, { score: scores[at], justification: why }]),
    ),
    correctness: 1,
    fails: Object.fromEntries(
      fails.map((id) => [id, { triggered: true, justification: why, omission: true }]),
    ),
    ...rest,
  }
}

/** The example, with two more members who are only reviewers: R05 and R06. */
export async function gradingHost() {
  const laptop = await exampleHost()
  const { host, context } = laptop
  const session = () => context.session()
  for (const id of ['R05', 'R06']) await host.members.add({ id, roles: ['reviewer'] }, '')
  const responseOf = (key) => findResponse(session().benchmark(), key).response
  return {
    ...laptop,
    session,
    responseOf,
    scoringOf: (key, rater) =>
      responseOf(key).scorings.find(({ form }) => form.reviewer_id === rater),
    keyOf: (family, subject) =>
      placedResponses(session().benchmark().cases).find(
        ({ entry, response }) =>
          entry.document.case_id === `RO-${family}-001` &&
          response.provenance.subject_id === `example-${subject}`,
      ).response.key,
    assign: (responseKey, member, task = 'review') =>
      session().commit([assign({ responseKey, member, task })]),
    setRoles: (id, roles) => session().commit([change(MEMBER, id, { id, roles })]),
    pending: async () => (await host.grading.queue()).items.filter(({ done }) => !done),
    rows: async () => (await host.index.since({})).changed,
    async grade(key, scores, { task = 'review', ...options } = {}) {
      const { guide } = await host.grading.open(key, task)
      const marks = marksFor(
        packOf(session().benchmark(), findResponse(session().benchmark(), key).entry),
        scores,
        options,
      )
      await host.grading.submit({ key, task, marks, stamp: guide.stamp })
    },
  }
}

export const TOP = [2, 2, 2, 2, 2, 2]
export const refusal = (name) => ({ code: `review.${name}` })
