import { definePhrases } from '#core/lib/text/message'

export const amendmentPhrases = definePhrases('amendments', {
  amendments: {
    en: '{count, plural, one {# amendment} other {# amendments}} typed but not submitted',
    es: '{count, plural, one {# corrección escrita} other {# correcciones escritas}} sin enviar',
  },
  earlierCounts: {
    en: 'Until you submit or discard it, the earlier scoring is the one that counts, and the one that the committee gets.',
    es: 'Mientras no la envíe o la descarte, cuenta la calificación anterior, que es la que recibe el comité.',
  },
})
