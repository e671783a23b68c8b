import { oncePerObject } from '#core/lib/collections'
import type { Shape, Vocabulary } from '#core/lib/schema/spelling'
import { DraftGoldAnswer } from '#core/model/case.schema'
import { normalVersion } from '#core/model/layout'
import type { Criterion, RubricPack } from '#core/model/pack.schema'
import { Judge, Subject } from '#core/model/registry.schema'
import { ResponseFile } from '#core/model/response.schema'
import { CriterionScores, ScoringFile } from '#core/model/scoring.schema'

/** What a field or a choice is called in a file written in Spanish. The pack names its own. */
const SPANISH = {
  case_id: 'caso, id caso, id del caso',
  benchmark_version: 'edición, versión del benchmark',
  subject_id: 'modelo, sujeto, id del modelo',
  subject_version: 'versión del modelo, versión',
  served_model: 'modelo servido',
  track: 'modalidad',
  classic: 'clásico, clásica',
  reasoning: 'razonamiento',
  run_id: 'ejecución, id de ejecución',
  timestamp_utc: 'fecha, fecha y hora',
  confidence: 'confianza',

  evaluation_id: 'id de evaluación, id de la evaluación, id de calificación',
  scoring_timestamp_utc: 'fecha, fecha y hora, fecha de calificación',
  reviewer_id: 'revisor, evaluador, id del revisor',
  response_ref: 'respuesta',
  criterion_scores: 'puntuaciones, criterios',
  score: 'puntuación, nota',
  justification: 'justificación',
  justification_long: 'justificación larga',
  correctness: 'acierto, corrección',
  automatic_fails_triggered: 'fallos automáticos',
  type: 'tipo',
  generic: 'genérico, genérica',
  case_specific: 'específico, específica, del caso, propio del caso',
  reference: 'regla, referencia',
  severity: 'gravedad, severidad',
  critical: 'crítico, crítica',
  recoverable: 'recuperable',
  reviewer_notes: 'notas, notas del revisor, observaciones',

  family: 'familia',
  case_type: 'tipo de caso',
  rubric_floor: 'suelo',
  rubric_ceiling: 'techo',
  accepted_main_hypotheses: 'hipótesis aceptadas, hipótesis principales aceptadas',
  hypothesis: 'hipótesis',
  semantic_anchors: 'anclas, anclas semánticas',
  expected_key_signals: 'señales clave, señales clave esperadas',
  non_ignorable_signals: 'señales no ignorables',
  accepted_requested_data: 'datos solicitados, datos solicitados aceptados',
  datum: 'dato',
  accepted_recommended_actions: 'acciones recomendadas, acciones recomendadas aceptadas',
  action: 'acción',
  rationale: 'motivo, razón, justificación',
  case_specific_automatic_fails: 'fallos automáticos, fallos automáticos del caso',
  description: 'descripción',
  gold_author_id: 'autor',
  gold_reviewer_id: 'revisor',

  subjects: 'modelos, sujetos',
  judges: 'jueces',
  judge_id: 'juez, id del juez',
  provider: 'proveedor, fabricante',
  model: 'modelo',
  versions: 'versiones',
  registered_at: 'fecha de registro',
}

const MENDERS: Vocabulary['menders'] = new Map([
  ['benchmark_version', (typed) => normalVersion(typed) ?? typed],
  [
    'run_id',
    (typed) =>
      typed
        .trim()
        .toLowerCase()
        .replace(/^run(?=\d)/, 'run-')
        .replace(/[\s_\p{Pd}]+/gu, '-'),
  ],
  // A generic rule's number, written without quotes.
  ['reference', (typed) => (/^\s*\d+\s*$/.test(typed) ? typed.trim() : typed)],
])

const extended = (shape: Shape, more: Record<string, Shape>): Shape => ({
  ...shape,
  properties: { ...shape.properties, ...more },
})
const keysOf = (named: { key: string }[]) => named.map(({ key }) => key)
const fields = (names: string[], shape: Shape): Shape => ({
  properties: Object.fromEntries(names.map((name) => [name, shape])),
})

function answerShape({ answer, parts = [] }: Criterion): Shape {
  return answer === 'groups' ? { items: fields(keysOf(parts), {}) } : {}
}

/** How each kind of file is spelled under a pack: its schema, and what the pack adds to it. */
export const spellingOf = oncePerObject((pack: RubricPack) => {
  const { criteria, families, case_types } = pack
  const synonyms = new Map(Object.entries(SPANISH).map(([key, words]) => [key, words.split(', ')]))
  const parts = criteria.flatMap((criterion) => criterion.parts ?? [])
  for (const { key, name } of [...criteria, ...parts, ...families, ...case_types])
    synonyms.set(key, [...(synonyms.get(key) ?? []), name.es, name.en])

  const anyScores: Shape = CriterionScores
  const [score = {}] = Object.values(anyScores.patternProperties ?? {})
  const version = extended(Subject.properties.versions.items, { registered_at: { format: 'date' } })
  const shapes = {
    gold: extended(DraftGoldAnswer, {
      family: { enum: keysOf(families) },
      case_type: { enum: keysOf(case_types) },
    }),
    response: extended(
      ResponseFile,
      Object.fromEntries(criteria.map((criterion) => [criterion.key, answerShape(criterion)])),
    ),
    scoring: extended(ScoringFile as Shape, {
      criterion_scores: { ...anyScores, ...fields(keysOf(criteria), score) },
    }),
    subjects: fields(['subjects'], { items: extended(Subject, { versions: { items: version } }) }),
    judges: fields(['judges'], {
      items: extended(Judge, { api: {}, base_url: {}, api_key_env: {} }),
    }),
  }
  return { shapes, vocabulary: { synonyms, menders: MENDERS } }
})
