import { hasSeenScorings, SCORINGS_SEEN } from '#core/agreement/review-notes'
import type { Task } from '#core/assignment/assignment.schema'
import { reviewPhrases as phrases } from '#core/locales/review'
import { withFrozenRubric } from '#core/release/frozen-rubric'
import { disputesOf, type Dispute } from '#core/review/disputes'
import { dossierOf } from '#core/review/dossier'
import { flagList } from '#core/review/flags'
import { findResponse, paperOf } from '#core/review/paper'
import { queueOf } from '#core/review/queue'
import { recentReasons } from '#core/review/recent'
import { submissionChange } from '#core/review/submit'
import { overviewOf, type Overview } from '#core/review/team/overview'
import { FLAG, FLAG_ANSWER } from '#core/review/topics'
import { workOf } from '#core/review/work'
import { Refusal } from '#core/text/problem'
import { NOTE, noteChange } from '#core/workspace/kinds'
import { change } from '#core/workspace/record'
import type { HostContext } from '#host/context'
import type { GradingApi } from '#host/contract/grading'
import type { Session } from '#host/workspace/session'
import { unsubmittedAmendments } from './amendments'

export function gradingService(context: HostContext): GradingApi {
  const grader = () => context.session('reviewer', 'committee')
  const paper = (session: Session, key: string, task: Task) =>
    paperOf(session.benchmark(), session, key, task)
  const overviews = new WeakMap<Session, { asked: string; overview: Overview }>()

  return {
    async queue() {
      const session = grader()
      const benchmark = session.benchmark()
      return {
        items: queueOf(benchmark, session),
        recent: recentReasons(benchmark, session),
      }
    },

    amendments: async () => unsubmittedAmendments(grader()),
    open: async (key, task) => paper(grader(), key, task),

    async submit(submission) {
      const session = grader()
      await session.commit([submissionChange(session.benchmark(), session, submission)])
    },

    async raiseFlag(key, task, { kind, text }) {
      const session = grader()
      const about = paper(session, key, task).key
      const author = session.member.id
      await session.commit([noteChange(FLAG, { kind, text: explained(text) }, { author, about })])
      return paper(session, key, task).flags
    },

    async withdrawFlag(key, task, flagKey) {
      const session = grader()
      const flag = paper(session, key, task).flags.find((own) => own.key === flagKey)
      if (!flag || flag.answer) throw new Refusal(phrases.noSuchFlag)
      await session.commit([change(NOTE, flagKey, null)])
      return paper(session, key, task).flags
    },

    async disputes(filter) {
      const session = context.session('committee')
      const all = disputesOf(session.benchmark(), session)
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

    flags: async () => flagList(context.session('committee').visible().cases),

    async answerFlag({ flag, upheld, text }) {
      const session = context.session('committee')
      const about = flagList(session.visible().cases).find(({ key }) => key === flag)?.responseKey
      if (!about) throw new Refusal(phrases.noSuchFlag)
      const answer = { flag, upheld, text: explained(text) }
      await session.commit([noteChange(FLAG_ANSWER, answer, { author: session.member.id, about })])
    },

    async dossier(key) {
      const session = context.session('committee')
      const author = session.member.id
      const placed = findResponse(session.visible(), key)
      if (!workOf(placed.response, author, 'review') && !hasSeenScorings(placed.response, author))
        await session.commit([noteChange(SCORINGS_SEEN, {}, { author, about: key })])
      return dossierOf(benchmarkFor(session, placed.entry.version), placed)
    },

    async overview(version) {
      const session = context.session('committee')
      const asked = `${session.ledger.size} ${version}`
      let last = overviews.get(session)
      if (last?.asked !== asked) {
        last = { asked, overview: overviewOf(benchmarkFor(session, version), session, version) }
        overviews.set(session, last)
      }
      return last.overview
    },
  }
}

function benchmarkFor(session: Session, version: string) {
  return withFrozenRubric(session.ledger, session.benchmark(), version)
}

function explained(text: string) {
  if (!text.trim()) throw new Refusal(phrases.sayWhy)
  return text.trim()
}
