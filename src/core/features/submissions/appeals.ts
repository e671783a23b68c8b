import { conflictTest } from '#core/features/grading/assignment/eligibility'
import { correctedScoring } from '#core/features/grading/correction'
import { placedResponses, workOf } from '#core/features/grading/work'
import { noteChange, scoringChange } from '#core/journal/kinds'
import type { Change } from '#core/journal/record'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { failId } from '#core/model/cited'
import { packOf } from '#core/model/edition'
import { loadScores } from '#core/model/long-text'
import type { Member } from '#core/model/member.schema'
import { byPerson } from '#core/model/merge'
import { defineTopic, notesOn, type NoteOf } from '#core/model/notes'
import { scaleOf } from '#core/model/pack'
import { countedOf, type Placed } from '#core/scoring/counted'
import { Appeal, AppealDecision } from './submission.schema'
import { appealPhrases as phrases } from './submissions.phrases'

/** Both are on the response. */
export const APPEAL = defineTopic('appeal', Appeal, byPerson)
export const APPEAL_DECISION = defineTopic('appeal_decision', AppealDecision, byPerson)

export interface PlacedAppeal extends Placed {
  appeal: NoteOf<Appeal>
  /** Two laptops may each have made one. */
  decisions: NoteOf<AppealDecision>[]
}

export function appealsIn(cases: BenchmarkCase[]): PlacedAppeal[] {
  return placedResponses(cases).flatMap((placed) =>
    placed.response.notes.length
      ? notesOn(placed.response, APPEAL).map((appeal) => ({
          ...{ ...placed, appeal },
          decisions: notesOn(placed.response, APPEAL_DECISION).filter(
            ({ value }) => value.appeal === appeal.key,
          ),
        }))
      : [],
  )
}

export function mayDecide(
  benchmark: Benchmark,
  { entry, response }: Placed,
  member: Member,
): boolean {
  const hasScored =
    workOf(response, member.id, 'review') ?? workOf(response, member.id, 'arbitrate')
  return !hasScored && !conflictTest(benchmark)(member, entry, response)
}

/** An appeal is upheld when it changes a score or takes an automatic fail away. */
export interface Verdict {
  text: string
  /** By criterion key. */
  scores: Record<string, number>
  /** By `failId`. */
  dismissed: string[]
}

export function decisionChanges(
  benchmark: Benchmark,
  found: PlacedAppeal,
  member: Member,
  verdict: Verdict,
): Change[] {
  const pack = packOf(benchmark, found.entry)
  const counted = countedOf(pack, found)?.scoring
  const text = verdict.text.trim()
  if (!mayDecide(benchmark, found, member)) throw new Refusal(phrases.notYours)
  if (!counted) throw new Refusal(phrases.unscored)
  const before = loadScores(counted.form)
  const moved = pack.criteria.filter(
    ({ key }) => (verdict.scores[key] ?? before[key]?.score) !== before[key]?.score,
  )
  if (
    !text ||
    moved.some((criterion) => !scaleOf(criterion).includes(verdict.scores[criterion.key] ?? NaN))
  )
    throw new Refusal(phrases.noText)
  const dismissed = counted.form.automatic_fails_triggered
    .map(failId)
    .filter((id) => verdict.dismissed.includes(id))
  const isUpheld = moved.length + dismissed.length > 0
  const about = found.response.key
  const note = noteChange(
    APPEAL_DECISION,
    { appeal: found.appeal.key, isUpheld, text },
    { author: member.id, about },
  )
  if (!isUpheld) return [note]
  const scoring = correctedScoring(found, counted, member.id, {
    scores: Object.fromEntries(
      moved.map(({ key }) => [key, { score: verdict.scores[key] ?? 0, justification: text }]),
    ),
    dismissed: Object.fromEntries(dismissed.map((id) => [id, text])),
  })
  return [note, scoringChange(about, scoring)]
}
