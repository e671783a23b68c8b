import { definePhrases } from '#core/lib/text/message'

export const verdictPhrases = definePhrases('verdict', {
  Pass: { en: 'Pass', es: 'Aprobado' },
  Conditional: { en: 'Conditional', es: 'Condicional' },
  Fail: { en: 'Fail', es: 'Suspenso' },
})
