import { doubledDuties } from '#core/features/grading/assignment/doubled'
import { eligibility } from '#core/features/grading/assignment/eligibility'
import { successionChanges } from '#core/features/grading/assignment/handover'
import { planWork, type PlanRequest } from '#core/features/grading/assignment/plan'
import { dutiesOf, responsesByKey, workloads } from '#core/features/grading/assignment/workload'
import type { Assignment } from '#core/journal/assignment.schema'
import { assign, ASSIGNMENT, assignmentKey, lastTaskOf, withdraw } from '#core/journal/assignments'
import { giveForReview, goldReviewerOf } from '#core/journal/gold-reviews'
import { MEMBER, membersOf } from '#core/journal/members'
import { countBy } from '#core/lib/collections'
import { Refusal } from '#core/lib/text/problem'
import { reviewOf } from '#core/model/review'
import { teamPhrases } from '#core/model/team.phrases'
import { versionsOf } from '#core/scoring/sheet'
import type { AssigningApi } from '#host/contract/members'
import type { HostContext } from '#host/storage/context'
import type { Session } from '#host/storage/session'

export function assigningService(context: HostContext): AssigningApi {
  function committee() {
    const session = context.session('committee')
    return { session, ledger: session.ledger, benchmark: session.benchmark() }
  }

  function plan(request: PlanRequest) {
    const { benchmark, ledger } = committee()
    return planWork(benchmark, ledger, request)
  }

  function previewOf(request: PlanRequest) {
    const { assignments, ...gaps } = plan(request)
    return { ...gaps, counts: Object.fromEntries(countBy(assignments, ({ member }) => member)) }
  }

  /** Until the journal grows, since people go back and forth between a few choices. */
  const previews = new WeakMap<
    Session,
    { size: number; byRequest: Map<string, ReturnType<typeof previewOf>> }
  >()

  return {
    async board() {
      const { benchmark, ledger } = committee()
      const isEligible = eligibility(benchmark)
      const team = membersOf(ledger)
      const goldReviews = benchmark.cases.flatMap((entry) => {
        const member = goldReviewerOf(ledger, entry.key)
        const { state } = reviewOf(entry)
        if (state === 'frozen' || (state === 'draft' && !member)) return []
        const able = team.filter((other) => isEligible(other, entry)).map(({ id }) => id)
        const { key, details } = entry
        return { key, id: entry.document.case_id, author: details.author, member, able }
      })
      const answered = benchmark.cases.filter(({ responses }) => responses.length)
      return {
        versions: versionsOf({ cases: answered }),
        workloads: workloads(benchmark, ledger),
        goldReviews,
      }
    },

    async preview(request) {
      const { session, ledger } = committee()
      let held = previews.get(session)
      if (held?.size !== ledger.size)
        previews.set(session, (held = { size: ledger.size, byRequest: new Map() }))
      const asked = JSON.stringify(request)
      const preview = held.byRequest.get(asked) ?? previewOf(request)
      held.byRequest.set(asked, preview)
      return preview
    },

    async assign(request) {
      await committee().session.catchUp()
      const { assignments } = plan(request)
      const { session, benchmark, ledger } = committee()
      await session.commit([
        ...assignments.map(assign),
        ...successionChanges(benchmark, ledger, session.member.id, assignments, 'loose'),
      ])
      return assignments.length
    },

    async withdraw(id) {
      const { session, benchmark, ledger } = committee()
      const unfinished = dutiesOf(benchmark, ledger)
        .filter(({ member, waiting }) => member === id && waiting)
        .map(
          ({ responseKey, member }) =>
            ledger.get(ASSIGNMENT, assignmentKey(responseKey, member)) as Assignment,
        )
      await session.commit(unfinished.map(withdraw))
      return unfinished
    },

    async doubled() {
      const { benchmark, ledger } = committee()
      return doubledDuties(benchmark, ledger).length
    },

    async withdrawDoubled() {
      const { session, benchmark, ledger } = committee()
      await session.commit(doubledDuties(benchmark, ledger).map(withdraw))
    },

    async reinstate(assignments) {
      const { session, benchmark, ledger } = committee()
      const isEligible = eligibility(benchmark)
      for (const { responseKey, member: id, task } of assignments) {
        const member = ledger.get(MEMBER, id)
        const placed = responsesByKey(benchmark).get(responseKey)
        const held = lastTaskOf(ledger, responseKey, id) === task
        if (!held || !member || !placed || !isEligible(member, placed.entry, placed.response))
          throw new Refusal(teamPhrases.notEligible, { id })
      }
      await session.commit(assignments.map(assign))
    },

    async giveForReview(caseKey, id) {
      const { session, benchmark, ledger } = committee()
      if (id) {
        const member = ledger.get(MEMBER, id)
        const entry = benchmark.cases.find(({ key }) => key === caseKey)
        if (!member || !entry || !eligibility(benchmark)(member, entry))
          throw new Refusal(teamPhrases.notEligible, { id })
      }
      await session.commit([giveForReview(caseKey, id)])
    },
  }
}
