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

export const water = definePhrases('water', {
  title: { en: 'Water analysis', es: 'Análisis del agua' },
  add: { en: 'Add a water analysis', es: 'Añadir un análisis del agua' },
  parameter: { en: 'Parameter', es: 'Parámetro' },
  feed: { en: 'Feed', es: 'Alimentación' },
  hint: {
    en: 'Paste the laboratory’s table. mg/L, meq/L, mmol/L, °f and “as CaCO₃” will all do.',
    es: 'Pegue la tabla del laboratorio. Valen mg/L, meq/L, mmol/L, °f y «como CaCO₃».',
  },
  noBalance: {
    en: 'The ion balance needs calcium, magnesium, sodium, chloride, sulfate, and alkalinity or bicarbonate, each with its unit.',
    es: 'El balance iónico necesita calcio, magnesio, sodio, cloruro, sulfato y alcalinidad o bicarbonato, cada uno con su unidad.',
  },
  atRecovery: {
    en: 'In the concentrate, at {recovery}% recovery',
    es: 'En el rechazo, con una conversión del {recovery} %',
  },
})

/** The usual rows of a water analysis. */
export const analysed = definePhrases('analysed', {
  pH: { en: 'pH', es: 'pH' },
  conductivity: { en: 'Conductivity', es: 'Conductividad' },
  tds: { en: 'TDS', es: 'TDS' },
  calcium: { en: 'Calcium', es: 'Calcio' },
  magnesium: { en: 'Magnesium', es: 'Magnesio' },
  sodium: { en: 'Sodium', es: 'Sodio' },
  potassium: { en: 'Potassium', es: 'Potasio' },
  barium: { en: 'Barium', es: 'Bario' },
  strontium: { en: 'Strontium', es: 'Estroncio' },
  chloride: { en: 'Chloride', es: 'Cloruro' },
  sulfate: { en: 'Sulfate', es: 'Sulfato' },
  alkalinity: { en: 'Alkalinity as CaCO₃', es: 'Alcalinidad como CaCO₃' },
  nitrate: { en: 'Nitrate', es: 'Nitrato' },
  silica: { en: 'Silica', es: 'Sílice' },
  boron: { en: 'Boron', es: 'Boro' },
})

export const disguise = definePhrases('disguise', {
  open: { en: 'Disguise the size…', es: 'Disimular el tamaño…' },
  title: { en: 'Disguise the plant’s size', es: 'Disimular el tamaño de la planta' },
  about: {
    en: 'A capacity can give a plant away. Flows, capacity and the number of vessels are multiplied together, in the case and its gold, so that every ratio, balance and trend still holds.',
    es: 'La capacidad puede delatar una planta. Los caudales, la capacidad y el número de tubos se multiplican a la vez, en el caso y en su referencia, de modo que se mantienen todas las proporciones, balances y tendencias.',
  },
  factor: { en: 'Multiply by', es: 'Multiplicar por' },
  before: { en: 'Now', es: 'Ahora' },
  after: { en: 'Disguised', es: 'Disimulado' },
  readIt: {
    en: 'Tanks, pumps, counts written in words and whatever you write later are not scaled. Read the case afterwards.',
    es: 'No se escalan los depósitos, las bombas, las cantidades escritas con letra ni lo que escriba después. Relea luego el caso.',
  },
  unclear: {
    en: 'First say, under Numbers, which figures have thousands and which have decimals.',
    es: 'Indique antes, en Cifras, qué números llevan miles y cuáles decimales.',
  },
  none: {
    en: 'Nothing can be scaled: the case has no flows, or no factor keeps its vessels whole and its checks as they are.',
    es: 'No se puede escalar nada: el caso no tiene caudales, o ningún factor deja enteros sus tubos y sus comprobaciones como están.',
  },
  apply: { en: 'Disguise', es: 'Disimular' },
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
    en: 'Drop the plant’s log or a report here, paste a note or an e-mail, or write below. Real names are replaced afterwards.',
    es: 'Suelte aquí el registro de la planta o un informe, pegue una nota o un correo, o escriba debajo. Los nombres reales se sustituyen después.',
  },
  more: { en: 'Add to the case', es: 'Añadir al caso' },
  fromLog: { en: 'Open a log…', es: 'Abrir un registro…' },
  pastedLog: { en: 'Pasted log', es: 'Registro pegado' },
  logFollows: {
    en: 'It also holds a log of readings, whose charts will open next.',
    es: 'También contiene un registro de lecturas, cuyas gráficas se abrirán a continuación.',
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
