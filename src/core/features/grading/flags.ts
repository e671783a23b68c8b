import { withExamples } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import { notesOn } from '#core/model/notes'
import { FLAG_KINDS, type Flag, type FlagAnswer } from './review.schema'
import { FLAG, FLAG_ANSWER } from './topics'
import { placedWork } from './work'

export interface RaisedFlag extends Flag {
  key: string
  author: string
  at: string
  answer?: FlagAnswer & { author: string; at: string }
}

export function flagsOn(response: BenchmarkResponse): RaisedFlag[] {
  if (response.notes.length === 0) return []
  const answers = notesOn(response, FLAG_ANSWER)
  return notesOn(response, FLAG).map(({ key, author, at, value }) => {
    const last = answers.findLast((note) => note.value.flag === key)
    const answer = last && { ...last.value, author: last.author, at: last.at }
    return { ...value, key, author, at, answer }
  })
}

/** A case may not be released while it has any. */
export function unansweredFlags(entry: BenchmarkCase): RaisedFlag[] {
  return withExamples(entry)
    .flatMap(flagsOn)
    .filter(({ answer }) => !answer)
}

export interface ListedFlag extends RaisedFlag {
  responseKey: string
  caseId: string
}

/** Unanswered first, and among those the unsafe ones. */
export function flagList(cases: BenchmarkCase[]): ListedFlag[] {
  return placedWork(cases)
    .flatMap(({ entry, response }) =>
      flagsOn(response).map((flag) => ({
        ...flag,
        responseKey: response.key,
        caseId: entry.document.case_id,
      })),
    )
    .sort(
      (a, b) =>
        Number(!!a.answer) - Number(!!b.answer) ||
        FLAG_KINDS.indexOf(a.kind) - FLAG_KINDS.indexOf(b.kind),
    )
}
