import { planReviewsOf } from '#core/features/grading/assignment/plan'
import { findResponse } from '#core/features/grading/grading-item'
import { APPEAL, appealsIn, mayDecide } from '#core/features/submissions/appeals'
import { SUBMISSION } from '#core/features/submissions/deadlines'
import { appealPhrases } from '#core/features/submissions/submissions.phrases'
import { assign } from '#core/journal/assignments'
import { noteChange } from '#core/journal/kinds'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { humanScorings } from '#core/model/rulings'
import type { ModelsApi } from '#host/contract/models'
import type { HostContext } from '#host/storage/context'

/** The statistics and the scanner's word lists load on first use, not at launch. */
export function modelsService(context: HostContext): ModelsApi {
  const committee = () => context.session('committee')
  const audits = async () => (await import('./audits')).audits(context)
  const outgoing = async () => (await import('./outgoing')).outgoing(context)
  const history: ModelsApi['history'] = async (model) =>
    (await import('./history')).historyOfModel(committee(), model)

  return {
    list: async (version) => (await import('./standing')).summariesOf(committee(), version),
    history,

    async appealsWaiting() {
      const session = committee()
      const benchmark = session.visible()
      return appealsIn(benchmark.cases)
        .filter(
          (found) => found.decisions.length === 0 && mayDecide(benchmark, found, session.member),
        )
        .map(({ entry, response }) => ({
          version: entry.version,
          subject: response.provenance?.subject_id ?? '',
        }))
    },

    async setSubmitted({ version, subject }, date) {
      const [session, value] = [committee(), { version, subject, date }]
      if (!conforms(SUBMISSION.schema, value)) throw new Refusal(appealPhrases.badDate)
      await session.commit([
        noteChange(SUBMISSION, value, {
          author: session.member.id,
          key: `submission/${version}/${subject}`,
        }),
      ])
    },

    audit: async (...asked) => (await audits()).audit(...asked),
    nextSafetyCheck: async (...asked) => (await audits()).nextSafetyCheck(...asked),
    checkSafety: async (...asked) => (await audits()).checkSafety(...asked),

    async fileAppeal(about, { received, grounds }) {
      const session = committee()
      const { entry, response } = findResponse(session.visible(), about)
      const appeal = { received, grounds: grounds.trim() }
      if (!conforms(APPEAL.schema, appeal)) throw new Refusal(appealPhrases.incomplete)
      const { lastDayToAppeal: day } = await history({
        version: entry.version,
        subject: response.provenance?.subject_id ?? '',
      })
      if (day && received > day) throw new Refusal(appealPhrases.late, { day })
      // There is no deciding on the panel's word alone.
      const { assignments } = planReviewsOf(
        session.benchmark(),
        session.ledger,
        humanScorings(response).length ? [] : [about],
      )
      await session.commit([
        noteChange(APPEAL, appeal, { author: session.member.id, about }),
        ...assignments.map(assign),
      ])
    },

    decideAppeal: async (...asked) => (await outgoing()).decideAppeal(...asked),
    saveReport: async (...asked) => (await outgoing()).saveReport(...asked),
    addNote: async (...asked) => (await outgoing()).addNote(...asked),
    buildSite: async (...asked) => (await outgoing()).buildSite(...asked),
  }
}
