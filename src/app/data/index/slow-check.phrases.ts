import { definePhrases } from '#core/lib/text/message'

export const slowCheck = definePhrases('slowCheck', {
  start: { en: 'Check the cases', es: 'Comprobar los casos' },
  hint: {
    en: 'With this many, it takes a few seconds.',
    es: 'Al ser tantos, tarda unos segundos.',
  },
})
