import { attacherOf, EVIDENCE, EVIDENCE_FILE, storedBytes } from '#core/features/evidence/evidence'
import type { Evidence } from '#core/features/evidence/evidence.schema'
import { conflictTest } from '#core/features/grading/assignment/eligibility'
import { responsesByKey } from '#core/features/grading/assignment/workload'
import { PRACTICE } from '#core/features/grading/topics'
import { raterId } from '#core/features/grading/work'
import { lastTaskOf } from '#core/journal/assignments'
import { partsOf } from '#core/journal/doubles'
import { frozenIn } from '#core/journal/frozen'
import { wasGoldReviewer } from '#core/journal/gold-reviews'
import { CASE, NOTE, SCORING } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { hasRole } from '#core/journal/members'
import type { JournalRecord } from '#core/journal/record'
import { LIMITS } from '#core/lib/formats/limits'
import { conforms } from '#core/lib/schema/validate'
import type { Phrase } from '#core/lib/text/message'
import { scoringKey, type Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { scoringFaults } from '#core/model/faults'
import type { Member } from '#core/model/member.schema'
import { hasHandIn, REVIEW_STEP, reviewOf } from '#core/model/review'
import type { ReviewStep } from '#core/model/review.schema'
import type { ScoringContent } from '#core/model/scoring.schema'
import type { CaseRecord } from './lineage'
import { refusalPhrases as phrases } from './packets.phrases'
import type { NoteRecord, ScoringRecord } from './selection'
import { CASE_TOPICS, RESPONSE_TOPICS, topicIn } from './topics'

/**
 * What the committee takes from one member. The answers rest on what the committee has decided,
 * and not on which packets came before, so that their order does not matter.
 */
export class Admission {
  private readonly inConflict: ReturnType<typeof conflictTest>
  /** The cases that this packet is the first to bring. */
  private readonly started = new Set<string>()
  /** The files that this packet's evidence names. */
  private readonly named = new Set<string>()

  constructor(
    private readonly ledger: Ledger,
    private readonly benchmark: Benchmark,
    private readonly sender: Member,
  ) {
    this.inConflict = conflictTest(benchmark)
  }

  /** Why a well-formed record is left out, if it is. */
  objectionTo(record: JournalRecord): Phrase | undefined {
    if (record.author !== this.sender.id) return phrases.notTheirs
    if (record.kind === CASE.name) return this.toCase(record as CaseRecord)
    if (record.kind === SCORING.name) return this.toScoring(record as ScoringRecord)
    if (record.kind === EVIDENCE.name) return this.toEvidence(record as JournalRecord<Evidence>)
    if (record.kind === EVIDENCE_FILE.name)
      return this.toFile(record as JournalRecord<{ data: string }>)
    return this.toNote(record as NoteRecord)
  }

  private toEvidence({ key, body }: JournalRecord<Evidence>) {
    const { ledger, sender } = this
    if (!hasRole(sender, 'author')) return phrases.noRole
    if ((attacherOf(ledger, key) ?? sender.id) !== sender.id) return phrases.notTheirs
    if (!body) return undefined
    const objection = this.toCaseNote(body.caseKey)
    if (!objection) this.named.add(body.file)
    return objection
  }

  private toFile({ key, body }: JournalRecord<{ data: string }>) {
    const { ledger, sender } = this
    if (!body || storedBytes(body.data) > LIMITS.evidenceBytes) return phrases.unusable
    const isNamed =
      this.named.has(key) ||
      ledger
        .all(EVIDENCE)
        .some(([it, { file }]) => file === key && attacherOf(ledger, it) === sender.id)
    return isNamed && !ledger.get(EVIDENCE_FILE, key) ? undefined : phrases.notTheirs
  }

  private toCase({ key, body }: CaseRecord) {
    const { id } = this.sender
    if (!hasRole(this.sender, 'author')) return phrases.noRole
    const held = this.ledger.last(CASE, key)
    if (!held) {
      if (body && body.details.author !== id) return phrases.notTheirs
      this.started.add(key)
      return undefined
    }
    const isAuthor = held.details.author === id
    // A reviewer who edits must be named among the editors, or could approve their own words.
    const isEditor = !!body && wasGoldReviewer(this.ledger, key, id) && hasHandIn(body, id)
    if (!isAuthor && !isEditor) return phrases.notTheirCase
    if (body && body.details.author !== held.details.author) return phrases.notTheirs
    const entry = this.benchmark.cases.find((other) => other.key === key)
    if (entry && reviewOf(entry).state === 'frozen') return phrases.frozen
    return !body && entry?.responses.length ? phrases.answered : undefined
  }

  private toScoring({ key, body }: ScoringRecord) {
    if (!body) return phrases.unusable
    if (frozenIn(this.ledger, key)) return phrases.frozen
    const task = lastTaskOf(this.ledger, body.responseKey, this.sender.id)
    if (!task || task === 'calibrate') return phrases.notAssigned
    const rater = raterId(this.sender.id, task)
    if (key !== scoringKey(body.responseKey, rater)) return phrases.notAssigned
    return this.toWorkOn(body.responseKey) ?? this.toForm(body.responseKey, body, rater)
  }

  private toNote({ key, body }: NoteRecord) {
    const { id } = this.sender
    const authors = [body, this.ledger.last(NOTE, key)].map((note) => note?.author ?? id)
    if (authors.some((author) => author !== id)) return phrases.notTheirs
    const { about = '', topic: name, value } = body ?? this.ledger.last(NOTE, key) ?? {}
    if (name === undefined) return undefined
    const topic = topicIn([...CASE_TOPICS, ...RESPONSE_TOPICS], name)
    if (!topic || !conforms(topic.schema, value)) return phrases.unusable
    if (CASE_TOPICS.includes(topic))
      return this.toCaseNote(about, topic === REVIEW_STEP ? (value as ReviewStep) : undefined)

    const task = lastTaskOf(this.ledger, about, id)
    if (!task || (topic === PRACTICE && task !== 'calibrate')) return phrases.notAssigned
    const practice = topic === PRACTICE ? (value as ScoringContent) : undefined
    return this.toWorkOn(about) ?? (practice && this.toForm(about, practice, id))
  }

  private toCaseNote(caseKey: string, signature?: ReviewStep) {
    const { id } = this.sender
    if (signature?.step === 'frozen') return phrases.noRole
    if (wasGoldReviewer(this.ledger, caseKey, id)) return undefined
    const isAuthor =
      this.started.has(caseKey) || this.ledger.last(CASE, caseKey)?.details.author === id
    return isAuthor && (!signature || signature.step === 'submitted')
      ? undefined
      : phrases.notTheirCase
  }

  private toWorkOn(responseKey: string) {
    if (!hasRole(this.sender, 'reviewer')) return phrases.noRole
    const all = responsesByKey(this.benchmark)
    const placed =
      all.get(responseKey) ??
      [...all.values()].find(({ response }) =>
        partsOf(response).some(({ key }) => key === responseKey),
      )
    if (!placed) return phrases.notAssigned
    return this.inConflict(this.sender, placed.entry, placed.response)
      ? phrases.conflict
      : undefined
  }

  private toForm(responseKey: string, { form, byJudge }: ScoringContent, rater: string) {
    if (byJudge || form.reviewer_id !== rater) return phrases.notTheirs
    const version = responsesByKey(this.benchmark).get(responseKey)?.entry.version ?? ''
    return scoringFaults(packOf(this.benchmark, { version }), form).length
      ? phrases.otherRubric
      : undefined
  }
}
