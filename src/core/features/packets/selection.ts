import type { Static } from 'typebox'
import { attacherOf, EVIDENCE } from '#core/features/evidence/evidence'
import { conflictTest } from '#core/features/grading/assignment/eligibility'
import { dutiesOf, responsesByKey, type Duty } from '#core/features/grading/assignment/workload'
import { answerTo } from '#core/features/grading/feedback'
import { flagsOn } from '#core/features/grading/flags'
import { FLAG_ANSWER } from '#core/features/grading/topics'
import { raterId, workOf } from '#core/features/grading/work'
import { ASSIGNMENT, lastTaskOf } from '#core/journal/assignments'
import type { NoteBody, ScoringBody } from '#core/journal/bodies.schema'
import { EDITION } from '#core/journal/editions'
import { goldReviewerOf } from '#core/journal/gold-reviews'
import { CASE, NOTE, PACK, PACK_KEY, RESPONSE, SCORING } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { RECEIVED, SENT } from '#core/journal/links'
import { hasRole } from '#core/journal/members'
import type { JournalRecord } from '#core/journal/record'
import { groupBy } from '#core/lib/collections'
import { fingerprint } from '#core/lib/text/fingerprint'
import type { Message } from '#core/lib/text/message'
import { scoringKey, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkScoring } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import { promptFileOf } from '#core/model/edition-prompt'
import type { Member } from '#core/model/member.schema'
import { REVIEW_STEP } from '#core/model/review'
import { roleOf, substanceOf } from '#core/model/rulings'
import type { Placed } from '#core/scoring/counted'
import { replacedIn } from '#core/scoring/score-sheet'
import { cosmeticEdits, frozenReviews } from './grader-notes'
import type { HoldBack } from './hold-back'
import type { CaseRecord } from './lineage'
import { CASE_TOPICS, RESPONSE_TOPICS, topicIn } from './topics'

export type NoteRecord = JournalRecord<Static<typeof NoteBody>>
export type ScoringRecord = JournalRecord<Static<typeof ScoringBody>>

/** One that is `withdrawn` still goes for the work or the flag that the member has on it. */
type SentDuty = Duty & { withdrawn?: true }

/** Which things a packet would hold, as they stand in the journal. */
export interface Selection {
  casesToReview: CaseRecord[]
  casesToGrade: CaseRecord[]
  scorings: ScoringRecord[]
  notes: NoteRecord[]
  evidence: JournalRecord[]
  /** The keys of its files, which `filesDue` shares out among packets. */
  files: string[]
  duties: SentDuty[]
  heldBack: Message[]
  /** Changes when the recipient has something new to get. Empty if there is nothing at all. */
  digest: string
}

export class Selector {
  private readonly caseKeys = new Set<string>()
  private readonly notesAbout: Map<string | undefined, NoteRecord[]>
  private readonly evidenceOfCase: Map<string | undefined, JournalRecord[]>
  /** The keys of the assignments that have ever been taken back. */
  private readonly takenBack = new Set<string>()
  private duties?: Map<string, Duty[]>

  constructor(
    private readonly ledger: Ledger,
    private readonly benchmark: Benchmark,
    private readonly holdBack: HoldBack,
  ) {
    const notes: NoteRecord[] = []
    const evidence: JournalRecord[] = []
    for (const record of ledger.records()) {
      if (record.kind === EVIDENCE.name) evidence.push(record)
      if (record.kind === CASE.name) this.caseKeys.add(record.key)
      if (record.kind === ASSIGNMENT.name && !record.body) this.takenBack.add(record.key)
      if (record.kind === NOTE.name) notes.push(record as NoteRecord)
    }
    this.notesAbout = groupBy(notes, ({ key }) => ledger.last(NOTE, key)?.about)
    this.evidenceOfCase = groupBy(evidence, ({ key }) => ledger.last(EVIDENCE, key)?.caseKey)
  }

  /** In the committee's workspace: what one member's tasks need, and their own earlier work. */
  forMember(member: Member): Selection {
    const { ledger } = this
    const duties = this.dutiesOf(member)
    const graded = new Map(duties.map(({ entry }) => [entry.key, entry]))
    const selection = emptySelection()
    const sent = new Set<string>()

    for (const key of this.caseKeys) {
      const hands = [ledger.last(CASE, key)?.details.author, goldReviewerOf(ledger, key)]
      const isTheirs = hands.includes(member.id)
      if (!isTheirs && !graded.has(key)) continue
      const current = ledger.current(CASE, key)
      const heads = ledger.heads(CASE, key).filter(({ id }) => isTheirs || id === current?.id)
      const byOthers = heads.filter(({ author }) => author !== member.id)
      if (this.holds(selection, byOthers)) continue
      sent.add(key)
      selection[isTheirs ? 'casesToReview' : 'casesToGrade'].push(...heads)
      const entry = graded.get(key)
      if (entry && !isTheirs) selection.notes.push(...cosmeticEdits(entry))
      if (!isTheirs) continue
      selection.notes.push(...this.notes(key, CASE_TOPICS))
      const isReviewer = goldReviewerOf(ledger, key) === member.id
      this.addEvidence(
        selection,
        key,
        (it) => isReviewer || attacherOf(ledger, it.key) === member.id,
      )
    }

    selection.duties = duties.filter(({ entry }) => sent.has(entry.key))
    const sources = [ledger.current(PACK, PACK_KEY)?.id]
    for (const [version] of ledger.all(EDITION)) sources.push(ledger.current(EDITION, version)?.id)
    for (const { text } of promptsFor(this.benchmark, member)) sources.push(text)
    for (const duty of selection.duties) {
      const { entry, response, task, withdrawn } = duty
      const own = ledger.history(SCORING, scoringKey(response.key, raterId(member.id, task)))
      const flags = flagsOn(response).flatMap((flag) => (flag.author === member.id ? flag.key : []))
      const answers = this.notes(response.key, [FLAG_ANSWER]).filter(({ body }) =>
        flags.includes((body?.value as { flag?: string } | undefined)?.flag ?? ''),
      )
      selection.scorings.push(...(task === 'review' ? own : by(member, own)))
      selection.notes.push(...frozenReviews(ledger, duty, member.id))
      selection.notes.push(...by(member, this.notes(response.key, RESPONSE_TOPICS)), ...answers)
      sources.push(task, ledger.current(RESPONSE, response.key)?.id)
      if (withdrawn) sources.push('withdrawn')
      const theirs = answerTo(packOf(this.benchmark, entry), duty, member.id, task)
      if (theirs) sources.push(substanceOf(theirs), theirs.details?.amendedAt)
      if (task === 'arbitrate')
        for (const { key } of othersScorings(duty, member))
          sources.push(...idsOf(ledger.heads(SCORING, key)))
    }
    // Their own work goes back only to fill a new laptop, so it is no reason for a packet.
    const news = recordsIn(selection).filter(({ author }) => author !== member.id)
    const digest = fingerprint([member.roles, member.families, sources, idsOf(news)])
    return { ...selection, digest }
  }

  /** In a member's workspace: their own work. A case goes once it has been sent for review. */
  forCommittee(member: Member): Selection {
    const { ledger } = this
    const selection = emptySelection()
    for (const key of this.caseKeys) {
      const heads = by(member, ledger.heads(CASE, key))
      if (!this.notes(key, [REVIEW_STEP]).length || this.holds(selection, heads)) continue
      selection.casesToReview.push(...heads)
      if (!ledger.get(CASE, key)) continue
      selection.notes.push(...by(member, this.notes(key, CASE_TOPICS)))
      this.addEvidence(selection, key, ({ author }) => author === member.id)
    }
    for (const about of this.notesAbout.keys())
      if (about) selection.notes.push(...by(member, this.notes(about, RESPONSE_TOPICS)))
    // The reviews that an arbiter was sent are written here under the arbiter's name too.
    for (const record of by(member, [...ledger.records()]))
      if (record.kind === SCORING.name && isOwnScoringKey(record.key, member))
        selection.scorings.push(record as ScoringRecord)
    const ids = idsOf(recordsIn(selection))
    return { ...selection, digest: ids.length ? fingerprint(ids) : '' }
  }

  private dutiesOf(member: Member): SentDuty[] {
    const { ledger, benchmark } = this
    this.duties ??= groupBy(dutiesOf(benchmark, ledger), (duty) => duty.member)
    const assigned = this.duties.get(member.id) ?? []
    const isLive = ({ done, waiting }: Duty) => done || waiting
    const takenBack = [...this.takenBack].flatMap((key) => {
      const last = ledger.get(ASSIGNMENT, key) ? undefined : ledger.last(ASSIGNMENT, key)
      const placed = last?.member === member.id && responsesByKey(benchmark).get(last.responseKey)
      return placed ? { ...placed, ...last } : []
    })
    const inConflict = conflictTest(benchmark)
    const past = [...assigned.filter((duty) => !isLive(duty)), ...takenBack].flatMap((duty) => {
      const { entry, response, task } = duty
      if (!hasRole(member, 'reviewer') || inConflict(member, entry, response)) return []
      const done = !!workOf(response, member.id, task)
      const hasFlag = flagsOn(response).some(({ author }) => author === member.id)
      return done || hasFlag ? { ...duty, done, waiting: false, withdrawn: true as const } : []
    })
    return [...assigned.filter(isLive), ...past]
  }

  private notes(about: string, topics: typeof CASE_TOPICS) {
    return (this.notesAbout.get(about) ?? []).filter(({ key }) =>
      topicIn(topics, this.ledger.last(NOTE, key)?.topic ?? ''),
    )
  }

  private addEvidence(
    selection: Selection,
    caseKey: string,
    isSent: (record: JournalRecord) => boolean,
  ) {
    if (!this.ledger.get(CASE, caseKey)) return
    const records = (this.evidenceOfCase.get(caseKey) ?? []).filter(isSent)
    selection.evidence.push(...records)
    selection.files.push(
      ...records.flatMap(({ key }) => this.ledger.get(EVIDENCE, key)?.file ?? []),
    )
  }

  private holds(selection: Selection, heads: CaseRecord[]) {
    const [reason] = heads.flatMap(({ body }) => (body && this.holdBack(body)) ?? [])
    if (reason) selection.heldBack.push(reason)
    return !!reason
  }
}

/** Whether a new record may change what a member is sent. Most are work on others' responses. */
export function mayConcern(ledger: Ledger, member: string, record: JournalRecord): boolean {
  if (record.kind === SENT.name || record.kind === RECEIVED.name) return false
  const about =
    record.kind === SCORING.name
      ? (record as ScoringRecord).body?.responseKey
      : record.kind === NOTE.name && (record as NoteRecord).body?.about
  return !about || !ledger.get(RESPONSE, about) || !!lastTaskOf(ledger, about, member)
}

/** What an arbiter is sent: the reviews in the order of submission, then others' rulings. */
export function othersScorings({ entry, response }: Placed, member: Member): BenchmarkScoring[] {
  const isRuling = (scoring: BenchmarkScoring) => Number(roleOf(scoring) === 'arbiter')
  const submitted = ({ form }: BenchmarkScoring) => Date.parse(form.scoring_timestamp_utc)
  const replaced = replacedIn(entry, response)
  return response.scorings
    .filter((one) => !one.byJudge && !isOwnScoringKey(one.key, member) && !replaced.includes(one))
    .sort((a, b) => isRuling(a) - isRuling(b) || submitted(a) - submitted(b))
}

export function recordsIn(selection: Selection): JournalRecord[] {
  const { casesToReview, casesToGrade, scorings, notes, evidence } = selection
  return [...casesToReview, ...casesToGrade, ...scorings, ...notes, ...evidence]
}

export function isOwnScoringKey(key: string, { id }: Pick<Member, 'id'>): boolean {
  return [id, raterId(id, 'arbitrate')].some((rater) => key.endsWith(scoringKey('', rater)))
}

function by<Entry extends JournalRecord>(member: Member, records: Entry[]) {
  return records.filter(({ author }) => author === member.id)
}

function idsOf(records: JournalRecord[]) {
  return records.map(({ id }) => id).sort()
}

function emptySelection(): Selection {
  const lists = { casesToReview: [], casesToGrade: [], scorings: [], notes: [], duties: [] }
  return { ...lists, evidence: [], files: [], heldBack: [], digest: '' }
}

/** An author's editor shows what a model would be sent. */
export function promptsFor(
  benchmark: Benchmark,
  { roles }: Member,
): { version: string; text: string }[] {
  return (roles.includes('author') ? benchmark.editions : []).flatMap(({ version }) => {
    const file = promptFileOf(benchmark, version)
    return file ? { version, text: file.text } : []
  })
}
