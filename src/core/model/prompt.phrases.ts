import { definePhrases } from '#core/lib/text/message'

export const promptPhrases = definePhrases('prompt', {
  noBlock: {
    en: 'There is no heading “## [{heading}]” with its text in a block between ``` lines.',
    es: 'Falta el título «## [{heading}]» con su texto en un bloque entre líneas de ```.',
  },
  twoBlocks: {
    en: '“## [{heading}]” has a second block. Keep one.',
    es: '«## [{heading}]» tiene un segundo bloque. Deje solo uno.',
  },
  unclosed: { en: 'This block is never closed.', es: 'Este bloque no se cierra.' },
  noCase: {
    en: 'The message has no blank for the case, so every model would be asked about nothing.',
    es: 'El mensaje no tiene ningún hueco para el caso, así que no se preguntaría por nada.',
  },
  noSystem: { en: 'Write the instructions.', es: 'Escriba las instrucciones.' },
  unknownBlanks: {
    en: 'No section has these names, so they are sent as written: {names}.',
    es: 'Ninguna sección se llama así, de modo que se envían tal cual: {names}.',
  },
  sectionsLeftOut: {
    en: 'The models are not sent: {names}.',
    es: 'A los modelos no se les envía: {names}.',
  },
  blanksInSystem: {
    en: 'Blanks in the instructions are not filled in: {names}.',
    es: 'Los huecos de las instrucciones no se rellenan: {names}.',
  },
  fixed: {
    en: 'The prompt of {version} has been answered or published. Another wording needs a new edition.',
    es: 'El enunciado de {version} ya se ha respondido o publicado. Otra redacción necesita una edición nueva.',
  },
  unknown: {
    en: '{version} has responses, but not the prompt that they answered, and a new model must be asked the same. Add it first: its file is {path}.',
    es: '{version} tiene respuestas, pero no el enunciado al que respondieron, y a un modelo nuevo hay que preguntarle lo mismo. Añádalo antes: su archivo es {path}.',
  },
  opaque: {
    en: 'The prompt of {version} gives each case’s id. With opaque ids it is another question, so these responses will not be ranked.',
    es: 'El enunciado de {version} da el identificador de cada caso. Con números opacos es otra pregunta, así que estas respuestas no entrarán en la clasificación.',
  },
  leaks: {
    en: 'The prompt goes to every model and is published, but it holds a private name or words of a gold or a held-out case: {found}.',
    es: 'El enunciado va a todos los modelos y se publica, pero contiene un nombre privado o palabras de una referencia o de un caso reservado: {found}.',
  },
})
