import { definePhrases } from '#core/lib/text/message'

export const frozenPhrases = definePhrases('release', {
  frozen: {
    en: '{version} is frozen, so this cannot be changed. Start the next edition under Releases, and change it there.',
    es: '{version} está congelada, así que esto no se puede cambiar. Inicie la siguiente edición en Publicaciones y cámbielo allí.',
  },
  takesNoScoring: {
    en: '{version} was frozen with another rubric, so it takes no new scoring. Score in the next edition, or adopt that rubric again.',
    es: '{version} se congeló con otra rúbrica, así que no admite nuevas calificaciones. Califique en la siguiente edición, o vuelva a adoptar aquella rúbrica.',
  },
})
