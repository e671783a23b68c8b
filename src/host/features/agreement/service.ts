import { commandPhrases } from '#core/features/agreement/command.phrases'
import { evidenceOf } from '#core/features/agreement/evidence'
import { PLAN_TOPIC, plansOf } from '#core/features/agreement/plan'
import { ValidationPlan } from '#core/features/agreement/plan.schema'
import { responsesByKey } from '#core/features/grading/assignment/workload'
import { NOTE, noteChange } from '#core/journal/kinds'
import { hasRole } from '#core/journal/members'
import { change } from '#core/journal/record'
import { timestamp } from '#core/lib/clock'
import { mapValues } from '#core/lib/collections'
import { describePath, faultsOf } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { packOf } from '#core/model/edition'
import { notesOn } from '#core/model/notes'
import {
  awaitsReview,
  hasSeenScorings,
  REVIEW_REQUEST,
  SCORINGS_SEEN,
} from '#core/model/review-notes'
import type { AgreementApi } from '#host/contract/agreement'
import type { HostContext } from '#host/storage/context'
import { unusedPath, writeOutput } from '#host/storage/disk/write'

export function agreementService(context: HostContext): AgreementApi {
  const committee = () => context.session('committee')

  function responsesOf(keys: string[]) {
    const wanted = new Set(keys)
    const { cases } = committee().benchmark()
    return cases.flatMap(({ responses }) => responses.filter(({ key }) => wanted.has(key)))
  }

  return {
    plans: async () => plansOf(committee().benchmark()),

    async fixPlan(draft) {
      const session = committee()
      const plan: ValidationPlan = { ...draft, format: 1, fixed_at: timestamp() }
      const [fault] = faultsOf(ValidationPlan, plan)
      if (fault)
        throw new Refusal(commandPhrases.badPlan, {
          field: describePath(fault.path),
          why: fault.message,
        })
      await session.note(PLAN_TOPIC, plan)
    },

    async evidence(about) {
      const session = committee()
      const benchmark = session.visible()
      const placed = responsesByKey(benchmark).get(about)
      if (!placed) return undefined
      const { entry, response } = placed
      const author = session.member.id
      const hasScored = response.scorings.some(({ form }) => form.reviewer_id === author)
      if (hasRole(session.member, 'reviewer') && !hasScored && !hasSeenScorings(response, author))
        await session.note(SCORINGS_SEEN, {}, about)
      return evidenceOf(packOf(benchmark, entry), entry, response)
    },

    async sendForReview(responseKeys) {
      const session = committee()
      const author = session.member.id
      const sent = responsesOf(responseKeys).flatMap((one) => (awaitsReview(one) ? [] : one.key))
      await session.commit(sent.map((about) => noteChange(REVIEW_REQUEST, {}, { author, about })))
      return sent
    },

    async withdrawReview(responseKeys) {
      const requests = responsesOf(responseKeys)
        .filter(awaitsReview)
        .flatMap((response) => notesOn(response, REVIEW_REQUEST).slice(-1))
      await committee().commit(requests.map(({ key }) => change(NOTE, key, null)))
    },

    async saveReport(folder, files) {
      committee()
      const name = `osmark-agreement-${new Date().toISOString().slice(0, 10)}`
      const path = unusedPath(context.picked(folder), name)
      const decoded = mapValues(files, (text) => Buffer.from(text, 'base64'))
      await writeOutput(path, new Map(Object.entries(decoded)))
      return path
    },
  }
}
