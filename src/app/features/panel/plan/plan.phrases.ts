import { definePhrases } from '#core/lib/text/message'

export const planning = definePhrases('panelPlan', {
  title: { en: 'Validation plan', es: 'Plan de validación' },
  intro: {
    en: 'A plan fixes the responses, the judges and the limits before the final test. It is never edited, and responses that come later do not touch its conclusion.',
    es: 'Un plan fija las respuestas, los jueces y los límites antes de la prueba final. No se edita nunca, y las respuestas posteriores no afectan a su conclusión.',
  },
  entry: {
    en: 'The present plan was fixed on {date}, with {judges}, and seals {models}. A new one takes its place.',
    es: 'El plan actual se fijó el {date}, con {judges}, y sella {models}. Uno nuevo lo sustituye.',
  },
  judges: { en: 'Judges', es: 'Jueces' },
  noJudges: { en: 'Add a judge first.', es: 'Añada antes un juez.' },
  sealed: {
    en: 'Sealed models: {count, number} of {of, number}',
    es: 'Modelos sellados: {count, number} de {of, number}',
  },
  judged: { en: 'already judged', es: 'ya juzgado' },
  seen: {
    en: 'Judges have already scored {models}, so the report would only be exploratory.',
    es: 'Los jueces ya han calificado {models}, así que el informe sería solo exploratorio.',
  },
  advanced: { en: 'Advanced', es: 'Avanzado' },
  inclusion: { en: 'Responses scored, at least (%)', es: 'Respuestas calificadas, mínimo (%)' },
  margin: { en: 'Margin under a second reviewer (κ)', es: 'Margen bajo un segundo revisor (κ)' },
  outright: { en: 'Enough outright (κ)', es: 'Suficiente por sí solo (κ)' },
  poor: { en: 'Poor agreement (κ)', es: 'Concordancia pobre (κ)' },
  leniency: { en: 'Leniency, at most (± points)', es: 'Indulgencia máxima (± puntos)' },
  favouritism: { en: 'Favouritism, at most (± points)', es: 'Favoritismo máximo (± puntos)' },
  sensitivity: { en: 'Sensitivity, at least (%)', es: 'Sensibilidad mínima (%)' },
  specificity: { en: 'Specificity, at least (%)', es: 'Especificidad mínima (%)' },
  epsilon: {
    en: 'Allowance of the stand-in test (ε)',
    es: 'Prueba de sustitución: margen (ε)',
  },
  needsBoth: {
    en: 'Choose at least one judge and one model to seal.',
    es: 'Elija al menos un juez y un modelo que sellar.',
  },
  fix: { en: 'Fix the plan', es: 'Fijar el plan' },
  fixed: { en: 'The plan is fixed.', es: 'El plan queda fijado.' },
})
