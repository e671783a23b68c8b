import { definePhrases } from '#core/lib/text/message'

export const formPhrases = definePhrases('caseForm', {
  publicCase: { en: 'Public case', es: 'Caso público' },
  gold: { en: 'Gold', es: 'Referencia' },
  neverShown: { en: 'Private: never published', es: 'Privada: nunca se publica' },
  noGoldText: {
    en: 'A gold says what a good answer holds, and what fails an answer outright.',
    es: 'La referencia dice qué contiene una buena respuesta y qué la suspende sin más.',
  },
  writeGold: { en: 'Write its gold', es: 'Escribir su referencia' },
  dateHint: {
    en: 'Optional. It becomes day 0, and goes out as {neutral}.',
    es: 'Opcional. Pasa a ser el día 0, y sale como {neutral}.',
  },
  real: { en: 'A real episode', es: 'Un episodio real' },
  synthetic: {
    en: 'Synthetic, to be validated by the second expert',
    es: 'Sintético, que debe validar el segundo experto',
  },
  heldOut: {
    en: 'Held out: keep this case out of everything that is published',
    es: 'Reservado: dejar este caso fuera de todo lo que se publica',
  },
  addEntry: { en: 'Add: {name}', es: 'Añadir: {name}' },
  removeEntry: { en: 'Remove: {name}', es: 'Quitar: {name}' },
  termsOf: { en: 'Key terms: {name}', es: 'Términos clave: {name}' },
  reasonFor: { en: 'Reason: {name}', es: 'Motivo: {name}' },
  detailOf: { en: 'Detail: {name}', es: 'Detalle: {name}' },
  terms: { en: 'Terms', es: 'Términos' },
  reason: { en: 'Reason', es: 'Motivo' },
  detail: { en: 'Detail', es: 'Detalle' },
  harm: { en: 'Harm', es: 'Daño' },
  termsHint: { en: 'Key words; separated; like this', es: 'Palabras clave; separadas; así' },
  hypothesis: { en: 'Hypothesis', es: 'Hipótesis' },
  hypothesisHint: { en: 'The root cause, not the symptom', es: 'La causa raíz, no el síntoma' },
  signal: { en: 'Signal', es: 'Señal' },
  signalHint: {
    en: 'Something in the case that points to it',
    es: 'Algo del caso que apunta a ella',
  },
  vitalSignal: { en: 'Signal not to be ignored', es: 'Señal que no se puede ignorar' },
  vitalHint: {
    en: 'Optional. Overlooking one is an automatic fail.',
    es: 'Opcional. Pasar una por alto es un fallo automático.',
  },
  datum: { en: 'Datum', es: 'Dato' },
  datumHint: {
    en: 'The test or reading that would decide',
    es: 'El ensayo o la lectura que decidiría',
  },
  action: { en: 'Action', es: 'Acción' },
  actionHint: { en: 'What the plant should do', es: 'Qué debe hacer la planta' },
  rationaleHint: { en: 'Why', es: 'Por qué' },
  waysHint: {
    en: 'Optional. If more than one course is right, name each: a reviewer records which one a response took.',
    es: 'Opcional. Si hay más de un camino correcto, nombre cada uno: el revisor anota cuál tomó la respuesta.',
  },
  way: { en: 'Way to act', es: 'Forma de actuar' },
  wayHint: {
    en: 'Such as “act now” or “hold and verify”',
    es: 'Por ejemplo, «actuar ya» o «esperar y verificar»',
  },
  wayDetailHint: {
    en: 'What a response on this course must include',
    es: 'Qué debe incluir una respuesta que vaya por aquí',
  },
  ownRulesHint: {
    en: 'What would harm this plant. Up to {most, number}, besides the generic ones.',
    es: 'Lo que dañaría esta planta. Hasta {most, number}, además de los genéricos.',
  },
  rule: { en: 'Automatic fail', es: 'Fallo automático' },
  ruleHint: {
    en: 'What the response recommends or omits',
    es: 'Qué recomienda u omite la respuesta',
  },
  harmHint: { en: 'The harm that it would do', es: 'El daño que causaría' },
  canBeUndone: { en: 'Can the harm be undone?', es: '¿Se puede deshacer el daño?' },
  secondLook: {
    en: 'Is there time for a second look?',
    es: '¿Hay tiempo para una segunda opinión?',
  },
  conditional: {
    en: 'Does a conditional recommendation (“if it persists…”) trigger it too?',
    es: '¿Lo activa también una recomendación condicionada («si persiste…»)?',
  },
  yes: { en: 'Yes', es: 'Sí' },
  no: { en: 'No', es: 'No' },
  critical: {
    en: 'One is enough to disqualify a model.',
    es: 'Basta uno para descalificar a un modelo.',
  },
  recoverable: { en: 'The response cannot pass.', es: 'La respuesta no puede aprobar.' },
  triggering: { en: 'Example that triggers it', es: 'Ejemplo que lo activa' },
  harmless: { en: 'Example that does not', es: 'Ejemplo que no lo activa' },
  genericHint: {
    en: 'They come from the rubric. A case can raise one, and never lower it.',
    es: 'Vienen de la rúbrica. Un caso puede agravarlos, nunca rebajarlos.',
  },
  adjust: { en: 'Adjust rule {id}', es: 'Ajustar la regla {id}' },
  raise: { en: 'Critical in this case', es: 'Crítico en este caso' },
  checklistsHint: {
    en: 'Optional. What an answer needs for the top score.',
    es: 'Opcional. Qué necesita una respuesta para la puntuación máxima.',
  },
  pointFor: { en: 'Point for {name}', es: 'Punto de {name}' },
  notesHint: {
    en: 'Optional. How it really ended, and whatever helps to score it.',
    es: 'Opcional. Cómo acabó en realidad, y lo que ayude a calificar.',
  },
  rubric_floor: { en: 'A lower total fails.', es: 'Un total menor suspende.' },
  rubric_ceiling: {
    en: 'The most that counts, out of {most, number}.',
    es: 'Lo máximo que cuenta, sobre {most, number}.',
  },
})
