import type { FeedbackKind } from '#core/features/grading/feedback'
import { definePhrases } from '#core/lib/text/message'

/** As Home and a packet's receipt count them. */
export const feedbackCounts = definePhrases<FeedbackKind | 'rechecks'>('feedbackCount', {
  rechecks: {
    en: '{count, plural, one {# scoring} other {# scorings}} to check against a corrected gold',
    es: '{count, plural, one {# calificación} other {# calificaciones}} por repasar con la referencia corregida',
  },
  answers: {
    en: '{count, plural, one {# answer to a flag of yours} other {# answers to your flags}}',
    es: '{count, plural, one {# contestación a un aviso suyo} other {# contestaciones a sus avisos}}',
  },
  rulings: {
    en: '{count, plural, one {# ruling on a response} other {# rulings on responses}} that you graded',
    es: '{count, plural, one {# resolución sobre una respuesta} other {# resoluciones sobre respuestas}} que usted calificó',
  },
  references: {
    en: '{count, plural, one {# calibration scoring} other {# calibration scorings}} to compare with the committee’s',
    es: '{count, plural, one {# calificación} other {# calificaciones}} de calibración por comparar con el comité',
  },
})

export const receiptSteps = definePhrases('receiptStep', {
  feedback: { en: 'See what the committee says', es: 'Ver qué dice el comité' },
  recheck: { en: 'Check my scorings', es: 'Repasar mis calificaciones' },
  review: { en: 'Review it', es: 'Revisarlo' },
  flags: { en: 'See the flags', es: 'Ver los avisos' },
})
