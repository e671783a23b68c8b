import { definePhrases } from '#core/lib/text/message'

export const doubts = definePhrases('doubts', {
  title: { en: 'Words to look at', es: 'Palabras que revisar' },
  why: {
    en: 'Any of these could be a name. Leave it if it is not, and you will not be asked again.',
    es: 'Cualquiera podría ser un nombre. Si no lo es, déjela y no se le volverá a preguntar.',
  },
  none: { en: 'No word is left to look at.', es: 'No quedan palabras que revisar.' },
  leave: { en: 'Leave', es: 'Dejar' },
  hide: { en: 'Hide', es: 'Ocultar' },
  hideAs: { en: 'Hide {word} as something else', es: 'Ocultar {word} como otra cosa' },
  left: { en: '“{word}” stays, in every case.', es: '«{word}» se queda, en todos los casos.' },
  hidden: {
    en: '“{word}” is now {label}, and is in the glossary.',
    es: '«{word}» es ahora {label}, y está en el glosario.',
  },
  notInGlossary: { en: 'Take it out', es: 'Quitarla de ahí' },
  cleared: {
    en: 'Words left as they are ({count, number})',
    es: 'Palabras que se dejan ({count, number})',
  },
  clearedWhy: {
    en: 'An author said that these are no names, so no case lists them.',
    es: 'Un autor indicó que no son nombres, así que ningún caso pregunta por ellas.',
  },
  askAgain: { en: 'Ask about {word} again', es: 'Volver a preguntar por {word}' },
})
