import type { Benchmark } from '#core/benchmark/benchmark'
import { isLate, roleOf, standingRulings } from '#core/benchmark/rulings'
import type { ScoringContent } from '#core/benchmark/scoring.schema'
import { maskOf } from '#core/review/mask'
import type { FlagAnswer } from '#core/review/review.schema'
import { FLAG_ANSWER } from '#core/review/topics'
import type { Member } from '#core/team/member.schema'
import { compareText } from '#core/text/fold'
import type { Ledger } from '#core/workspace/ledger'
import type { JournalRecord } from '#core/workspace/record'
import { ownScoring, scoredFields, scoringToArbitrate } from './allowed-fields'
import { travelling } from './lineage'
import type { Desk, WorkItem } from './packet.schema'
import { othersScorings, type NoteRecord, type Selection } from './selection'

export function remoteRolesOf({ roles }: Member): Desk['roles'] {
  return roles.filter((role) => role !== 'committee')
}

/** Cases come first, since whether a note may be taken in depends on its case. */
export function composeRecords(
  ledger: Ledger,
  benchmark: Benchmark,
  { casesToReview, casesToGrade, scorings, notes }: Selection,
): JournalRecord[] {
  const groups: JournalRecord[][] = [
    casesToReview.map((record) => travelling(ledger, record, 'review')),
    casesToGrade.map((record) => travelling(ledger, record, 'grade')),
    scorings.map(({ body, ...record }) => ({
      ...record,
      body: body && { responseKey: body.responseKey, ...ownScoring(body) },
    })),
    notes.map((record) => withMaskedAnswer(record, benchmark)),
  ]
  return groups.flatMap((records) => records.sort((a, b) => compareText(a.key, b.key)))
}

/** Responses go in the order of their keys, which are random. */
export function composeDesk(benchmark: Benchmark, member: Member, { duties }: Selection): Desk {
  const { pack } = benchmark
  const mask = maskOf(benchmark)
  const work = duties.map(({ entry, response, task }): WorkItem => {
    const answer = mask(scoredFields(pack, response.answer))
    const item = { responseKey: response.key, caseKey: entry.key, task, answer }
    if (task !== 'arbitrate') return item
    const rulings = standingRulings(response)
    const late = (one: ScoringContent) => roleOf(one) === 'reviewer' && isLate(one, rulings)
    const reviews = othersScorings(response, member).map((scoring, place) =>
      scoringToArbitrate(scoring, place, mask.text, late),
    )
    return { ...item, reviews }
  })
  return {
    pack,
    roles: remoteRolesOf(member),
    families: member.families,
    work: work.sort((a, b) => compareText(a.responseKey, b.responseKey)),
  }
}

/** Whoever answers a flag knows the model, and may name it without thinking. */
function withMaskedAnswer(record: NoteRecord, benchmark: Benchmark): NoteRecord {
  const { body } = record
  if (body?.topic !== FLAG_ANSWER.name) return record
  const { flag, upheld, text } = body.value as FlagAnswer
  return {
    ...record,
    body: { ...body, value: { flag, upheld, text: maskOf(benchmark).text(text) } },
  }
}
