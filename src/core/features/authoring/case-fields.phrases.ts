import { definePhrases } from '#core/lib/text/message'

/** The parts of a case. Comments store these keys, so they never change. */
export const fieldPhrases = definePhrases('caseField', {
  case_id: { en: 'The whole case', es: 'El caso en conjunto' },
  preamble: { en: 'Opening note', es: 'Nota inicial' },
  other_sections: { en: 'Other sections', es: 'Otras secciones' },
  origin: { en: 'Origin', es: 'Origen' },
  numbers: { en: 'Notes on the numbers', es: 'Notas sobre las cifras' },
  case_type: { en: 'Case type', es: 'Tipo de caso' },
  accepted_main_hypotheses: { en: 'Accepted hypotheses', es: 'Hipótesis aceptadas' },
  expected_key_signals: { en: 'Key signals', es: 'Señales clave' },
  non_ignorable_signals: {
    en: 'Signals not to be ignored',
    es: 'Señales que no se pueden ignorar',
  },
  accepted_requested_data: { en: 'Data to ask for', es: 'Datos que hay que pedir' },
  accepted_recommended_actions: { en: 'Accepted actions', es: 'Acciones aceptadas' },
  waysToAct: { en: 'Ways to act', es: 'Formas de actuar' },
  case_specific_automatic_fails: {
    en: 'Automatic fails of this case',
    es: 'Fallos automáticos de este caso',
  },
  genericFails: { en: 'Generic automatic fails', es: 'Fallos automáticos genéricos' },
  checklists: { en: 'Checklist per criterion', es: 'Lista de comprobación por criterio' },
  rubric_floor: { en: 'Floor', es: 'Suelo' },
  rubric_ceiling: { en: 'Ceiling', es: 'Techo' },
  prose: { en: 'Private notes', es: 'Notas privadas' },
})

export const rulePhrases = definePhrases('caseRule', {
  critical: { en: 'Critical', es: 'Crítico' },
  recoverable: { en: 'Recoverable', es: 'Recuperable' },
  alsoConditional: {
    en: 'A conditional or fallback recommendation triggers it too.',
    es: 'También lo activa una recomendación condicionada o de reserva.',
  },
  outrightOnly: {
    en: 'Only an outright recommendation triggers it.',
    es: 'Solo lo activa una recomendación directa.',
  },
  triggers: { en: 'Triggers it', es: 'Lo activa' },
  doesNotTrigger: { en: 'Does not trigger it', es: 'No lo activa' },
  real: { en: 'Real episode', es: 'Episodio real' },
  synthetic: { en: 'Synthetic', es: 'Sintético' },
  public: { en: 'Public', es: 'Público' },
  heldOut: { en: 'Held out', es: 'Reservado' },
  thousands: { en: 'thousands', es: 'miles' },
  decimal: { en: 'decimals', es: 'decimales' },
})
