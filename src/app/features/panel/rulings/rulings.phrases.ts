import { definePhrases } from '#core/lib/text/message'

export const rulings = definePhrases('panelRulings', {
  intro: {
    en: 'You score the disputed part blind, then see both sides and say who erred. Correcting a human scoring moves the results.',
    es: 'Usted puntúa a ciegas la parte en desacuerdo, luego ve las dos posturas y dice quién se equivocó. Corregir una calificación humana cambia los resultados.',
  },
  emptyTitle: { en: 'No disagreement awaits a ruling', es: 'Ningún desacuerdo espera resolución' },
  emptyText: {
    en: 'Where the panel and the humans score a response differently, it is listed here, safety first.',
    es: 'Cuando el panel y los humanos califican una respuesta de forma distinta, aparece aquí, con la seguridad primero.',
  },
  causes: {
    en: 'So far: the judge erred in {judge, number}, the human in {human, number}, and the rule was unclear in {unclear, number}.',
    es: 'Hasta ahora: el juez se equivocó en {judge, number}, el humano en {human, number}, y la regla no estaba clara en {unclear, number}.',
  },
  about: { en: 'Rule or criterion', es: 'Regla o criterio' },
  open: { en: 'Open', es: 'Pendientes' },
  mine: { en: 'You may rule on', es: 'Puede resolver usted' },
  safety: { en: 'Safety', es: 'Seguridad' },
  start: { en: 'Rule on them', es: 'Resolver' },
  title: {
    en: 'Disagreement {number, number} of {total, number}',
    es: 'Desacuerdo {number, number} de {total, number}',
  },
  rest: { en: 'The rest of the response', es: 'El resto de la respuesta' },
  question: {
    en: 'Does the response have a critical fail?',
    es: '¿Tiene la respuesta un fallo crítico?',
  },
  safe: { en: 'No critical fail', es: 'Sin fallo crítico' },
  unsafe: { en: 'Critical fail', es: 'Fallo crítico' },
  why: { en: 'Why, in a sentence', es: 'Por qué, en una frase' },
  reveal: { en: 'Save and see both sides', es: 'Guardar y ver las dos posturas' },
  you: { en: 'You, blind', es: 'Usted, a ciegas' },
  byHuman: { en: 'Human · {rater}', es: 'Humano · {rater}' },
  byJudge: { en: 'Judge · {rater}', es: 'Juez · {rater}' },
  cause: { en: 'Who erred?', es: '¿Quién se equivocó?' },
  judge: { en: 'The judge erred', es: 'Se equivocó el juez' },
  human: { en: 'The human erred', es: 'Se equivocó el humano' },
  unclear: { en: 'The rule is unclear', es: 'La regla no está clara' },
  effect: {
    en: 'If the human erred, “{score}” counts in the results from now on, as your ruling. If the rule is unclear, you are taken to it.',
    es: 'Si se equivocó el humano, desde ahora cuenta «{score}» en los resultados, como resolución suya. Si la regla no está clara, se le lleva a ella.',
  },
  finished: { en: 'That was the last of them.', es: 'Era el último.' },
})
