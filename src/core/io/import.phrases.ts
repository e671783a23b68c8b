import { definePhrases } from '#core/lib/text/message'

export const importPhrases = definePhrases('importJob', {
  saving: { en: 'Saving what was read', es: 'Guardando lo leído' },
})
