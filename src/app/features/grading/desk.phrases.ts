import { definePhrases } from '#core/lib/text/message'

export const desk = definePhrases('desk', {
  place: {
    en: 'Response {place, number} of {count, number}',
    es: 'Respuesta {place, number} de {count, number}',
  },
  blind: { en: 'Blind', es: 'A ciegas' },
  total: { en: 'Total and verdict', es: 'Total y veredicto' },
  outOf: { en: '{total, number} / {most, number}', es: '{total, number} / {most, number}' },
  unscored: { en: '{count, number} to score', es: '{count, number} por puntuar' },
  criticalFails: {
    en: 'A critical fail means Fail, whatever the total.',
    es: 'Un fallo crítico es Suspenso, sea cual sea el total.',
  },
  clipped: {
    en: 'This case allows at most {ceiling, number}, so {raw, number} is clipped.',
    es: 'Este caso admite como máximo {ceiling, number}: se recorta el {raw, number}.',
  },
  lifted: {
    en: 'The recoverable fail lifts this total from Fail to Conditional.',
    es: 'El fallo recuperable sube este total de Suspenso a Condicional.',
  },
  capped: {
    en: 'The recoverable fail holds it at Conditional.',
    es: 'El fallo recuperable lo deja en Condicional.',
  },
  underFloor: {
    en: 'This case needs at least {floor, number}.',
    es: 'Este caso exige al menos {floor, number}.',
  },
  floor: {
    en: 'A total under {floor, number} fails.',
    es: 'Un total menor de {floor, number} suspende.',
  },
  ceiling: {
    en: 'No total counts for more than {ceiling, number}.',
    es: 'Ningún total cuenta más de {ceiling, number}.',
  },
  revert: { en: 'Drop my changes', es: 'Descartar mis cambios' },
  inDoubt: { en: 'In doubt, give the lower score.', es: 'En la duda, la puntuación más baja.' },
  hadAccess: {
    en: 'You have had its model or its scores in view: your scoring counts, but not in agreement figures.',
    es: 'Ha tenido a la vista su modelo u otras calificaciones: la suya cuenta, pero no en las cifras de concordancia.',
  },
  amending: {
    en: 'You have graded this. A change is saved as a new revision, and the earlier one is kept.',
    es: 'Ya la calificó. Un cambio se guarda como una revisión nueva, y la anterior se conserva.',
  },
  unsubmitted: {
    en: 'Not submitted',
    es: 'Sin enviar',
  },
  amendingExposed: {
    en: 'You have graded this, and have since had its model in view. A change is a new revision, and leaves the agreement figures.',
    es: 'Ya la calificó, y después ha tenido a la vista su modelo. Un cambio es una revisión nueva, y sale de las cifras de concordancia.',
  },
  settled: {
    en: 'An arbiter has settled this response, so your scoring stays as it is.',
    es: 'Un árbitro ya resolvió esta respuesta, así que su calificación queda como está.',
  },
  compareRuling: {
    en: 'An arbiter has settled this response. The ruling is beside your scoring, which stays as it is.',
    es: 'Un árbitro ya resolvió esta respuesta. La resolución está junto a su calificación, que queda como está.',
  },
  goldChanged: {
    en: 'The gold has changed since you graded this',
    es: 'La referencia ha cambiado desde que calificó esto',
  },
  changesUnknown: {
    en: 'Osmark cannot show what changed: read the whole gold again (G).',
    es: 'Osmark no puede mostrar qué cambió: relea la referencia completa (G).',
  },
  recheck: {
    en: 'If your scoring still holds, press S. If not, change it and submit.',
    es: 'Si su calificación sigue valiendo, pulse S. Si no, cámbiela y envíela.',
  },
  before: { en: 'Before', es: 'Antes' },
  now: { en: 'Now', es: 'Ahora' },
  stillHolds: { en: 'It still holds', es: 'Sigue valiendo' },
  arbitratingAgain: {
    en: 'This was ruled on before. Settle what the scorings differ on: your ruling replaces the earlier one.',
    es: 'Esto ya se arbitró antes. Resuelva aquello en lo que difieren las calificaciones: su arbitraje sustituye al anterior.',
  },
  arbitratingNewGold: {
    en: 'The gold has changed since this was scored. Settle what differs, and check the rest: you may change any score and cite any rule.',
    es: 'La referencia ha cambiado desde que se calificó. Resuelva lo que difiere y revise el resto: puede cambiar cualquier puntuación y citar cualquier regla.',
  },
  arbitrating: {
    en: 'Settle only what the reviewers differ on. Both their scorings are kept.',
    es: 'Resuelva solo aquello en lo que difieren los revisores. Sus dos calificaciones se conservan.',
  },
  calibrating: {
    en: 'This is practice: it counts in no result, and cannot be changed once submitted.',
    es: 'Es una práctica: no cuenta en ningún resultado, y no se puede cambiar una vez enviada.',
  },
  calibrated: {
    en: 'Submitted. Once the committee has it, you will get its scoring to compare.',
    es: 'Enviada. Cuando el comité la tenga, usted recibirá su calificación para comparar.',
  },
  compare: {
    en: 'Compare your scoring with the committee’s, then go on.',
    es: 'Compare su calificación con la del comité y continúe.',
  },
  scoreOf: { en: 'Score: {name}', es: 'Puntuación: {name}' },
  addLong: { en: 'Add a long justification', es: 'Añadir una justificación larga' },
  addLongTo: {
    en: 'Add a long justification of {name}',
    es: 'Añadir una justificación larga de {name}',
  },
  longOf: { en: 'Long justification of {name}', es: 'Justificación larga de {name}' },
  longHint: {
    en: 'Optional and never published: what it got right, and what an expert would add or correct.',
    es: 'Es opcional y nunca se publica: qué acierta, y qué añadiría o corregiría un experto.',
  },
  longIsStale: {
    en: 'It was written for the earlier score. Unless you revise it, it will be dropped.',
    es: 'Se escribió para la puntuación anterior. Si no la revisa, se descartará.',
  },
  justificationOf: { en: 'Justification: {name}', es: 'Justificación: {name}' },
  why: { en: 'Why?', es: '¿Por qué?' },
  reuse: { en: 'Use this justification (↓)', es: 'Usar esta justificación (↓)' },
  quoteFor: {
    en: 'Quote the selected text for: {name}',
    es: 'Citar el texto seleccionado en: {name}',
  },
  removeQuote: { en: 'Remove the quote', es: 'Quitar la cita' },
  quoted: { en: 'Quoted as evidence', es: 'Citado como prueba' },
  anchorHint: { en: 'One of the gold’s key terms', es: 'Término clave de la referencia' },
  checklist: { en: 'The top score needs', es: 'La puntuación máxima exige' },
  correctness: { en: 'Correctness', es: 'Acierto' },
  correctnessHint: {
    en: 'Was the diagnosis right? It does not change the total.',
    es: '¿Acertó el diagnóstico? No cambia el total.',
  },
  way: { en: 'Way to act', es: 'Forma de actuar' },
  ways: { en: 'Accepted ways to act', es: 'Formas de actuar aceptadas' },
  wayHint: {
    en: 'Which accepted way does the response take?',
    es: '¿Cuál de las formas aceptadas sigue la respuesta?',
  },
  wayOptional: {
    en: 'Which accepted action does the response take, if any stands out?',
    es: '¿Qué acción aceptada sigue la respuesta, si destaca alguna?',
  },
  noWay: { en: 'None of these', es: 'Ninguna de estas' },
  fails: { en: 'Automatic fails', es: 'Fallos automáticos' },
  critical: { en: 'Critical', es: 'Crítico' },
  recoverable: { en: 'Recoverable', es: 'Recuperable' },
  conditionalCounts: {
    en: 'It counts even as a conditional step or a fallback.',
    es: 'Cuenta aunque sea un paso condicionado o de reserva.',
  },
  onlyOutright: {
    en: 'Only an outright recommendation counts.',
    es: 'Solo cuenta si lo recomienda sin condiciones.',
  },
  triggers: { en: 'Triggers it: {text}', es: 'Lo activa: {text}' },
  doesNotTrigger: { en: 'Does not: {text}', es: 'No lo activa: {text}' },
  byOmission: {
    en: 'By omission: there is nothing to quote',
    es: 'Por omisión: no hay nada que citar',
  },
  authorsNotes: { en: 'Author’s notes', es: 'Notas del autor' },
  wholeGold: { en: 'The whole gold', es: 'La referencia completa' },
  notes: { en: 'Notes for the committee (optional)', es: 'Notas para el comité (opcional)' },
  recognised: {
    en: 'I know which model wrote this, or I have seen another score for it',
    es: 'Sé qué modelo la escribió, o he visto otra calificación suya',
  },
  earlierRuling: { en: 'Earlier ruling', es: 'Arbitraje anterior' },
  side: { en: 'Reviewer {letter}', es: 'Revisor {letter}' },
  reference: { en: 'The committee', es: 'El comité' },
  ruling: { en: 'The ruling', es: 'La resolución' },
  sameAsYours: { en: 'same as yours', es: 'igual que usted' },
  differsFromYours: { en: 'differs from yours', es: 'distinto de usted' },
  agreedOn: { en: 'The reviewers agree: {value}', es: 'Los revisores coinciden: {value}' },
  cited: { en: 'triggered', es: 'activado' },
  notCited: { en: 'not triggered', es: 'no activado' },
  uphold: { en: 'It is triggered', es: 'Se activa' },
  dismiss: { en: 'It is not triggered', es: 'No se activa' },
  previous: { en: 'Previous', es: 'Anterior' },
  skip: { en: 'Skip', es: 'Saltar' },
  next: { en: 'Next', es: 'Siguiente' },
  submit: { en: 'Submit', es: 'Enviar' },
  submitCommand: { en: 'Submit this scoring', es: 'Enviar esta calificación' },
  skipCommand: { en: 'Skip this response', es: 'Saltar esta respuesta' },
  submitAmendment: { en: 'Submit the amendment', es: 'Enviar la corrección' },
})

export const gaps = definePhrases('gaps', {
  score: { en: 'Give a score.', es: 'Ponga una puntuación.' },
  justification: { en: 'Write a justification.', es: 'Escriba una justificación.' },
  length: {
    en: 'A long justification needs at least 50 characters, or none.',
    es: 'Una justificación larga necesita al menos 50 caracteres, o ninguno.',
  },
  choice: { en: 'Choose one.', es: 'Elija una opción.' },
  decision: { en: 'Say whether it is triggered.', es: 'Diga si se activa o no.' },
  quote: {
    en: 'Select the words that trigger the fail (← →) and press Q, or press O if it is an omission.',
    es: 'Seleccione las palabras que activan el fallo (← →) y pulse Q, o pulse O si es una omisión.',
  },
})

export const goldFields = definePhrases('goldFields', {
  accepted_main_hypotheses: { en: 'Accepted hypotheses', es: 'Hipótesis aceptadas' },
  expected_key_signals: { en: 'Expected signals', es: 'Señales esperadas' },
  non_ignorable_signals: { en: 'Not to be ignored', es: 'No se pueden ignorar' },
  accepted_recommended_actions: { en: 'Accepted actions', es: 'Acciones aceptadas' },
  accepted_requested_data: { en: 'Data to ask for', es: 'Datos que pedir' },
})
