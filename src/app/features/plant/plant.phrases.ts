import { definePhrases } from '#core/lib/text/message'

export const grid = definePhrases('grid', {
  table: { en: 'Operating data', es: 'Datos de operación' },
  heading: { en: 'Heading of column {column}', es: 'Título de la columna {column}' },
  row: { en: 'Row {row}', es: 'Fila {row}' },
  newRow: { en: 'Another variable…', es: 'Otra variable…' },
  hint: {
    en: 'Paste a range from Excel or a table from Word into any cell.',
    es: 'Pegue en cualquier celda un rango de Excel o una tabla de Word.',
  },
  addUsual: { en: 'Add a usual variable…', es: 'Añadir una variable habitual…' },
  insertRow: { en: 'Insert a row below', es: 'Insertar una fila debajo' },
  removeRow: { en: 'Remove this row', es: 'Quitar esta fila' },
  insertColumn: { en: 'Insert a column to the right', es: 'Insertar una columna a la derecha' },
  removeColumn: { en: 'Remove this column', es: 'Quitar esta columna' },
  before: { en: 'Text above the table', es: 'Texto sobre la tabla' },
  after: { en: 'Notes on the table', es: 'Notas de la tabla' },
  readAs: {
    en: 'Read as {kind, select, below {less than } above {more than } approximate {about } other {}}{value}{unit}',
    es: 'Se entiende como {kind, select, below {menos de } above {más de } approximate {cerca de } other {}}{value}{unit}',
  },
  missing: { en: 'Read as a missing value', es: 'Se entiende como un dato que falta' },
  text: {
    en: 'Read as text: it enters no calculation',
    es: 'Se entiende como texto: no entra en los cálculos',
  },
  ambiguous: {
    en: 'Thousands or decimals? Answer under Numbers.',
    es: '¿Miles o decimales? Responda en Cifras.',
  },
})

export const checks = definePhrases('numberChecks', {
  title: { en: 'Numbers', es: 'Cifras' },
  calculators: { en: 'Calculators', es: 'Calculadoras' },
  open: {
    en: '{count, plural, one {# figure} other {# figures}} to correct or explain.',
    es: '{count, plural, one {# cifra} other {# cifras}} por corregir o explicar.',
  },
  noneOpen: {
    en: 'Nothing to correct among the numbers that could be compared.',
    es: 'Nada que corregir entre las cifras que se han podido comparar.',
  },
  nothingToCheck: {
    en: 'Nothing to compare yet. Flows, conductivities and trends are checked as you type.',
    es: 'Aún no hay nada que comparar. Caudales, conductividades y tendencias se comprueban al escribir.',
  },
  agreeing: {
    en: '{count, plural, one {# check agrees} other {# checks agree}}',
    es: '{count, plural, one {# comprobación cuadra} other {# comprobaciones cuadran}}',
  },
  contradiction: { en: 'Contradiction', es: 'Contradicción' },
  doubt: { en: 'Doubtful', es: 'Dudoso' },
  agrees: { en: 'Agrees', es: 'Cuadra' },
  intended: { en: 'Intended', es: 'Intencionado' },
  markIntended: { en: 'It is intended…', es: 'Es intencionado…' },
  why: { en: 'Why? (stays private)', es: '¿Por qué? (queda en privado)' },
  mark: { en: 'Mark', es: 'Marcar' },
  unmark: { en: 'Remove the mark', es: 'Quitar la marca' },
  whichNumber: { en: 'Which number is {numeral}?', es: '¿Qué número es {numeral}?' },
  thousands: { en: '{value} (thousands)', es: '{value} (miles)' },
  decimal: { en: '{value} (decimal)', es: '{value} (decimal)' },
})

export const calculators = definePhrases('calculatorScreen', {
  prefilled: {
    en: 'Filled in from the case, which nothing here changes. Other units will do: 285 psi, 60 °F, or a conductivity for a TDS.',
    es: 'Datos tomados del caso, que no cambia con lo que escriba aquí. Admite otras unidades: 285 psi, 60 °F o una conductividad en lugar de los TDS.',
  },
  now: { en: 'Now', es: 'Actual' },
  baseline: { en: 'Baseline', es: 'De base' },
  optional: { en: 'optional', es: 'opcional' },
  wanted: { en: 'Still needed: {names}.', es: 'Falta indicar: {names}.' },
  wantedAtBaseline: {
    en: 'Still needed for the baseline: {names}.',
    es: 'Falta indicar, en la columna «De base»: {names}.',
  },
  alert: { en: 'Needs attention', es: 'Requiere atención' },
  working: { en: 'The arithmetic', es: 'Las operaciones' },
  methods: { en: 'Sources and range of validity', es: 'Fuentes y rango de validez' },
})

export const starter = definePhrases('starter', {
  title: { en: 'Start from what you have', es: 'Empiece con lo que ya tiene' },
  text: {
    en: 'Paste a note or an e-mail, drop a Word or Excel report here, or write below. Real names are replaced afterwards.',
    es: 'Pegue una nota o un correo, suelte aquí un informe de Word o Excel, o escriba debajo. Los nombres reales se sustituyen después.',
  },
  fromNote: { en: 'Paste a note…', es: 'Pegar una nota…' },
  noteTitle: { en: 'Start from a note', es: 'Empezar con una nota' },
  note: { en: 'Your note', es: 'Su nota' },
  theNote: { en: 'your note', es: 'su nota' },
  noteHint: {
    en: 'Paste it as it is, with its names, dates and Excel ranges. Next you choose where each part goes.',
    es: 'Péguela tal cual, con sus nombres, fechas y rangos de Excel. Después elegirá adónde va cada parte.',
  },
  sortNote: { en: 'Sort into sections', es: 'Repartir en secciones' },
  fromReport: { en: 'Open a report…', es: 'Abrir un informe…' },
  fromTemplate: { en: 'Use the template', es: 'Usar la plantilla' },
  templateOf: { en: 'Template: {family}', es: 'Plantilla: {family}' },
  preview: { en: 'Start from {name}', es: 'Empezar con {name}' },
  previewText: {
    en: 'Check where each part goes. Whatever reveals the diagnosis belongs in the private notes.',
    es: 'Revise adónde va cada parte. Lo que revele el diagnóstico debe ir a las notas privadas.',
  },
  destination: { en: 'Where part {part} goes', es: 'Destino de la parte {part}' },
  moreRows: {
    en: 'and {count, plural, one {# more row} other {# more rows}}',
    es: 'y {count, plural, one {# fila más} other {# filas más}}',
  },
  fill: { en: 'Fill in the case', es: 'Rellenar el caso' },
  omit: { en: 'Leave out', es: 'No incluir' },
})
