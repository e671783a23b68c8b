import { definePhrases } from '#core/lib/text/message'

export const responseImport = definePhrases('responseImport', {
  command: {
    en: 'Import responses from a spreadsheet',
    es: 'Importar respuestas de una hoja de cálculo',
  },
  emptyTitle: {
    en: 'Import responses from a spreadsheet',
    es: 'Importe respuestas de una hoja de cálculo',
  },
  emptyText: {
    en: 'An Excel, CSV or JSONL file with one response in each row, or what a provider sends back from Inspect, promptfoo, lm-evaluation-harness or a batch. You will see it before anything changes.',
    es: 'Un archivo de Excel, CSV o JSONL con una respuesta por fila, o lo que un proveedor devuelve de Inspect, promptfoo, lm-evaluation-harness o un proceso por lotes. Lo verá antes de que cambie nada.',
  },
  choose: { en: 'Choose a file', es: 'Elegir un archivo' },
  chooseAnother: { en: 'Choose another file', es: 'Elegir otro archivo' },
  sheet: { en: 'Sheet', es: 'Hoja' },
  column: { en: 'Column', es: 'Columna' },
  holds: { en: 'What it holds', es: 'Qué contiene' },
  holdsOf: { en: 'What “{title}” holds', es: 'Qué contiene «{title}»' },
  skip: { en: 'Do not import', es: 'No importar' },
  aboutIt: { en: 'About the response', es: 'Datos de la respuesta' },
  answer: { en: 'The answer', es: 'Lo que respondió' },
  blind: {
    en: 'You also review, so the text of the answers is not shown beside their model.',
    es: 'Usted también revisa, así que el texto de las respuestas no se muestra junto a su modelo.',
  },
  wholeFile: { en: 'For the whole file', es: 'Para todo el archivo' },
  optional: { en: 'Optional', es: 'Opcional' },
  fromColumn: { en: 'From its column', es: 'De su columna' },
  more: { en: 'Version, run, edition and scale', es: 'Versión, ejecución, edición y escala' },
  runHint: { en: '2 for that day’s second', es: '2 para la segunda del día' },
  share: { en: 'The confidence runs from 0 to 1', es: 'La confianza va de 0 a 1' },
  added: {
    en: '{count, plural, one {# new response} other {# new responses}}',
    es: '{count, plural, one {# respuesta nueva} other {# respuestas nuevas}}',
  },
  same: {
    en: '{count, number} already here',
    es: '{count, plural, one {# ya presente} other {# ya presentes}}',
  },
  leftOut: { en: '{count, number} with errors', es: '{count, number} con errores' },
  incomplete: { en: 'Something is still needed', es: 'Aún falta algo' },
  rowsLeftOut: {
    en: 'A row with an error is left out. Mend it in the file and import again: nothing comes in twice.',
    es: 'Una fila con errores se deja fuera. Corríjala en el archivo y vuelva a importar: nada entra dos veces.',
  },
  firstRows: { en: 'The first new responses', es: 'Las primeras respuestas nuevas' },
  where: { en: 'In the file', es: 'En el archivo' },
  confirm: {
    en: 'Import {count, plural, one {one response} other {# responses}}',
    es: 'Importar {count, plural, one {una respuesta} other {# respuestas}}',
  },
  done: {
    en: '{count, plural, one {One response} other {# responses}} imported.',
    es: '{count, plural, one {Una respuesta importada} other {# respuestas importadas}}.',
  },
  assign: { en: 'Assign them to reviewers', es: 'Asignarlas a revisores' },
  about: {
    en: 'Brings in responses that were collected outside Osmark. Their cases must be here already.',
    es: 'Incorpora respuestas recogidas fuera de Osmark. Sus casos ya deben estar aquí.',
  },
  stepColumns: {
    en: 'Choose the file, and check what each column was taken to hold.',
    es: 'Elija el archivo y compruebe qué se ha entendido que contiene cada columna.',
  },
  stepGiven: {
    en: 'If no column says which model answered, or when, write it once for the whole file.',
    es: 'Si ninguna columna dice qué modelo respondió, o cuándo, escríbalo una vez para todo el archivo.',
  },
  stepImport: {
    en: 'Read the problems, and import. A response that is already here never changes.',
    es: 'Lea los problemas e importe. Una respuesta que ya está aquí nunca cambia.',
  },
})
