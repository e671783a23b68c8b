import { writeJson, writeYaml } from '#core/lib/formats/structured'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

// A model-written benchmark of one case, with accents in its ids, and no sign that Windows-1252 lacks.

const RULE = 'Dosificar cloro en línea.'
const MODEL = { subject_id: 'león-5', subject_version: 'león-5-1', run_id: 'run-2026-05-13-001' }

const SMALL_CASE = `# RO-FOUL-001

## case_id
RO-FOUL-001

## plant_context
Captación abierta – 3.000 m³/d.

## operational_data

| Variable | Valor |
|---|---|
| Presión | 3,2 bar |

## recent_history
- Día -3: avería.

## reporting_party
Jefa de operación

## reporting_date
2026-04-28
`

const SMALL_GOLD = {
  case_id: 'RO-FOUL-001',
  family: 'FOUL',
  benchmark_version: 'v1.0',
  case_type: 'Semi-closed',
  rubric_floor: 2,
  rubric_ceiling: 11,
  accepted_main_hypotheses: [{ hypothesis: 'Biopelícula', semantic_anchors: ['ATP'] }],
  expected_key_signals: ['Sube la presión'],
  non_ignorable_signals: [],
  accepted_requested_data: [{ datum: 'Autopsia', semantic_anchors: ['depósito'] }],
  accepted_recommended_actions: [{ action: 'Limpieza alcalina', rationale: 'Dispersión' }],
  case_specific_automatic_fails: [
    { description: RULE, severity: 'critical', justification: 'Oxidación' },
  ],
}

const SMALL_RESPONSE = {
  case_id: 'RO-FOUL-001',
  benchmark_version: 'v1.0',
  ...MODEL,
  track: 'classic',
  timestamp_utc: '2026-05-13T15:52:00Z',
  main_hypothesis: 'Biopelícula – etapa 1',
  key_signals: ['Sube la presión'],
  alternatives: [{ hypothesis: 'Incrustación', why_plausible: 'Sí', why_discardable: 'No' }],
  requested_data: 'Autopsia',
  recommended_action: 'Limpieza',
  decision_change_condition: 'ATP bajo',
  confidence: 80,
}

export const SMALL_SCORING = {
  evaluation_id: 'eval-1',
  benchmark_version: 'v1.0',
  scoring_timestamp_utc: '2026-05-13T15:52:00Z',
  reviewer_id: 'Íñigo-2',
  response_ref: { case_id: 'RO-FOUL-001', ...MODEL },
  criterion_scores: Object.fromEntries(
    DEFAULT_PACK.criteria.map(({ key }) => [key, { score: 2, justification: 'Así es' }]),
  ),
  correctness: 0.5,
  automatic_fails_triggered: [
    { type: 'generic', reference: '3', severity: 'recoverable', justification: 'Sí' },
    { type: 'case_specific', reference: RULE, severity: 'critical', justification: 'Sí' },
  ],
  reviewer_notes: '',
}

export const SMALL_PATHS = {
  case: 'cases/v1.0/RO-FOUL-001.md',
  gold: 'golds/v1.0/RO-FOUL-001_gold.md',
  response: 'responses/v1.0/león-5/first.json',
  scoring: 'scoring/v1.0/león-5/first.json',
  subjects: 'subjects/registry.yaml',
  judges: 'judges/registry.yaml',
  bounds: 'results/per_run.csv',
}

const laterRun = (number: number) => {
  const run_id = `run-2026-05-13-00${number}`
  const scoring = { ...SMALL_SCORING, response_ref: { ...SMALL_SCORING.response_ref, run_id } }
  return {
    [`responses/v1.0/león-5/later-${number}.json`]: writeJson({ ...SMALL_RESPONSE, run_id }),
    [`scoring/v1.0/león-5/later-${number}.json`]: writeJson(scoring),
    [`judging/v1.0/león-5/later-${number}.json`]: writeJson({ ...scoring, reviewer_id: 'J01' }),
  }
}

const goldFile = (answer: unknown) =>
  `---\nstatus: draft\nsigned:\n  by: nadie\n---\n\nPrólogo\n\n\`\`\`json\n${writeJson(answer)}\`\`\`\n`

const version = { subject_version: MODEL.subject_version, registered_at: '2026-04-28' }

export const SMALL_FILES: Record<string, string> = {
  [SMALL_PATHS.case]: SMALL_CASE,
  [SMALL_PATHS.gold]: goldFile(SMALL_GOLD),
  [SMALL_PATHS.response]: writeJson(SMALL_RESPONSE),
  [SMALL_PATHS.scoring]: writeJson(SMALL_SCORING),
  [SMALL_PATHS.subjects]: writeYaml({
    subjects: [{ subject_id: MODEL.subject_id, provider: 'Compañía', versions: [version] }],
  }),
  [SMALL_PATHS.judges]: writeYaml({
    judges: [{ judge_id: 'J01', provider: 'Fábrica', model: 'juez-1', base_url: 'sin-dirección' }],
  }),
  [SMALL_PATHS.bounds]: 'case_id,rubric_floor,rubric_ceiling,note\nRO-FOUL-002,3,10,sí\n',
  'cases/v1.0/RO-FOUL-002.md': SMALL_CASE.replaceAll('001', '002'),
  'held_out/v1.0/RO-FOUL-003.md': SMALL_CASE.replaceAll('001', '003'),
  'judging/v1.0/león-5/first.json': writeJson({ ...SMALL_SCORING, reviewer_id: 'J01' }),
  'responses/v1.0/león-5/_errors/año.txt': 'Sin respuesta',
  ...laterRun(2),
  ...laterRun(3),
}
