import { definePhrases } from '#core/lib/text/message'

export const feedbackPhrases = definePhrases('feedback', {
  title: { en: 'From the committee', es: 'Del comité' },
  earlier: {
    en: 'Answers and rulings already read ({count, number})',
    es: 'Contestaciones y resoluciones ya leídas ({count, number})',
  },
  answers: { en: 'Answer to your flag', es: 'Contestación a su aviso' },
  rulings: {
    en: 'Ruling on a response that you graded',
    es: 'Resolución sobre una respuesta que calificó',
  },
  references: { en: 'Calibration', es: 'Calibración' },
  yours: { en: 'You:', es: 'Usted:' },
  ruling: { en: 'The ruling:', es: 'La resolución:' },
  committee: { en: 'The committee:', es: 'El comité:' },
  critical: { en: 'Critical fail', es: 'Fallo crítico' },
  open: { en: 'See the response', es: 'Ver la respuesta' },
  readAll: { en: 'Mark all as read', es: 'Marcar todo como leído' },
})
