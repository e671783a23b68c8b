import { definePhrases } from '#core/text/message'

export const tablePhrases = definePhrases('ratingTable', {
  unreadable: {
    en: '{name} is not a table that can be read. Save it from Excel as .xlsx or as CSV.',
    es: '{name} no es una tabla que se pueda leer. Guárdela desde Excel como .xlsx o como CSV.',
  },
  missingColumns: {
    en: 'No column is named {columns}. A rating table needs item, rater, rater_kind, criterion and score.',
    es: 'Ninguna columna se llama {columns}. Una tabla de calificaciones necesita item, rater, rater_kind, criterion y score.',
  },
  otherSheets: {
    en: 'Only the sheet “{name}” was read. These hold ratings too: {others}.',
    es: 'Solo se leyó la hoja «{name}». Estas también contienen calificaciones: {others}.',
  },
  empty: {
    en: 'The table has no scores under its header.',
    es: 'La tabla no tiene puntuaciones bajo su cabecera.',
  },
  blank: {
    en: 'The row has a score but nothing under “{column}”. Fill it in.',
    es: 'La fila tiene puntuación, pero nada en «{column}». Rellénelo.',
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
