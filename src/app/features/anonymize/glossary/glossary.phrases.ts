import { definePhrases } from '#core/lib/text/message'

export const glossary = definePhrases('glossary', {
  name: { en: 'Glossary', es: 'Glosario' },
  purpose: {
    en: 'List the names that only your team would recognise: plants, clients, nicknames, reagents. Every case is checked against them. The list itself is never published.',
    es: 'Anote los nombres que solo su equipo reconocería: plantas, clientes, apodos, reactivos. Se buscan en todos los casos. La lista nunca se publica.',
  },
  stepAdd: {
    en: 'Add each name with its initials and nicknames, or import a list.',
    es: 'Añada cada nombre con sus siglas y apodos, o importe una lista.',
  },
  stepCheck: {
    en: 'Open a case: any of these names is marked there, with a label to replace it.',
    es: 'Abra un caso: cualquiera de estos nombres aparece marcado, con una etiqueta para sustituirlo.',
  },
  notForYou: {
    en: 'Only authors and the committee see the glossary.',
    es: 'Solo los autores y el comité ven el glosario.',
  },
  empty: { en: 'No private names yet', es: 'Aún no hay nombres privados' },
  add: { en: 'Add a name', es: 'Añadir un nombre' },
  edit: { en: 'Edit {term}', es: 'Editar {term}' },
  remove: { en: 'Remove {term}', es: 'Quitar {term}' },
  removed: { en: '{term} is out of the glossary.', es: '{term} ya no está en el glosario.' },
  search: { en: 'Search the glossary', es: 'Buscar en el glosario' },
  noMatch: { en: 'No name matches.', es: 'Ningún nombre coincide.' },
  term: { en: 'Name', es: 'Nombre' },
  termHint: {
    en: 'It is found whatever its capitals, accents, spaces or punctuation.',
    es: 'Se encuentra con o sin mayúsculas, tildes, espacios o puntuación.',
  },
  kind: { en: 'What it is', es: 'Qué es' },
  category: { en: 'Replace with', es: 'Sustituir por' },
  aliases: { en: 'Other names', es: 'Otros nombres' },
  aliasesHint: {
    en: 'Initials or nicknames, one on each line. They get the same label.',
    es: 'Siglas o apodos, uno por línea. Reciben la misma etiqueta.',
  },
})

export const glossaryImport = definePhrases('glossaryImport', {
  title: { en: 'Import names', es: 'Importar nombres' },
  how: {
    en: 'A list with one name on each line, or a spreadsheet with the columns “Name” and, if you like, “What it is” and “Other names”. Every sheet is read.',
    es: 'Una lista con un nombre en cada línea, o una hoja de cálculo con las columnas «Nombre» y, si quiere, «Qué es» y «Otros nombres». Se leen todas sus hojas.',
  },
  choose: { en: 'Choose a file', es: 'Elegir un archivo' },
  otherwise: {
    en: 'What a name is, if the file does not say',
    es: 'Qué es un nombre, si el archivo no lo dice',
  },
  found: {
    en: '{count, plural, =0 {Nothing new} one {One new or extended name} other {# new or extended names}}{same, plural, =0 {} other {; # already here}}.',
    es: '{count, plural, =0 {Nada nuevo} one {Un nombre nuevo o ampliado} other {# nombres nuevos o ampliados}}{same, plural, =0 {} one {; uno ya estaba} other {; # ya estaban}}.',
  },
  confirm: { en: 'Import', es: 'Importar' },
  done: {
    en: '{count, plural, one {One name} other {# names}} imported.',
    es: '{count, plural, one {Un nombre importado} other {# nombres importados}}.',
  },
})
