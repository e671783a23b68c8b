import { definePhrases } from '#core/lib/text/message'
import type { CurveKind } from './curves'
import type { Variable } from './variables'

export const logPhrases = definePhrases('log', {
  notALog: {
    en: '{name} is not a CSV, xlsx or Word file. Save the log as .xlsx or .csv.',
    es: '{name} no es un archivo CSV, xlsx ni de Word. Guarde el registro como .xlsx o .csv.',
  },
  noTable: {
    en: '{name} has no table of dated readings. A log needs a column or a row of dates, with numbers beside them.',
    es: '{name} no tiene ninguna tabla de lecturas con fecha. Un registro necesita una columna o una fila de fechas, con números al lado.',
  },
  noRows: {
    en: '{name} has no row that can be read. At {place}: {why}',
    es: '{name} no tiene ninguna fila que se pueda leer. En {place}: {why}',
  },
  tooManyColumns: {
    en: 'The log has more than {limit, number} columns of numbers. Keep those of one train.',
    es: 'El registro tiene más de {limit, number} columnas de números. Deje las de un solo bastidor.',
  },
  cell: { en: 'row {row}, column {column}', es: 'fila {row}, columna {column}' },
  cellOfSheet: {
    en: 'sheet {sheet}, row {row}, column {column}',
    es: 'hoja {sheet}, fila {row}, columna {column}',
  },
  notANumber: {
    en: '“{text}” is not a number, so it was left out.',
    es: '«{text}» no es un número, así que se ha omitido.',
  },
  otherUnit: {
    en: '“{text}” is not in its column’s unit, {unit}, so it was left out.',
    es: '«{text}» no está en la unidad de su columna, {unit}, así que se ha omitido.',
  },
  unclearNumber: {
    en: '“{text}” may have thousands or decimals, and no other number tells which. Say what the decimal mark is.',
    es: '«{text}» puede llevar miles o decimales, y ningún otro número lo aclara. Indique cuál es el signo decimal.',
  },
  notADate: {
    en: '“{text}” is not a whole date, with its year, so the row was left out.',
    es: '«{text}» no es una fecha completa, con su año, así que se ha omitido la fila.',
  },
  noDate: {
    en: 'This row has numbers and no date, so it was left out.',
    es: 'Esta fila tiene números y ninguna fecha, así que se ha omitido.',
  },
  shifted: {
    en: 'This row has more cells than there are headings, so it was left out. Look for a stray comma or semicolon.',
    es: 'Esta fila tiene más celdas que títulos, así que se ha omitido. Busque una coma o un punto y coma de más.',
  },
  noHeading: {
    en: 'This column of numbers has no heading.',
    es: 'Esta columna de números no tiene título.',
  },
  assumedOrder: {
    en: 'These dates can be read either way. They were read with the {order, select, dayFirst {day} other {month}} first.',
    es: 'Estas fechas admiten dos lecturas. Se han leído con el {order, select, dayFirst {día} other {mes}} delante.',
  },
  more: {
    en: 'The same holds for {count, plural, one {# more cell} other {# more cells}} of this column.',
    es: 'Ocurre lo mismo en {count, plural, one {# celda más} other {# celdas más}} de esta columna.',
  },
  drop: {
    en: 'ΔP is given as {stated} bar; the pressures give {computed}.',
    es: 'El ΔP indicado es de {stated} bar; las presiones dan {computed}.',
  },
  about: { en: '{subject}: {what}', es: '{subject}: {what}' },
  named: { en: '{name}', es: '{name}' },
  stage: { en: 'Stage {stage}', es: '{stage}ª etapa' },
  ofStage: { en: '{name} stage {stage}', es: '{name} {stage}ª etapa' },
  train: { en: 'Train {name}', es: 'Bastidor {name}' },
  pass: { en: 'Pass {pass}', es: 'Paso {pass}' },
  noTrain: { en: 'No train named', es: 'Sin bastidor indicado' },
  read: {
    en: '{rows, plural, one {# row} other {# rows}}, {known, number} of {columns, plural, one {# column} other {# columns}} recognised, {findings, plural, =0 {no findings} one {# finding} other {# findings}}.',
    es: '{rows, plural, one {# fila} other {# filas}}, {known, number} de {columns, plural, one {# columna reconocida} other {# columnas reconocidas}}, {findings, plural, =0 {ningún hallazgo} one {# hallazgo} other {# hallazgos}}.',
  },
  guessed: {
    en: '“{heading}” was taken as: {meaning}. Check it.',
    es: '«{heading}» se ha tomado como: {meaning}. Compruébelo.',
  },
  useOption: { en: 'To settle it, add {option}.', es: 'Para resolverlo, añada {option}.' },
})

export const curveNames = definePhrases<CurveKind>('logCurve', {
  flow: { en: 'Normalised permeate flow', es: 'Caudal de permeado normalizado' },
  passage: { en: 'Normalised salt passage', es: 'Paso de sales normalizado' },
  drop: { en: 'Normalised ΔP', es: 'ΔP normalizado' },
})

/** What is written into a case. */
export const caseWords = definePhrases('logCase', {
  variable: { en: 'Variable', es: 'Variable' },
  current: { en: 'Current value', es: 'Valor actual' },
  baseline: { en: 'Baseline', es: 'Valor de base' },
  trend: { en: 'Trend', es: 'Tendencia' },
  parameter: { en: 'Parameter', es: 'Parámetro' },
  value: { en: 'Value', es: 'Valor' },
  unit: { en: 'Unit', es: 'Unidad' },
  missing: { en: 'no data', es: 'sin datos' },
  stable: { en: 'Stable', es: 'Estable' },
  rise: { en: 'Up {amount}', es: 'Sube {amount}' },
  fall: { en: 'Down {amount}', es: 'Baja {amount}' },
  points: { en: '{amount} points', es: '{amount} puntos' },
  day: { en: 'Day {day}', es: 'Día {day}' },
  days: { en: 'Days {from} to {to}', es: 'Días {from} a {to}' },
  periods: {
    en: 'The baseline is the mean of {count, plural, one {day {from}} other {days {from} to {to}}}, and the current value that of day 0.',
    es: 'El valor de base es la media {count, plural, one {del día {from}} other {de los días {from} a {to}}}, y el valor actual, la del día 0.',
  },
  hours: {
    en: 'The current value is the mean of one hour, and the baseline that of the period from {from} h to {to} h before it.',
    es: 'El valor actual es la media de una hora, y el de base, la del periodo de {from} h a {to} h antes.',
  },
  stop: { en: 'The train is stopped.', es: 'El bastidor está parado.' },
  passed: {
    en: '{name} is now over {limit}% {way, select, up {above} other {below}} its baseline, and stays so.',
    es: '{name} pasa a estar más de un {limit} % por {way, select, up {encima} other {debajo}} de su valor de base, y sigue así.',
  },
  lastReading: {
    en: 'The current readings are taken.',
    es: 'Se toman las lecturas actuales.',
  },
  later: {
    en: 'Remarks in the log after day 0:',
    es: 'Observaciones del registro posteriores al día 0:',
  },
})

export const variableNames = definePhrases<Variable>('logVariable', {
  feed_flow: { en: 'Feed flow', es: 'Caudal de alimentación' },
  permeate_flow: { en: 'Permeate flow', es: 'Caudal de permeado' },
  concentrate_flow: { en: 'Concentrate flow', es: 'Caudal de rechazo' },
  recovery: { en: 'Recovery', es: 'Conversión' },
  flux: { en: 'Average flux', es: 'Flujo medio' },
  feed_pressure: { en: 'Feed pressure', es: 'Presión de alimentación' },
  concentrate_pressure: { en: 'Concentrate pressure', es: 'Presión de rechazo' },
  permeate_pressure: { en: 'Permeate pressure', es: 'Presión de permeado' },
  pressure_drop: { en: 'ΔP', es: 'ΔP' },
  feed_conductivity: { en: 'Feed conductivity', es: 'Conductividad de alimentación' },
  permeate_conductivity: { en: 'Permeate conductivity', es: 'Conductividad de permeado' },
  concentrate_conductivity: { en: 'Concentrate conductivity', es: 'Conductividad de rechazo' },
  feed_tds: { en: 'Feed TDS', es: 'TDS de alimentación' },
  permeate_tds: { en: 'Permeate TDS', es: 'TDS de permeado' },
  concentrate_tds: { en: 'Concentrate TDS', es: 'TDS de rechazo' },
  rejection: { en: 'Salt rejection', es: 'Rechazo de sales' },
  salt_passage: { en: 'Salt passage', es: 'Paso de sales' },
  temperature: { en: 'Temperature', es: 'Temperatura' },
  ph: { en: 'Feed pH', es: 'pH de alimentación' },
  permeate_ph: { en: 'Permeate pH', es: 'pH de permeado' },
  concentrate_ph: { en: 'Concentrate pH', es: 'pH de rechazo' },
  sdi: { en: 'SDI', es: 'SDI' },
  orp: { en: 'ORP', es: 'ORP' },
  free_chlorine: { en: 'Free chlorine', es: 'Cloro libre' },
})
