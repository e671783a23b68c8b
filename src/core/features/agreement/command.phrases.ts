import { definePhrases } from '#core/lib/text/message'

export const commandPhrases = definePhrases('agreement.command', {
  computing: { en: 'Computing the figures: {share}', es: 'Calculando las cifras: {share}' },
  badPlan: {
    en: 'The plan was not fixed. {field}: {why}',
    es: 'No se ha fijado el plan. {field}: {why}',
  },
  heldOut: {
    en: 'The report names held-out cases, so it is for the committee only. --outside leaves them out.',
    es: 'El informe nombra casos reservados, así que es solo para el comité. --outside los omite.',
  },
})
