import { definePhrases } from '#core/lib/text/message'

export const tablePhrases = definePhrases('ratingTable', {
  unreadable: {
    en: '{name} is not a table that can be read. Save it from Excel as .xlsx or as CSV.',
    es: '{name} no es una tabla que se pueda leer. Guárdela desde Excel como .xlsx o como CSV.',
  },
  strayQuote: {
    en: 'A stray quotation mark (") on line {line} joins the cells or rows after it into one cell. Open the file in a text editor, and remove the mark or close it.',
    es: 'Unas comillas (") sueltas en la línea {line} juntan en una sola celda las celdas o filas que siguen. Abra el archivo con un editor de texto y quítelas o ciérrelas.',
  },
  cellError: {
    en: 'Cell {cell} holds “{found}” in place of a value. Open the file in Excel, correct the formula if it fails, and save it again.',
    es: 'La celda {cell} contiene «{found}» en lugar de un valor. Abra el archivo en Excel, corrija la fórmula si falla y guárdelo de nuevo.',
  },
  tooManyCells: {
    en: 'The row has more cells than the header, so they may be under the wrong columns. Put a text or a number that has a comma or a semicolon in quotes.',
    es: 'La fila tiene más celdas que la cabecera, así que pueden estar bajo columnas equivocadas. Ponga entre comillas el texto o el número que lleve coma o punto y coma.',
  },
  missingColumns: {
    en: 'No column is named {columns}. A rating table needs item, rater, rater_kind, criterion and score. Say which is which with --column "Title=field"; for a column per rater, with --column "Ana=human" or --column "gpt=judge".',
    es: 'Ninguna columna se llama {columns}. Una tabla de calificaciones necesita item, rater, rater_kind, criterion y score. Indique cuál es cuál con --column "Título=campo"; si hay una columna por evaluador, con --column "Ana=human" o --column "gpt=judge".',
  },
  noSuchRater: {
    en: 'There is no rater “{name}”. The raters are: {names}.',
    es: 'No hay ningún evaluador «{name}». Los evaluadores son: {names}.',
  },
  kindsInTable: {
    en: 'The column “{column}” already says who is a judge. Leave out --judge, or skip that column with --column "{column}=".',
    es: 'La columna «{column}» ya indica quién es juez. Quite --judge, o salte esa columna con --column "{column}=".',
  },
  humans: {
    en: 'Taken as humans: {names}. Name each judge with --judge.',
    es: 'Se toman como humanos: {names}. Indique cada juez con --judge.',
  },
  otherSheets: {
    en: 'Only the sheet “{name}” was read. These hold ratings too: {others}. Choose with --sheet.',
    es: 'Solo se leyó la hoja «{name}». Estas también contienen calificaciones: {others}. Elija con --sheet.',
  },
  empty: {
    en: 'The table has no scores under its header.',
    es: 'La tabla no tiene puntuaciones bajo su cabecera.',
  },
  blank: {
    en: 'The row has a score but nothing under “{column}”. Fill it in.',
    es: 'La fila tiene puntuación, pero nada en «{column}». Rellénelo.',
  },
  tooManyRatings: {
    en: 'The table has more than {limit, number} ratings. Analyse fewer criteria or items at a time.',
    es: 'La tabla tiene más de {limit, number} puntuaciones. Analice menos criterios o elementos cada vez.',
  },
  offScale: {
    en: 'The score “{found}” is not a whole number from {least} to {most}. Correct it, or change the scale.',
    es: 'La puntuación «{found}» no es un número entero de {least} a {most}. Corríjala o cambie la escala.',
  },
  noScale: {
    en: 'No scale was given for the criterion “{criterion}”.',
    es: 'No se ha indicado la escala del criterio «{criterion}».',
  },
  unusedScale: {
    en: 'A scale was given for “{criterion}”, which is not a criterion of this table. Check its spelling.',
    es: 'Se ha indicado una escala para «{criterion}», que no es un criterio de esta tabla. Revise cómo está escrito.',
  },
  unknownKind: {
    en: '“{found}” is not a kind of rater. Write human or judge.',
    es: '«{found}» no es un tipo de evaluador. Escriba humano o juez.',
  },
  contradicts: {
    en: '{what} has “{found}” here and “{before}” on line {line}. Keep one of the two.',
    es: '{what} tiene «{found}» aquí y «{before}» en la línea {line}. Deje uno de los dos.',
  },
  repeated: {
    en: '{count, plural, one {One score repeats an earlier row, and counts} other {# scores repeat earlier rows, and count}} once.',
    es: '{count, plural, one {Una puntuación repite una fila anterior y cuenta} other {# puntuaciones repiten filas anteriores y cuentan}} una sola vez.',
  },
  lookAlike: {
    en: '{names} count as different. If they are the same, spell them alike.',
    es: '{names} cuentan como distintos. Si son lo mismo, escríbalos igual.',
  },
  readAs: {
    en: '“{typed}” (line {line}) was read as “{as}”. If they are not the same, give one another name.',
    es: '«{typed}» (línea {line}) se ha leído como «{as}». Si no son lo mismo, cambie el nombre de uno.',
  },
  twoColumns: {
    en: 'Two columns are named “{column}”, and they differ here. Rename or remove one.',
    es: 'Hay dos columnas llamadas «{column}», y aquí no coinciden. Cambie el nombre de una o quítela.',
  },
  unscored: {
    en: '{count, plural, one {One score is blank, and counts} other {# scores are blank, and count}} as missing, not as zero.',
    es: '{count, plural, one {Una puntuación está en blanco y cuenta como ausente} other {# puntuaciones están en blanco y cuentan como ausentes}}, no como cero.',
  },
  moreProblems: {
    en: '{count, plural, one {There is one more problem} other {There are # more problems}} further down.',
    es: 'Más abajo hay {count, plural, one {otro problema} other {otros # problemas}}.',
  },
  tooWide: {
    en: 'The table has {raters} raters and {criteria} criteria; the limits are {mostRaters} and {mostCriteria}. Check which column is which.',
    es: 'La tabla tiene {raters} evaluadores y {criteria} criterios; los límites son {mostRaters} y {mostCriteria}. Compruebe qué columna es cada una.',
  },
})
