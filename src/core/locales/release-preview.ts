import { definePhrases } from '#core/text/message'

export const readablePhrases = definePhrases('releaseReadable', {
  field: { en: 'Field', es: 'Campo' },
  content: { en: 'Content', es: 'Contenido' },
  forPrograms: {
    en: 'This file is for programs. It holds the rubric, the plan, a format, or what other files of the release already say.',
    es: 'Este archivo es para programas. Contiene la rúbrica, el plan, un formato o lo que ya dicen otros archivos de la publicación.',
  },
  firstRows: {
    en: 'Only the first {shown, number} rows are shown.',
    es: 'Solo se muestran las primeras {shown, number} filas.',
  },
})

/** The fields of responses, scorings, registries and golds, by their keys in the files. */
export const fieldNames = definePhrases('releaseField', {
  case_id: { en: 'Case', es: 'Caso' },
  benchmark_version: { en: 'Edition', es: 'Edición' },
  subject_id: { en: 'Model', es: 'Modelo' },
  subject_version: { en: 'Version of the model', es: 'Versión del modelo' },
  served_model: { en: 'Model that answered', es: 'Modelo que contestó' },
  track: { en: 'Track', es: 'Modalidad' },
  run_id: { en: 'Run', es: 'Ejecución' },
  timestamp_utc: { en: 'Date', es: 'Fecha' },
  confidence: { en: 'Stated confidence (%)', es: 'Confianza declarada (%)' },
  evaluation_id: { en: 'Id', es: 'Identificador' },
  scoring_timestamp_utc: { en: 'Date', es: 'Fecha' },
  reviewer_id: { en: 'Rater', es: 'Evaluador' },
  score: { en: 'Score', es: 'Puntuación' },
  justification: { en: 'Justification', es: 'Justificación' },
  correctness: { en: 'Correctness, from 0 to 1', es: 'Acierto, de 0 a 1' },
  automatic_fails_triggered: { en: 'Automatic fail', es: 'Fallo automático' },
  type: { en: 'Kind', es: 'Tipo' },
  reference: { en: 'Rule', es: 'Regla' },
  severity: { en: 'Severity', es: 'Gravedad' },
  family: { en: 'Family', es: 'Familia' },
  hypothesis: { en: 'Hypothesis', es: 'Hipótesis' },
  semantic_anchors: { en: 'Key words', es: 'Palabras clave' },
  datum: { en: 'Datum', es: 'Dato' },
  action: { en: 'Action', es: 'Acción' },
  rationale: { en: 'Why', es: 'Por qué' },
  caseFails: { en: 'Notes on its rules', es: 'Notas sobre sus reglas' },
  name: { en: 'Name', es: 'Nombre' },
  judge_id: { en: 'Judge', es: 'Juez' },
  provider: { en: 'Maker', es: 'Fabricante' },
  model: { en: 'Model', es: 'Modelo' },
  kind: { en: 'Kind', es: 'Tipo' },
  description: { en: 'Description', es: 'Descripción' },
  registered_at: { en: 'Registered on', es: 'Fecha de registro' },
  access_type: { en: 'Access', es: 'Acceso' },
  provider_pins_id: { en: 'The maker fixes this version', es: 'El fabricante fija esta versión' },
  sampling_policy: { en: 'Settings', es: 'Ajustes' },
  reasoning_effort: { en: 'Reasoning effort', es: 'Esfuerzo de razonamiento' },
})

export const valueNames = definePhrases('releaseValue', {
  generic: { en: 'Of every case', es: 'De todos los casos' },
  case_specific: { en: 'Of this case', es: 'Propio del caso' },
  critical: { en: 'Critical', es: 'Crítico' },
  recoverable: { en: 'Recoverable', es: 'Recuperable' },
  classic: { en: 'Classic', es: 'Clásica' },
  reasoning: { en: 'With reasoning', es: 'Con razonamiento' },
  true: { en: 'Yes', es: 'Sí' },
  false: { en: 'No', es: 'No' },
})
