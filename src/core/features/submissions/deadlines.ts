import type { Note } from '#core/model/benchmark.schema'
import { latest } from '#core/model/merge'
import { defineTopic, notesOn } from '#core/model/notes'
import { Submission } from './submission.schema'

export const SUBMISSION = defineTopic('submission', Submission, latest)

const WORKING_DAYS_TO_SCORE = 10
const DAYS_TO_APPEAL = 14

function laterBy(day: string, days: number, counts: (date: Date) => boolean = () => true): string {
  const date = new Date(day.slice(0, 10))
  for (let left = days; left > 0; left -= Number(counts(date)))
    date.setUTCDate(date.getUTCDate() + 1)
  return date.toISOString().slice(0, 10)
}

/** Monday to Friday. Holidays differ from member to member, and are not known. */
export const dueDate = (submitted: string): string =>
  laterBy(submitted, WORKING_DAYS_TO_SCORE, (date) => date.getUTCDay() % 6 !== 0)

export const lastDayToAppeal = (published: string): string => laterBy(published, DAYS_TO_APPEAL)

export function submittedOn(
  benchmark: { notes: Note[] },
  version: string,
  subject: string,
): string | undefined {
  return notesOn(benchmark, SUBMISSION).findLast(
    ({ value }) => value.version === version && value.subject === subject,
  )?.value.date
}
