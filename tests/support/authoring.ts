import { newCase } from '#core/features/authoring/new-case'
import { emptyBenchmark } from '#core/model/benchmark'
import { latestPack } from '#core/model/edition'
import { SHIPPED } from '#rubrics/shipped'
import { exampleHost } from './host'

/** Fills in a new case so that nothing stops its review. The case is model-written. */
function completed(content) {
  return {
    ...content,
    document: {
      ...content.document,
      plant_context: 'Planta de agua superficial con un bastidor de dos etapas.',
      operational_data: [
        '| Variable | Valor actual | Referencia |',
        '|---|---|---|',
        '| Caudal de alimentación | 100 m³/h | 100 m³/h |',
        '| Caudal de permeado | 75 m³/h | 75 m³/h |',
        '| Conversión | 75 % | 75 % |',
        '| ΔP 1ª etapa | 2,9 bar | 1,8 bar |',
      ].join('\n'),
      recent_history: '- Día 0: los filtros de cartucho están viscosos.',
      reporting_party: 'Jefe de turno',
    },
    gold: {
      ...content.gold,
      answer: {
        ...content.gold.answer,
        accepted_main_hypotheses: [
          { hypothesis: 'Crecimiento biológico en cabeza', semantic_anchors: ['biopelícula'] },
        ],
        expected_key_signals: ['El ΔP de la primera etapa sube a 2,9 bar.'],
        accepted_requested_data: [{ datum: 'ATP en el rechazo', semantic_anchors: ['ATP'] }],
        accepted_recommended_actions: [{ action: 'Limpieza alcalina', rationale: 'No daña.' }],
      },
    },
    details: { ...content.details, origin: 'synthetic' },
  }
}

export function completeCase(pack) {
  const benchmark = emptyBenchmark(SHIPPED, pack)
  const family = latestPack(benchmark).families[0].key
  return completed(newCase(benchmark, { version: 'v1.0', family }, 'R04'))
}

export const withText = (parts) => (content) => ({
  ...content,
  document: { ...content.document, ...parts },
})

export const withAnswer = (parts) => (content) => ({
  ...content,
  gold: { ...content.gold, answer: { ...content.gold.answer, ...parts } },
})

export const withDetails = (parts) => (content) => ({
  ...content,
  details: { ...content.details, ...parts },
})

/** The example as R04, with the steps that an editor takes on a case. */
export async function authoringHost() {
  const laptop = await exampleHost()
  const { authoring } = laptop.host
  const caseAt = (key) => ({
    key,
    open: () => authoring.open(key),
    state: async () => (await authoring.open(key)).review.state,
    async edit(change, confirmed = false) {
      const { revision, content } = await authoring.open(key)
      return authoring.save(key, { base: revision, content: change(content), confirmed })
    },
    async sign(member, step, remark) {
      await laptop.become(member)
      await authoring.sign(key, { step, remark, revision: (await authoring.open(key)).revision })
    },
    summary: async () =>
      (await laptop.host.index.since({})).changed.find((row) => row.key === key).authoring,
  })

  async function written() {
    const draft = caseAt(await authoring.create({ version: 'v1.0', family: 'FOUL' }))
    await draft.edit(completed)
    return draft
  }

  return {
    ...laptop,
    authoring,
    written,
    example: (id) =>
      caseAt(
        laptop.context
          .session()
          .benchmark()
          .cases.find((it) => it.document.case_id === id).key,
      ),
    async approved() {
      const draft = await written()
      await draft.sign('R04', 'submitted')
      await draft.sign('R01', 'approved')
      await laptop.become('R04')
      return draft
    },
  }
}

export const refusal = (name) => ({ code: `authoring.${name}` })
