import { definePhrases } from '#core/lib/text/message'

export const panelPhrases = definePhrases('panel', {
  gone: {
    en: 'This has changed meanwhile, or someone else has dealt with it.',
    es: 'Esto ha cambiado entretanto, o ya se ha ocupado otra persona.',
  },
  notYours: {
    en: 'Someone who has neither scored this response nor seen its scorings must rule on it.',
    es: 'Debe resolverlo alguien que no haya calificado esta respuesta ni visto sus calificaciones.',
  },
  sayWhy: {
    en: 'Give your own score, and say why.',
    es: 'Dé su propia puntuación y diga por qué.',
  },
  unchanged: {
    en: 'Edit the response so that it breaks the rule. The near miss must differ from it.',
    es: 'Edite la respuesta para que incumpla la regla. El caso límite debe ser distinto.',
  },
  blankPassage: {
    en: 'No passage may be left blank.',
    es: 'No puede quedar ningún pasaje en blanco.',
  },
  nothingToPlan: {
    en: 'A plan needs a judge, and a model to seal with responses to public cases that have a gold.',
    es: 'Un plan necesita un juez y un modelo que sellar, con respuestas a casos públicos que tengan referencia.',
  },
  suppliesExamples: {
    en: '{subject} supplies the judges’ scored examples, so it cannot be sealed.',
    es: '{subject} aporta ejemplos calificados a los jueces, así que no se puede sellar.',
  },
  noSuppliers: {
    en: 'Scored examples come from the tuning models, so fix the plan first.',
    es: 'Los ejemplos calificados salen de los modelos de ajuste: fije antes el plan.',
  },
  changedSincePlan: {
    en: 'The settings or the guidance of {id} have changed since the sealed models were run. Go back to those of the plan to finish it.',
    es: 'Los ajustes o las pautas de {id} han cambiado desde que se ejecutaron los modelos sellados. Vuelva a los del plan para terminarlo.',
  },
})
