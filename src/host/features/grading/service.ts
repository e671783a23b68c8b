import { successionChanges } from '#core/features/grading/assignment/handover'
import { responsesByKey } from '#core/features/grading/assignment/workload'
import { disputesOf, type Dispute } from '#core/features/grading/disputes'
import { dossierOf } from '#core/features/grading/dossier'
import { feedbackOf, readChanges } from '#core/features/grading/feedback'
import { flagList } from '#core/features/grading/flags'
import { findResponse, gradingItemOf } from '#core/features/grading/grading-item'
import { reviewPhrases as phrases } from '#core/features/grading/grading.phrases'
import { queueOf } from '#core/features/grading/queue'
import { recentReasons } from '#core/features/grading/recent'
import { submissionChange } from '#core/features/grading/submit'
import { keptOverview } from '#core/features/grading/team/overview'
import { FLAG, FLAG_ANSWER } from '#core/features/grading/topics'
import { isHiddenFrom } from '#core/features/grading/visibility'
import { withheldFrom } from '#core/features/grading/withheld'
import { workOf } from '#core/features/grading/work'
import type { Task } from '#core/journal/assignment.schema'
import { NOTE } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { hasSeenScorings, SCORINGS_SEEN } from '#core/model/review-notes'
import type { GradingApi } from '#host/contract/grading'
import type { HostContext } from '#host/storage/context'
import type { Session } from '#host/storage/session'
import { unsubmittedAmendments } from './amendments'
import { lookAtWithheld } from './looking'

export function gradingService(context: HostContext): GradingApi {
  const grader = () => context.session('reviewer', 'committee')
  const gradingItem = (session: Session, key: string, task: Task) =>
    gradingItemOf(session.benchmark(), session, key, task)

  return {
    async queue(version) {
      const session = grader()
      const benchmark = within(session.benchmark(), version)
      return {
        items: queueOf(benchmark, session),
        recent: recentReasons(benchmark, session),
      }
    },

    async feedback(version) {
      const session = grader()
      return feedbackOf(within(session.benchmark(), version), session)
    },

    async markRead(ids) {
      const session = grader()
      const read = feedbackOf(session.benchmark(), session).filter(({ id }) => ids.includes(id))
      await session.commit(readChanges(session.member.id, read))
    },

    amendments: async () => unsubmittedAmendments(grader()),
    open: async (key, task) => gradingItem(grader(), key, task),

    async submit(submission) {
      const session = grader()
      const [benchmark, { id }] = [session.benchmark(), session.member]
      const taken = { responseKey: submission.key, task: submission.task, member: id }
      await session.commit([
        submissionChange(benchmark, session, submission),
        ...successionChanges(benchmark, session.ledger, id, [taken], 'abandoned'),
      ])
    },

    async raiseFlag(key, task, { kind, text }) {
      const session = grader()
      const about = gradingItem(session, key, task).key
      await session.note(FLAG, { kind, text: explained(text) }, about)
      return gradingItem(session, key, task).flags
    },

    async withdrawFlag(key, task, flagKey) {
      const session = grader()
      const flag = gradingItem(session, key, task).flags.find((own) => own.key === flagKey)
      if (!flag || flag.answer) throw new Refusal(phrases.noSuchFlag)
      await session.commit([change(NOTE, flagKey, null)])
      return gradingItem(session, key, task).flags
    },

    look: async (at) => lookAtWithheld(context.session('committee'), at),

    async disputes(filter) {
      const session = context.session('committee')
      const all = disputesOf(within(session.benchmark(), filter?.version), session)
      if (!filter) return all
      const sought = filter.text.trim().toUpperCase()
      const idsIn = ({ caseId, reviews, ruling, reopened, arbiter = '' }: Dispute) =>
        [
          caseId,
          arbiter,
          ruling?.rater,
          ...[...reviews, ...(reopened?.rulings ?? [])].map(({ rater }) => rater),
        ]
          .join(' ')
          .toUpperCase()
      return all
        .filter((dispute) => !sought || idsIn(dispute).includes(sought))
        .slice(0, filter.first)
    },

    flags: async (version) => flagsFor(context.session('committee'), version),

    async answerFlag({ flag, upheld, text }) {
      const session = context.session('committee')
      const about = flagsFor(session).find(({ key }) => key === flag)?.responseKey
      if (!about) throw new Refusal(phrases.noSuchFlag)
      await session.note(FLAG_ANSWER, { flag, upheld, text: explained(text) }, about)
    },

    async dossier(key) {
      const session = context.session('committee')
      const author = session.member.id
      const benchmark = session.benchmark()
      if (withheldFrom(benchmark, session).has(findResponse(benchmark, key)))
        throw new Refusal(phrases.withheld)
      const placed = findResponse(session.visible(), key)
      if (!workOf(placed.response, author, 'review') && !hasSeenScorings(placed.response, author))
        await session.note(SCORINGS_SEEN, {}, key)
      return dossierOf(session.benchmark(), placed)
    },

    async overview(version) {
      const session = context.session('committee')
      return keptOverview(session.benchmark(), session, version)
    },
  }
}

/** A flag names no model, so only those on the member's own pending responses wait. */
function flagsFor(session: Session, version?: string) {
  const benchmark = within(session.benchmark(), version)
  const placings = responsesByKey(session.benchmark())
  return flagList(benchmark.cases).filter(({ responseKey }) => {
    const placed = placings.get(responseKey)
    return placed && !isHiddenFrom(benchmark, placed, session)
  })
}

function within(benchmark: Benchmark, version?: string): Benchmark {
  return version
    ? { ...benchmark, cases: benchmark.cases.filter((entry) => entry.version === version) }
    : benchmark
}

function explained(text: string) {
  if (!text.trim()) throw new Refusal(phrases.sayWhy)
  return text.trim()
}
