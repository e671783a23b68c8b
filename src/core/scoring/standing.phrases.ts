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
  otherPrompt: {
    en: '{count, number} answered under another prompt',
    es: '{count, number} con respuesta a otro enunciado',
  },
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
  spread: {
    en: '{rounds, plural, one {The} other {Across # runs, Q goes from {low} to {high}, and the}} verdict varies in {varying, number} of {repeated, plural, one {# repeated case} other {# repeated cases}}',
    es: '{rounds, plural, one {El} other {En # ejecuciones, Q va de {low} a {high}, y el}} veredicto varía en {varying, number} de {repeated, plural, one {# caso repetido} other {# casos repetidos}}',
  },
  repeated: {
    en: '{runs, number} runs, with each case weighed once',
    es: '{runs, number} ejecuciones, y cada caso pesa una sola vez',
  },
})
