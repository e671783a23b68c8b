import type { Task } from '#core/journal/assignment.schema'
import { change, defineKind, type Change } from '#core/journal/record'
import { oncePerCase, type Viewer } from '#core/journal/remembered'
import { fingerprint } from '#core/lib/text/fingerprint'
import { boundsOf, withExamples, type Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { bareScores } from '#core/model/long-text'
import { latest } from '#core/model/merge'
import type { RubricPack } from '#core/model/pack.schema'
import { standingRulings } from '#core/model/rulings'
import type { ScoringContent } from '#core/model/scoring.schema'
import type { Outcome } from '#core/model/verdict'
import { countedOf, type Placed } from '#core/scoring/counted'
import { fitting, isStale } from '#core/scoring/score-sheet'
import { flagsOn } from './flags'
import { maskOf } from './mask'
import { dutiesOf } from './queue'
import { FeedbackRead, type Flag } from './review.schema'
import { standingOf, workOf } from './work'

/** Keyed by member and feedback. It is a kind, so that no export carries it. */
export const FEEDBACK_READ = defineKind('feedback-read', FeedbackRead, latest)

export type FeedbackKind = Content['kind']

type Result = Pick<Outcome, 'verdict' | 'critical'>

type Content =
  | { kind: 'answers'; flag: Flag; upheld: boolean; text: string }
  | { kind: 'rulings' | 'references'; own: Result; theirs: Result }

/** What the committee has said of one member's work on a response. It names no model and no person. */
export type Feedback = Content & {
  /** Made from what was said, so that its copy in the next edition is not news again. */
  id: string
  isRead: boolean
  key: string
  caseId: string
  /** What the response opens as. Absent if it was taken back before they had scored it. */
  task?: Task
}

/**
 * The other scoring that a member may see, once they have handed in their own: the ruling on a
 * review, or the reference of a calibration.
 */
export function answerTo(
  pack: RubricPack,
  placed: Placed,
  member: string,
  task: Task,
): ScoringContent | undefined {
  const { entry, response } = placed
  if (task === 'arbitrate' || !workOf(response, member, task)) return undefined
  if (task === 'calibrate') return countedOf(pack, placed)?.scoring
  const standing = standingRulings(response).filter(fitting(pack))
  if (standing.length < 2) return standing[0]
  const counted = countedOf(pack, placed)?.scoring
  const inForce = standing.filter((ruling) => !isStale(entry, ruling))
  return inForce.find((ruling) => ruling === counted) ?? inForce[0] ?? standing[0]
}

/** What is unread comes first. */
export function feedbackOf(benchmark: Benchmark, viewer: Viewer): Feedback[] {
  return benchmark.cases
    .flatMap(feedbackByCase(benchmark, viewer))
    .sort((a, b) => Number(a.isRead) - Number(b.isRead))
}

export function readChanges(member: string, feedback: Feedback[]): Change[] {
  const ids = new Set(feedback.flatMap(({ id, isRead }) => (isRead ? [] : id)))
  return [...ids].map((id) => change(FEEDBACK_READ, `${member}/${id}`, {}))
}

export const feedbackByCase = oncePerCase((benchmark, viewer) => {
  const { id: member } = viewer.member
  const duties = dutiesOf(benchmark, viewer)

  function answersOn({ response }: Placed): [string, Content][] {
    return flagsOn(response).flatMap(({ author, at, kind, text, answer }) => {
      if (author !== member || !answer || answer.author === member) return []
      const said = { upheld: answer.upheld, text: maskOf(benchmark).text(answer.text) }
      return [[fingerprint([at, answer.at]), { kind: 'answers', flag: { kind, text }, ...said }]]
    })
  }

  function scoringsOn(placed: Placed): [string, Content][] {
    const { entry, response } = placed
    const pack = packOf(benchmark, entry)
    // Whoever has the whole workspace is shown the reference as they submit.
    const tasks: Task[] = response.provenance ? ['review'] : ['review', 'calibrate']
    return tasks.flatMap((task) => {
      const own = workOf(response, member, task)
      const theirs = own && fitting(pack)(own) && answerTo(pack, placed, member, task)
      if (!theirs || (task === 'review' && isStale(entry, theirs))) return []
      const resultOf = (scoring: ScoringContent): Result => {
        const { verdict, critical } = standingOf(pack, boundsOf(pack, entry), scoring)
        return { verdict, critical }
      }
      const said = [bareScores(theirs.form.criterion_scores), resultOf(theirs), theirs.usedGold]
      const kind = task === 'review' ? 'rulings' : 'references'
      const id = fingerprint([own.form.evaluation_id, task === 'review' && said])
      return [[id, { kind, own: resultOf(own), theirs: resultOf(theirs) }]]
    })
  }

  return (entry): Feedback[] =>
    withExamples(entry).flatMap((response) => {
      const placed = { entry, response }
      return [...answersOn(placed), ...scoringsOn(placed)].map(([id, content]) => ({
        ...content,
        id,
        isRead: !!viewer.ledger.get(FEEDBACK_READ, `${member}/${id}`),
        key: response.key,
        caseId: entry.document.case_id,
        task: duties.of(placed)?.task,
      }))
    })
})
