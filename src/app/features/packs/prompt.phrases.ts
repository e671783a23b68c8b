import { definePhrases } from '#core/lib/text/message'

export const promptForm = definePhrases('promptForm', {
  title: { en: 'The models’ prompt', es: 'Enunciado para los modelos' },
  titleOf: { en: 'The prompt of {version}', es: 'Enunciado de {version}' },
  source: {
    en: '{source, select, own {Every model is sent this edition’s prompt, word for word.} lent {This edition has none of its own yet, and uses the last edition’s or the rubric’s.} other {This edition has responses, but not the prompt that they answered. A new model must be asked the same.}}',
    es: '{source, select, own {Todos los modelos reciben el enunciado de esta edición, palabra por palabra.} lent {Esta edición aún no tiene uno propio, y usa el de la anterior o el de la rúbrica.} other {Esta edición tiene respuestas, pero no el enunciado al que respondieron. A un modelo nuevo hay que preguntarle lo mismo.}}',
  },
  read: { en: 'Read the prompt', es: 'Leer el enunciado' },
  edit: { en: 'Edit the prompt', es: 'Editar el enunciado' },
  add: { en: 'Add the prompt', es: 'Añadir el enunciado' },
  editable: {
    en: 'It can be changed until the edition has its first response. It is published with the cases.',
    es: 'Puede cambiarse hasta que la edición tenga su primera respuesta. Se publica con los casos.',
  },
  giveExactly: {
    en: 'Give the very prompt that this edition’s responses answered, usually a file called prompt_template.md. It cannot be edited afterwards.',
    es: 'Indique el mismo enunciado al que contestaron las respuestas de esta edición, normalmente un archivo llamado prompt_template.md. Después no podrá editarse.',
  },
  system: { en: 'Instructions', es: 'Instrucciones' },
  user: { en: 'Message with the case', es: 'Mensaje con el caso' },
  blanks: {
    en: 'The message’s blanks are filled from each case: {sections}. {id} is its id, which tells the family, and {whole} is the whole case.',
    es: 'Los huecos del mensaje se rellenan con cada caso: {sections}. {id} es su identificador, que delata la familia, y {whole} es el caso entero.',
  },
  load: { en: 'Load from a file…', es: 'Cargar de un archivo…' },
  useOwn: { en: 'They answered Osmark’s own', es: 'Respondieron al propio de Osmark' },
})
