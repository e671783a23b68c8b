import { definePhrases } from '#core/lib/text/message'

export const frozenPhrases = definePhrases('release', {
  frozen: {
    en: '{version} is frozen, so this cannot be changed. Start the next edition under Publish, and change it there.',
    es: '{version} está congelada, así que esto no se puede cambiar. Inicie la siguiente edición en Publicar y cámbielo allí.',
  },
})
