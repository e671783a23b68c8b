import { answerTo } from '#core/features/grading/feedback'
import { mapAnswer, maskOf } from '#core/features/grading/mask'
import type { FlagAnswer } from '#core/features/grading/review.schema'
import { FLAG_ANSWER } from '#core/features/grading/topics'
import { raterId } from '#core/features/grading/work'
import type { Ledger } from '#core/journal/ledger'
import { COMMITTEE } from '#core/journal/links'
import type { JournalRecord } from '#core/journal/record'
import { isRecord } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import type { Benchmark } from '#core/model/benchmark'
import { latestPack, packOf } from '#core/model/edition'
import { IDEAL } from '#core/model/ideal'
import { loadAnswer } from '#core/model/long-text'
import type { Member } from '#core/model/member.schema'
import type { Answer } from '#core/model/response.schema'
import { isLate, roleOf, standingRulings } from '#core/model/rulings'
import type { ScoringContent } from '#core/model/scoring.schema'
import {
  ownScoring,
  scoredFields,
  scoringToArbitrate,
  scoringToCompare,
  scoringToRecheck,
  type Cleaning,
} from './allowed-fields'
import { travelling } from './lineage'
import type { Desk, WorkItem } from './packet.schema'
import type { Redaction } from './redaction'
import {
  othersScorings,
  promptsFor,
  type NoteRecord,
  type ScoringRecord,
  type Selection,
} from './selection'

/** A member whom the committee writes to. */
interface Recipient {
  member: Member
  redaction: Redaction
}

/** A workspace that holds only tasks is never the committee's. */
function remoteRolesOf({ roles }: Member): Desk['roles'] {
  const others = roles.filter((role) => role !== 'committee')
  return others.length ? others : ['reviewer']
}

/** Cases come first, since whether a note may be taken in depends on its case. */
export function composeRecords(
  ledger: Ledger,
  benchmark: Benchmark,
  { casesToReview, casesToGrade, scorings, notes, evidence }: Selection,
  to?: Recipient,
): JournalRecord[] {
  const groups: JournalRecord[][] = [
    casesToReview.map((record) => travelling(ledger, record, 'review')),
    casesToGrade.map((record) => travelling(ledger, record, 'grade')),
    scorings.map((record) => travellingScoring(record, benchmark, to)),
    notes.map((record) => withMaskedAnswer(to ? withoutNames(record, to) : record, benchmark)),
    [...evidence],
  ]
  return groups.flatMap((records) => records.sort((a, b) => compareText(a.key, b.key)))
}

function travellingScoring(record: ScoringRecord, benchmark: Benchmark, to?: Recipient) {
  const { body } = record
  if (!body) return record
  const { responseKey } = body
  const scoring =
    to && record.author !== to.member.id
      ? scoringToRecheck(body, responseKey, cleaningFor(benchmark, to.redaction, responseKey))
      : body
  const sent = ownScoring(to?.redaction.sent(responseKey, scoring) ?? scoring)
  return { ...record, body: { responseKey, ...sent } }
}

function cleaningFor(benchmark: Benchmark, redaction: Redaction, responseKey: string): Cleaning {
  const cut = redaction.cutter(responseKey)
  return { cut, mask: (text) => cut(maskOf(benchmark).text(text)) }
}

/** Responses go in the order of their keys, which tell nothing of their models. */
export function composeDesk(
  benchmark: Benchmark,
  { member, redaction }: Recipient,
  { duties }: Selection,
): Desk {
  const mask = maskOf(benchmark)
  const work = duties.map((duty): WorkItem => {
    const { entry, response, task, withdrawn } = duty
    const pack = packOf(benchmark, entry)
    const cleaning = cleaningFor(benchmark, redaction, response.key)
    const answer = mapAnswer(mask(scoredFields(pack, loadAnswer(response))), cleaning.cut)
    const item = { responseKey: response.key, caseKey: entry.key, task, answer, withdrawn }
    if (task !== 'arbitrate') {
      const theirs = answerTo(pack, duty, member.id, task)
      if (!theirs) return item
      const rater = raterId(COMMITTEE, task === 'review' ? 'arbitrate' : 'review')
      const shown = scoringToCompare(theirs, rater, cleaning)
      return { ...item, reviews: [redaction.sent(response.key, shown)] }
    }
    if (withdrawn && !duty.done) return item
    const rulings = standingRulings(response)
    const late = (one: ScoringContent) => roleOf(one) === 'reviewer' && isLate(one, rulings)
    const reviews = othersScorings(duty, member)
      .map((scoring, place) => scoringToArbitrate(scoring, place, cleaning.mask, late))
      .map((scoring) => redaction.sent(response.key, scoring))
    return { ...item, reviews }
  })
  return {
    pack: latestPack(benchmark),
    editions: benchmark.editions.map(({ version, pack }) => ({ version, pack })),
    prompts: promptsFor(benchmark, member),
    roles: remoteRolesOf(member),
    families: member.families,
    work: work.sort((a, b) => compareText(a.responseKey, b.responseKey)),
  }
}

/** Others' comments, remarks and answers may name the plant. A member's own words go back whole. */
function withoutNames(record: NoteRecord, { member, redaction }: Recipient): NoteRecord {
  const { body } = record
  if (!body || record.author === member.id || !isRecord(body.value)) return record
  const cut = redaction.cutter(body.about ?? '')
  const value = { ...body.value }
  for (const field of ['text', 'remark'])
    if (typeof value[field] === 'string') value[field] = cut(value[field])
  if (body.topic === IDEAL.name) value.answer = mapAnswer(value.answer as Answer, cut)
  return { ...record, body: { ...body, value } }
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
