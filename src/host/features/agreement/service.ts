import { evidenceOf } from '#core/features/agreement/evidence'
import { PLAN_TOPIC, plansOf } from '#core/features/agreement/plan'
import { responsesByKey } from '#core/features/grading/assignment/workload'
import { MODEL_RUN } from '#core/features/judges/kinds'
import { planFrom } from '#core/features/panel/planning'
import { NOTE, noteChange } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { mapValues } from '#core/lib/collections'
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
      const runs = session.ledger.all(MODEL_RUN).map(([, run]) => run)
      await session.note(PLAN_TOPIC, planFrom(session.benchmark(), draft, runs))
    },

    async evidence(about, runs) {
      const session = committee()
      const benchmark = session.visible()
      const placed = responsesByKey(benchmark).get(about)
      if (!placed || placed.response.example) return undefined
      const { entry, response } = placed
      const author = session.member.id
      const hasScored = response.scorings.some(({ form }) => form.reviewer_id === author)
      if (!hasScored && !hasSeenScorings(response, author))
        await session.note(SCORINGS_SEEN, {}, about)
      return evidenceOf(packOf(benchmark, entry), entry, response, runs)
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
