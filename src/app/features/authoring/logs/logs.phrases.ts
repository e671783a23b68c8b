import { definePhrases } from '#core/lib/text/message'

export const logs = definePhrases('logScreen', {
  title: { en: 'Log', es: 'Registro' },
  reading: { en: 'Reading the log…', es: 'Leyendo el registro…' },
  summary: {
    en: '{rows, plural, one {# row} other {# rows}} · {known, number} of {columns, plural, one {# column} other {# columns}} recognised',
    es: '{rows, plural, one {# fila} other {# filas}} · {known, number} de {columns, plural, one {# columna reconocida} other {# columnas reconocidas}}',
  },
  view: { en: 'View of the log', es: 'Vista del registro' },
  charts: { en: 'Charts', es: 'Gráficas' },
  columns: { en: 'Columns', es: 'Columnas' },
  train: { en: 'Train', es: 'Bastidor' },
  back: { en: 'Back to the case', es: 'Volver al caso' },
  make: { en: 'Make the case’s table…', es: 'Crear la tabla del caso…' },
  toConfirm: {
    en: '{count, plural, one {One column was guessed. Confirm it} other {# columns were guessed. Confirm them}} before making the case.',
    es: '{count, plural, one {Se ha supuesto qué contiene una columna. Confírmela} other {Se ha supuesto qué contienen # columnas. Confírmelas}} antes de crear el caso.',
  },
  unread: {
    en: '{count, plural, one {There is one note} other {There are # notes}} on cells that were unclear or could not be read.',
    es: 'Hay {count, plural, one {un aviso} other {# avisos}} sobre celdas dudosas o que no se han podido leer.',
  },
  seeColumns: { en: 'See the columns', es: 'Ver las columnas' },
  nothingTitle: { en: 'Nothing to draw yet', es: 'Aún no hay nada que dibujar' },
  nothing: {
    en: 'No column is known to hold a reading of a running train. Say what each one holds.',
    es: 'No consta que ninguna columna tenga lecturas de un bastidor en marcha. Indique qué contiene cada una.',
  },

  from: { en: 'Baseline from', es: 'Periodo de base desde' },
  to: { en: 'Baseline to', es: 'Periodo de base hasta' },
  dayZero: { en: 'Day 0', es: 'Día 0' },
  baseline: { en: 'Baseline', es: 'Base' },
  zoom: { en: 'Show only these days', es: 'Ver solo esos días' },
  wholeTrain: { en: 'Whole train', es: 'Todo el bastidor' },
  percent: { en: '{value}%', es: '{value} %' },
  noReading: { en: 'no reading', es: 'sin lectura' },
  limit: { en: 'Clean at {value}', es: 'Limpiar al {value}' },
  pastLimit: { en: 'Past the limit', es: 'Supera el límite' },
  uncorrected: {
    en: 'Only a guide, since the log lacks: {names}.',
    es: 'Solo orientativa, pues falta en el registro: {names}.',
  },
  cannotDraw: {
    en: 'It cannot be drawn without: {names}.',
    es: 'No se puede dibujar sin: {names}.',
  },
  key: {
    en: 'Drag on a chart to move the baseline or day 0. The dashed line is the usual cleaning limit, ◆ a remark, ▲ a finding, and a grey band a stop.',
    es: 'Arrastre sobre una gráfica para mover el periodo de base o el día 0. La línea discontinua es el límite habitual de limpieza; ◆, una observación; ▲, un hallazgo, y una franja gris, una parada.',
  },
  gaps: {
    en: 'Left as gaps: {stopped, plural, one {# row} other {# rows}} of stops, and {dead, plural, one {# reading} other {# readings}} of dead or stuck sensors.',
    es: 'Quedan como huecos: {stopped, plural, one {# fila} other {# filas}} de parada y {dead, plural, one {# lectura} other {# lecturas}} de sensores averiados o bloqueados.',
  },
  readings: { en: 'As logged', es: 'Lecturas sin normalizar' },
  whichReading: { en: 'Reading to draw', es: 'Lectura que se dibuja' },
  remarks: {
    en: '{count, plural, one {# remark} other {# remarks}} in the log',
    es: '{count, plural, one {# observación} other {# observaciones}} en el registro',
  },

  findings: { en: 'Findings', es: 'Hallazgos' },
  noFindings: {
    en: 'Nothing disagrees among the readings that could be compared.',
    es: 'Todo cuadra entre las lecturas que se han podido comparar.',
  },
  moreRows: {
    en: 'The same in {count, plural, one {# more row} other {# more rows}}',
    es: 'Lo mismo en {count, plural, one {# fila más} other {# filas más}}',
  },
  restOnChart: {
    en: 'The rest are marked on the charts.',
    es: 'Las demás están marcadas en las gráficas.',
  },
  leaveOut: {
    en: 'Leave {count, plural, one {that row} other {those rows}} out',
    es: 'Omitir {count, plural, one {esa fila} other {esas filas}}',
  },
  isIntended: { en: 'It is intended', es: 'Es intencionado' },
  leftOut: {
    en: 'Left out of the curves and the table',
    es: 'Se omite en las curvas y en la tabla',
  },
  intended: { en: 'Intended', es: 'Intencionado' },
})

export const columnPhrases = definePhrases('logColumns', {
  about: {
    en: 'Correct whatever was misread. It will be remembered for this plant’s next file.',
    es: 'Corrija lo que se haya entendido mal. Se recordará para el próximo archivo de esta planta.',
  },
  remembered: {
    en: 'What was said of an earlier log with these columns has been applied. Correct it if this is another plant.',
    es: 'Se ha aplicado lo indicado para un registro anterior con estas columnas. Corríjalo si es de otra planta.',
  },
  confirm: {
    en: 'Confirm {count, plural, one {the marked column} other {the # marked columns}}',
    es: 'Confirmar {count, plural, one {la columna marcada} other {las # columnas marcadas}}',
  },
  heading: { en: 'Heading', es: 'Título' },
  noHeading: { en: 'No heading', es: 'Sin título' },
  examples: { en: 'Some values', es: 'Algunos valores' },
  variable: { en: 'Variable', es: 'Variable' },
  stage: { en: 'Stage', es: 'Etapa' },
  unit: { en: 'Unit', es: 'Unidad' },
  train: { en: 'Train', es: 'Bastidor' },
  unused: { en: 'Not used', es: 'No se usa' },
  check: { en: 'To confirm', es: 'Por confirmar' },
  checkUnit: { en: 'Unit to confirm', es: 'Unidad por confirmar' },
  dates: { en: '03/04 is', es: '03/04 es' },
  dayFirst: { en: '3 April', es: '3 de abril' },
  monthFirst: { en: '4 March', es: '4 de marzo' },
  mark: { en: 'Decimal mark', es: 'Signo decimal' },
  comma: { en: 'Comma: 1.200 is over a thousand', es: 'Coma: 1.200 es más de mil' },
  point: { en: 'Point: 1,200 is over a thousand', es: 'Punto: 1,200 es más de mil' },
  problems: { en: 'Unclear or unread', es: 'Dudoso o sin leer' },
})

export const makePhrases = definePhrases('logToCase', {
  title: { en: 'From the log to the case', es: 'Del registro al caso' },
  fill: { en: 'Fill in the case', es: 'Rellenar el caso' },
  table: { en: 'Operating data', es: 'Datos de operación' },
  analysis: {
    en: 'Add the water analysis, with {count, plural, one {# parameter} other {# parameters}}',
    es: 'Añadir el análisis del agua, con {count, plural, one {# parámetro} other {# parámetros}}',
  },
  metric: { en: 'Convert to m³/h, bar, µS/cm and °C', es: 'Convertir a m³/h, bar, µS/cm y °C' },
  replace: {
    en: 'Replace the table and the history that the case has',
    es: 'Sustituir la tabla y el historial que ya tiene el caso',
  },
  attach: {
    en: 'Keep the log as private evidence for the reviewing experts',
    es: 'Guardar el registro como evidencia privada para los expertos que revisen el caso',
  },
  disguise: {
    en: 'Then disguise the plant’s size: a capacity can give it away',
    es: 'Disimular después el tamaño de la planta: su capacidad puede delatarla',
  },
  history: { en: 'History', es: 'Historial' },
  historyHint: {
    en: 'Untick whatever reveals the diagnosis.',
    es: 'Desmarque lo que revele el diagnóstico.',
  },
  later: {
    en: '{count, plural, one {One remark from after day 0 goes} other {# remarks from after day 0 go}} to the private notes.',
    es: '{count, plural, one {Una observación posterior al día 0 va} other {# observaciones posteriores al día 0 van}} a las notas privadas.',
  },
  otherDayZero: {
    en: 'This case already has dates counted from another day 0. From now on it will be {date}: check the days that are already written.',
    es: 'Este caso ya tiene fechas contadas desde otro día 0. A partir de ahora será el {date}: revise los días que ya están escritos.',
  },
})

export const logHelp = definePhrases('logHelp', {
  about: {
    en: 'A plant’s own log, normalised against a baseline, from which the case’s table and history are made. The log stays private.',
    es: 'El registro de una planta, normalizado frente a un periodo de base, del que salen la tabla y el historial del caso. El registro queda en privado.',
  },
  columns: {
    en: 'Under Columns, check what each one was taken for.',
    es: 'En Columnas, compruebe cómo se ha entendido cada una.',
  },
  baseline: {
    en: 'Drag the baseline over days when the train ran well, and day 0 to the day of the report.',
    es: 'Arrastre el periodo de base sobre días en que el bastidor iba bien, y el día 0 hasta el día del aviso.',
  },
  findings: {
    en: 'Look at the findings. Leave out the rows that are mistakes.',
    es: 'Revise los hallazgos. Omita las filas que sean errores.',
  },
  make: {
    en: 'Make the case’s table, and choose which remarks go into its history.',
    es: 'Cree la tabla del caso y elija qué observaciones pasan a su historial.',
  },
})
