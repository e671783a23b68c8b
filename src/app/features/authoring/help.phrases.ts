import { definePhrases } from '#core/lib/text/message'
import { defineTerms } from '#app/ui/term'

export const caseTerms = defineTerms('caseTerm', {
  keyTerms: {
    name: { en: 'Key terms', es: 'Términos clave' },
    meaning: {
      en: 'Words that a right answer would probably use. They guide whoever scores it, and give no points by themselves.',
      es: 'Palabras que probablemente usaría una respuesta correcta. Orientan a quien califica y no puntúan por sí solas.',
    },
  },
  bounds: {
    name: { en: 'Floor and ceiling', es: 'Suelo y techo' },
    meaning: {
      en: 'Limits on a response’s total in this case. Under the floor it fails; points over the ceiling do not count. If in doubt, leave them as they are.',
      es: 'Límites al total de una respuesta en este caso. Por debajo del suelo suspende; lo que pase del techo no cuenta. En la duda, déjelos como están.',
    },
  },
  experts: {
    name: { en: 'Second and third expert', es: 'Segundo y tercer experto' },
    meaning: {
      en: 'Members who did not write the case. The second, qualified in its family, approves it. A third checks its calculations, if it has any.',
      es: 'Miembros que no han escrito el caso. El segundo, cualificado en su familia, lo aprueba. Un tercero comprueba sus cálculos, si los tiene.',
    },
  },
  heldOut: {
    name: { en: 'Held-out case', es: 'Caso reservado' },
    meaning: {
      en: 'A case that is never published, so that no model can learn it beforehand.',
      es: 'Un caso que nunca se publica, para que ningún modelo pueda aprenderlo de antemano.',
    },
  },
  stale: {
    name: { en: 'Stale', es: 'Desfasado' },
    meaning: {
      en: 'A response or a scoring that was made before the case or its gold changed.',
      es: 'Una respuesta o una calificación hecha antes de que cambiara el caso o su referencia.',
    },
  },
})

export const listHelp = definePhrases('caseListHelp', {
  about: {
    en: 'Every case of the benchmark, and how far its review has come.',
    es: 'Todos los casos del benchmark, y por dónde va la revisión de cada uno.',
  },
  start: {
    en: 'To write one, choose “New case”. You can start from a note, a report or a template.',
    es: 'Para escribir uno, elija «Nuevo caso». Puede partir de una nota, un informe o una plantilla.',
  },
  review: {
    en: 'To see which wait for you, choose “Need attention” in the last filter.',
    es: 'Para ver cuáles le esperan, elija «Requieren atención» en el último filtro.',
  },
  coverage: {
    en: '“Coverage” shows which families and types of case are still short.',
    es: '«Cobertura» muestra de qué familias y tipos faltan casos.',
  },
})

export const writingHelp = definePhrases('caseWritingHelp', {
  about: {
    en: 'A case has two halves: the public one, which the models read, and its gold, which is private. All that you type is saved by itself.',
    es: 'Un caso tiene dos mitades: la pública, que leen los modelos, y su referencia, que es privada. Todo lo que escribe se guarda solo.',
  },
  tell: {
    en: 'Tell what happened, without the diagnosis. Paste your readings from Excel into the table.',
    es: 'Cuente lo ocurrido, sin el diagnóstico. Pegue en la tabla sus lecturas de Excel.',
  },
  anonymize: {
    en: 'Under “Checks”, replace the identifiers, leave or hide the doubtful words, and go over the numbers that do not agree. Then read the case yourself.',
    es: 'En «Comprobaciones», sustituya los identificadores, deje u oculte las palabras dudosas y repase las cifras que no cuadren. Después lea el caso usted.',
  },
  gold: {
    en: 'Write the gold: the cause, its signals, what to ask for and what to do.',
    es: 'Escriba la referencia: la causa, sus señales, qué dato pedir y qué hacer.',
  },
  rules: {
    en: 'Add as automatic fails the recommendations that would harm this plant.',
    es: 'Añada como fallos automáticos las recomendaciones que dañarían esta planta.',
  },
  send: { en: 'Choose “Send for review”.', es: 'Elija «Enviar a revisión».' },
})

export const readingHelp = definePhrases('caseReadingHelp', {
  about: {
    en: 'The case is open for reading. Whoever changes it can no longer approve it, so comment instead.',
    es: 'El caso está abierto para leer. Quien lo cambia ya no puede aprobarlo, así que es mejor comentar.',
  },
  read: {
    en: 'Read both halves. Look for anything that gives away the plant or the diagnosis.',
    es: 'Lea las dos mitades. Busque lo que delate la planta o el diagnóstico.',
  },
  comment: {
    en: 'Comment on a field with the button beside its title.',
    es: 'Comente un campo con el botón que hay junto a su título.',
  },
  sign: {
    en: 'Choose “Approve”, or “Request changes” under “Review”.',
    es: 'Elija «Aprobar», o «Pedir cambios» en «Revisión».',
  },
})

export const caseKeys = definePhrases('caseKeys', {
  editor: { en: 'In a case', es: 'En un caso' },
  pane: {
    en: 'Go to the next pane: case, gold, checks.',
    es: 'Pasar al panel siguiente: caso, referencia, comprobaciones.',
  },
  obstacle: {
    en: 'Go to what stops it from being sent.',
    es: 'Ir a lo que impide enviarlo.',
  },
  replace: { en: 'Replace the first identifier.', es: 'Sustituir el primer identificador.' },
  hide: { en: 'Hide the selected text.', es: 'Ocultar el texto seleccionado.' },
  doubtful: {
    en: 'On a word to look at: leave it, or hide it.',
    es: 'En una palabra que revisar: dejarla, u ocultarla.',
  },
  nextBox: {
    en: 'In a list of the gold: next box, or a new entry.',
    es: 'En una lista de la referencia: casilla siguiente, o un elemento nuevo.',
  },
  comment: { en: 'Comment on this field.', es: 'Comentar este campo.' },
  post: { en: 'Post the comment.', es: 'Añadir el comentario.' },
  undo: { en: 'Undo; redo.', es: 'Deshacer; rehacer.' },
  table: { en: 'In the operating data', es: 'En los datos de operación' },
  row: { en: 'Change row, or take a suggestion.', es: 'Cambiar de fila, o tomar una sugerencia.' },
  moveRow: { en: 'Move the row.', es: 'Mover la fila.' },
  tools: {
    en: 'Go to the buttons that insert and remove rows and columns.',
    es: 'Ir a los botones que insertan y quitan filas y columnas.',
  },
  leave: { en: 'Leave the table.', es: 'Salir de la tabla.' },
})
