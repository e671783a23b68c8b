import { definePhrases } from '#core/lib/text/message'

export const evidencePhrases = definePhrases('evidence', {
  wrongType: {
    en: '{name} is not a PDF, or a JPEG, PNG or WebP photograph. Save it as one of those.',
    es: '{name} no es un PDF ni una fotografía JPEG, PNG o WebP. Guárdelo en uno de esos formatos.',
  },
  tooLarge: {
    en: '{name} takes more than {megabytes, number} MB even when compressed. Attach only the pages or the days that matter.',
    es: '{name} ocupa más de {megabytes, number} MB incluso comprimido. Adjunte solo las páginas o los días que importan.',
  },
  caseFull: {
    en: 'With {name}, this case’s evidence would pass {megabytes, number} MB. Remove something first.',
    es: 'Con {name}, las evidencias de este caso superarían los {megabytes, number} MB. Quite antes alguna.',
  },
  damaged: {
    en: '{name} is damaged. Attach it again.',
    es: '{name} está dañado. Adjúntelo de nuevo.',
  },
  notHere: {
    en: '{name} has not arrived yet. It comes in a later packet.',
    es: '{name} aún no ha llegado. Vendrá en un paquete posterior.',
  },
  gone: { en: 'That file is no longer attached.', es: 'Ese archivo ya no está adjunto.' },
  notYours: {
    en: 'Only whoever attached it, or the committee, may change it.',
    es: 'Solo puede cambiarlo quien lo adjuntó, o el comité.',
  },
  notGiven: {
    en: 'The evidence names the plant. You can open it once the committee gives you this case to review.',
    es: 'Las evidencias nombran la planta. Podrá abrirlas cuando el comité le encargue revisar este caso.',
  },
})
