import { COMMENT, COMMENT_SETTLED } from '#core/features/authoring/comments'
import { EVIDENCE } from '#core/features/evidence/evidence'
import { feedbackOf, type FeedbackKind } from '#core/features/grading/feedback'
import { queueOf } from '#core/features/grading/queue'
import { FLAG, FLAG_ANSWER, FROZEN_REVIEW, PRACTICE } from '#core/features/grading/topics'
import { CASE, NOTE, SCORING } from '#core/journal/kinds'
import type { JournalRecord } from '#core/journal/record'
import type { Viewer } from '#core/journal/remembered'
import { countWhere } from '#core/lib/collections'
import type { Benchmark } from '#core/model/benchmark'
import { REVIEW_STEP } from '#core/model/review'
import { SAME_GOLD } from '#core/model/staleness'
import { isGradersCopy } from './lineage'
import type { NoteRecord } from './selection'

type Counted =
  'cases' | 'scorings' | 'flags' | 'flagAnswers' | 'comments' | 'signatures' | 'evidence' | 'notes'
/** What only the member who opens a packet can count. `corrected` are cases that they grade. */
type ForThem = FeedbackKind | 'rechecks' | 'corrected'

/** What a packet brings, as its reader would name it. `notes` are those with no name of their own. */
export type Tally = Record<Counted | 'tasks', number> & Partial<Record<ForThem, number>>

const BY_TOPIC = new Map<string | undefined, Counted | 'unsaid'>([
  [PRACTICE.name, 'scorings'],
  [FLAG.name, 'flags'],
  [FLAG_ANSWER.name, 'flagAnswers'],
  [COMMENT.name, 'comments'],
  [COMMENT_SETTLED.name, 'comments'],
  [REVIEW_STEP.name, 'signatures'],
  [SAME_GOLD.name, 'unsaid'],
  [FROZEN_REVIEW.name, 'unsaid'],
])

/** Counts things, however many revisions each has. */
export function tallyOf(records: JournalRecord[]): Tally {
  const things = new Map<string, Counted | 'unsaid'>()
  for (const { kind, key, body } of records as NoteRecord[]) {
    const name = `${kind} ${key}`
    if (kind === CASE.name) things.set(name, 'cases')
    else if (kind === SCORING.name) things.set(name, 'scorings')
    else if (kind === EVIDENCE.name) things.set(name, 'evidence')
    else if (kind === NOTE.name && (body || !things.has(name)))
      things.set(name, BY_TOPIC.get(body?.topic) ?? 'notes')
  }
  const count = (what: Counted) => countWhere(things.values(), (one) => one === what)
  return {
    tasks: 0,
    cases: count('cases'),
    scorings: count('scorings'),
    flags: count('flags'),
    flagAnswers: count('flagAnswers'),
    comments: count('comments'),
    signatures: count('signatures'),
    evidence: count('evidence'),
    notes: count('notes'),
  }
}

type Arrived = { tally: Tally; records: JournalRecord[] }

/** Call it before a packet is taken in, and its result afterwards, to count what is new for a member. */
export function tallyFor(benchmark: () => Benchmark, viewer: Viewer): (arrived: Arrived) => Tally {
  const cases = new Set(benchmark().cases.map(({ key }) => key))
  const queued = new Map(queueOf(benchmark(), viewer).map((item) => [item.key, item]))
  const told = new Set(feedbackOf(benchmark(), viewer).map(({ id }) => id))
  return ({ tally, records }) => {
    const back = queueOf(benchmark(), viewer).filter(
      ({ key, recheck }) => recheck && !queued.get(key)?.recheck,
    )
    const news = feedbackOf(benchmark(), viewer).filter(({ id }) => !told.has(id))
    const count = (what: FeedbackKind) => countWhere(news, ({ kind }) => kind === what)
    const corrected = countWhere(records, (one) => isGradersCopy(one) && cases.has(one.key))
    return {
      ...tally,
      tasks: Math.max(0, tally.tasks - countWhere(back, ({ key }) => !queued.has(key))),
      cases: tally.cases - corrected,
      flagAnswers: Math.max(0, tally.flagAnswers - count('answers')),
      corrected,
      rechecks: back.length,
      answers: count('answers'),
      rulings: count('rulings'),
      references: count('references'),
    }
  }
}
