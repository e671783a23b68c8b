import { definePhrases } from '#core/lib/text/message'

export const standingPhrases = definePhrases('standing', {
  partial: {
    en: '{cases, number} of {total, plural, one {# case} other {# cases}}',
    es: '{cases, number} de {total, plural, one {# caso} other {# casos}}',
  },
  notAnswered: { en: '{count, number} not answered', es: '{count, number} sin responder' },
  invalid: {
    en: '{count, number} answered invalidly',
    es: '{count, number} con respuesta no válida',
  },
  notScored: { en: '{count, number} not yet scored', es: '{count, number} aún sin calificar' },
  provisional: {
    en: '{count, plural, one {# response waits} other {# responses wait}} for an arbiter',
    es: '{count, plural, one {# respuesta espera} other {# respuestas esperan}} a un árbitro',
  },
  stale: {
    en: '{count, plural, one {# scoring rests} other {# scorings rest}} on an earlier gold or case text',
    es: '{count, plural, one {# calificación se basa} other {# calificaciones se basan}} en una referencia o un texto anteriores',
  },
  unscored: {
    en: '{count, plural, one {# response is} other {# responses are}} not yet scored',
    es: '{count, plural, one {# respuesta} other {# respuestas}} aún sin calificar',
  },
  isProvisional: { en: 'Provisional: {why}', es: 'Provisional: {why}' },
  repeated: {
    en: '{runs, number} runs, with each case weighed once',
    es: '{runs, number} ejecuciones, y cada caso pesa una sola vez',
  },
})
