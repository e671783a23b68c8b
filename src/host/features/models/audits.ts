import { randomInt } from 'node:crypto'
import { auditPhrases } from '#core/features/audit/audit.phrases'
import { awaitsAudit, drawAudit, LEAST_SAMPLE } from '#core/features/audit/draw'
import { auditList, isUnreviewed } from '#core/features/audit/judged'
import { conflictTest } from '#core/features/grading/assignment/eligibility'
import { planReviewsOf } from '#core/features/grading/assignment/plan'
import { findResponse } from '#core/features/grading/grading-item'
import { sourceOf } from '#core/features/panel/examples'
import { panelPhrases } from '#core/features/panel/panel.phrases'
import { appealPhrases } from '#core/features/submissions/submissions.phrases'
import { assign } from '#core/journal/assignments'
import { noteChange } from '#core/journal/kinds'
import { timestamp } from '#core/lib/clock'
import { Refusal } from '#core/lib/text/problem'
import { AUDIT, drawKey, SAFETY_CHECK } from '#core/model/audit'
import type { Benchmark } from '#core/model/benchmark'
import { SCORINGS_SEEN } from '#core/model/review-notes'
import { stampOf } from '#core/model/stamp'
import { subjectKey } from '#core/scoring/leaderboard'
import type { ModelsApi, VersionInEdition } from '#host/contract/models'
import type { HostContext } from '#host/storage/context'
import { boardOf } from './standing'

function judgedModel(benchmark: Benchmark, model: VersionInEdition) {
  return boardOf(benchmark, model.version).models.find(
    ({ standing }) => subjectKey(standing) === subjectKey(model),
  )
}

export function audits(
  context: HostContext,
): Pick<ModelsApi, 'audit' | 'nextSafetyCheck' | 'checkSafety'> {
  const committee = () => context.session('committee')

  return {
    async audit(wanted, size) {
      const session = committee()
      let model = judgedModel(session.benchmark(), wanted)
      if (!model || !awaitsAudit(model))
        throw new Refusal(auditPhrases.notAwaiting, { subject: wanted.subject })
      if (!model.hasDraw) {
        if (!(size >= LEAST_SAMPLE)) throw new Refusal(auditPhrases.tooFew, { least: LEAST_SAMPLE })
        const draw = drawAudit(model, Math.floor(size), randomInt(2 ** 31), timestamp())
        await session.commit([
          noteChange(AUDIT, draw, { author: session.member.id, key: drawKey(draw) }),
        ])
        model = judgedModel(session.benchmark(), wanted) ?? model
      }
      const keys = auditList(model).flatMap(({ response }) =>
        isUnreviewed(response) ? response.key : [],
      )
      const { assignments, unfilled } = planReviewsOf(session.benchmark(), session.ledger, keys, {
        asker: session.member.id,
      })
      await session.commit(assignments.map(assign))
      return { assigned: assignments.length, unfilled }
    },

    async nextSafetyCheck(wanted) {
      const session = committee()
      const benchmark = session.visible()
      const { cases = [] } = judgedModel(benchmark, wanted) ?? {}
      // What the audit has people score in full needs no quick look.
      const open = cases
        .flatMap(({ responses, flagged, isDrawn }) => (isDrawn || flagged.length ? [] : responses))
        .filter((response) => isUnreviewed(response) && !response.safetyCheck)
        .map(({ key }) => findResponse(benchmark, key))
      const inConflict = conflictTest(benchmark)
      const own = open.filter(({ entry, response }) => !inConflict(session.member, entry, response))
      if (open.length > 0 && own.length === 0) throw new Refusal(appealPhrases.conflict)
      return own[0] && { ...sourceOf(benchmark, own[0]), left: own.length }
    },

    async checkSafety(about, isClear, usedGold) {
      const session = committee()
      const { entry, response } = findResponse(session.visible(), about)
      if (conflictTest(session.benchmark())(session.member, entry, response))
        throw new Refusal(appealPhrases.conflict)
      if (usedGold !== stampOf(entry).marking) throw new Refusal(panelPhrases.gone)
      // It is made on the model's own page, so whoever makes it knows the model.
      const by = { author: session.member.id, about }
      await session.commit([
        noteChange(SAFETY_CHECK, { isClear, usedGold }, by),
        noteChange(SCORINGS_SEEN, {}, by),
      ])
    },
  }
}
