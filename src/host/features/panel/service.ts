import { modelsToPlan } from '#core/features/agreement/new-plan'
import { latestPlan, plansOf, sealedModelsOf } from '#core/features/agreement/plan'
import { planReviewsOf } from '#core/features/grading/assignment/plan'
import { responsesByKey } from '#core/features/grading/assignment/workload'
import { guidanceKey, guidanceOf, nextGuidance } from '#core/features/judges/guidance'
import { compareRuns } from '#core/features/panel/compare'
import { coverageOf, exampleChanges, sourceFor, sourceOf } from '#core/features/panel/examples'
import { panelPhrases as phrases } from '#core/features/panel/panel.phrases'
import { assign } from '#core/journal/assignments'
import { NOTE, noteChange } from '#core/journal/kinds'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { GUIDANCE } from '#core/model/guidance'
import { judgeRunsOf } from '#core/model/judge-runs'
import { scoreSheet } from '#core/scoring/score-sheet'
import type { PanelApi } from '#host/contract/panel'
import type { HostContext } from '#host/storage/context'
import { progressOf } from './progress'
import { rulings } from './rulings'

export function panelService(context: HostContext): PanelApi {
  const committee = () => context.session('committee')
  const planOf = (version: string) => latestPlan(plansOf(committee().benchmark()), version)

  /** With no plan, a model that judges have scored can never be sealed, so it may supply examples. */
  function suppliersIn(version: string) {
    const plan = planOf(version)
    if (plan) return plan.runs.flatMap(({ subject, sealed }) => (sealed ? [] : subject))
    const models = modelsToPlan(scoreSheet(committee().benchmark(), version))
    return models.flatMap(({ subject, isJudged }) => (isJudged ? subject : []))
  }

  return {
    ...rulings(context),

    progress: async (version) => progressOf(context, version),

    async assign(keys) {
      const session = committee()
      const { assignments, unfilled } = planReviewsOf(session.benchmark(), session.ledger, keys, {
        mustBeBlind: true,
        asker: session.member.id,
      })
      await session.commit(assignments.map(assign))
      return { assigned: assignments.length, unfilled }
    },

    async guidance(version) {
      const { ledger } = committee()
      const [key, current] = [guidanceKey(version), ledger.current(NOTE, guidanceKey(version))]
      const earlier = ledger.history(NOTE, key).filter(({ id }) => id !== current?.id)
      return [current, ...earlier.toReversed()].flatMap((record) => {
        if (!record?.body || !conforms(GUIDANCE.schema, record.body.value)) return []
        const { number, general, criteria, cases, shown } = record.body.value
        return {
          number,
          general,
          criteria,
          cases,
          shown,
          author: record.body.author,
          at: record.body.at,
        }
      })
    },

    async saveGuidance(version, draft, after) {
      const session = committee()
      const benchmark = session.benchmark()
      if ((guidanceOf(benchmark, version)?.number ?? 0) !== after) throw new Refusal(phrases.gone)
      const suppliers = draft.shown ? suppliersIn(version) : []
      if (draft.shown && suppliers.length === 0) throw new Refusal(phrases.noSuppliers)
      const guidance = nextGuidance(benchmark, version, draft, new Set(suppliers))
      await session.commit([
        noteChange(GUIDANCE, guidance, { author: session.member.id, key: guidanceKey(version) }),
      ])
    },

    runs: async (version) =>
      judgeRunsOf(committee().benchmark().cases).filter((run) => run.version === version),

    async compare(version, { judge, runs }) {
      const sealed = sealedModelsOf(planOf(version))
      const sheet = scoreSheet(committee().visible(), version)
      const cases = sheet.cases.map((entry) => ({
        ...entry,
        responses: entry.responses.filter(({ subject }) => !sealed.has(subject)),
      }))
      return compareRuns({ ...sheet, cases }, judge, runs)
    },

    coverage: async (version) => coverageOf(committee().visible(), version),

    async source(version, rule, { key, turn }) {
      const benchmark = committee().visible()
      const placed = key === undefined ? undefined : responsesByKey(benchmark).get(key)
      if (placed?.response.provenance) return sourceOf(benchmark, placed)
      return sourceFor(benchmark, version, rule, turn)
    },

    async writeExample(draft) {
      const session = committee()
      const placed = responsesByKey(session.visible()).get(draft.source)
      if (!placed) throw new Refusal(phrases.gone)
      await session.commit(exampleChanges(session.benchmark(), placed, draft, session.member.id))
    },
  }
}
