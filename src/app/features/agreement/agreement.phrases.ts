import { definePhrases } from '#core/lib/text/message'

export const agreement = definePhrases('agreementScreen', {
  noCasesTitle: { en: 'There is nothing to compare yet', es: 'Aún no hay nada que comparar' },
  noCases: {
    en: 'The report compares judges with reviewers on the same responses. Import a scored benchmark first, or open a rating table.',
    es: 'El informe compara a jueces y revisores en las mismas respuestas. Importe antes un benchmark calificado, o abra una tabla de calificaciones.',
  },
  sections: { en: 'Parts of the report', es: 'Partes del informe' },
  focus: { en: 'Rater to detail', es: 'Evaluador que se detalla' },
  openTable: { en: 'Open a rating table', es: 'Abrir una tabla' },
  closeTable: { en: 'Back to the benchmark', es: 'Volver al benchmark' },
  export: { en: 'Report for the minutes', es: 'Informe para el acta' },
  send: {
    en: '{count, plural, one {Send it to a reviewer} other {Send all # to reviewers}}',
    es: '{count, plural, one {Enviarla a un revisor} other {Enviar las # a los revisores}}',
  },
  sendHint: {
    en: 'In the grading queue, a reviewer sees no model’s name, no score and no reason.',
    es: 'En la cola de calificación, el revisor no ve el modelo, ni las puntuaciones, ni el motivo.',
  },
  sent: {
    en: '{count, plural, =0 {Already in the grading queue.} one {One response went to the grading queue.} other {# responses went to the grading queue.}}',
    es: '{count, plural, =0 {Ya estaba en la cola de calificación.} one {Se envió una respuesta a la cola de calificación.} other {Se enviaron # respuestas a la cola de calificación.}}',
  },
})

export const evidence = definePhrases('agreementEvidence', {
  list: { en: 'Responses behind the figure', es: 'Respuestas detrás de la cifra' },
  count: {
    en: '{count, plural, =0 {No response} one {One response} other {# responses}}',
    es: '{count, plural, =0 {Ninguna respuesta} one {Una respuesta} other {# respuestas}}',
  },
  counts: { en: 'counts', es: 'cuenta' },
  judge: { en: 'judge', es: 'juez' },
  exposed: { en: 'not blind', es: 'no a ciegas' },
  misquotes: { en: 'quotes what is not there', es: 'cita lo que no está' },
  fails: { en: 'Automatic fails', es: 'Fallos automáticos' },
  critical: { en: 'Critical', es: 'Crítico' },
  recoverable: { en: 'Recoverable', es: 'Recuperable' },
  none: { en: 'None', es: 'Ninguno' },
  notes: { en: 'Notes', es: 'Notas' },
  private: {
    en: 'Justifications may quote the gold.',
    es: 'Las justificaciones pueden citar la referencia.',
  },
  gone: {
    en: 'This response is no longer in the workspace.',
    es: 'Esta respuesta ya no está en el espacio de trabajo.',
  },
})

export const mapping = definePhrases('agreementMapping', {
  title: { en: 'Columns of {name}', es: 'Columnas de {name}' },
  intro: {
    en: 'Say which column holds what. The table is analysed here, and is not added to the workspace.',
    es: 'Indique qué contiene cada columna. La tabla se analiza aquí y no se añade al espacio de trabajo.',
  },
  sheet: { en: 'Sheet to analyse', es: 'Hoja que se analiza' },
  emptySheet: { en: 'There is nothing in this sheet.', es: 'Esta hoja está vacía.' },
  incomplete: {
    en: 'Say where the item, the rater and the score are.',
    es: 'Indique dónde están el elemento, el evaluador y la puntuación.',
  },
  header: { en: 'Row of the headings', es: 'Fila de los títulos' },
  preview: { en: 'First rows', es: 'Primeras filas' },
  item: { en: 'Item (required)', es: 'Elemento (obligatorio)' },
  rater: { en: 'Rater', es: 'Evaluador' },
  rater_kind: { en: 'Human or judge', es: 'Humano o juez' },
  criterion: { en: 'Criterion', es: 'Criterio' },
  score: { en: 'Score', es: 'Puntuación' },
  subject: { en: 'Model', es: 'Modelo' },
  case: { en: 'Case', es: 'Caso' },
  family: { en: 'Family', es: 'Familia' },
  noColumn: { en: 'No such column', es: 'No hay columna' },
  column: { en: 'Column {number}', es: 'Columna {number}' },
  scoreColumns: {
    en: 'Columns of scores, one per {each, select, rater {rater} other {criterion}}',
    es: 'Columnas de puntuaciones, una por {each, select, rater {evaluador} other {criterio}}',
  },
  judges: { en: 'Which raters are judges?', es: '¿Qué evaluadores son jueces?' },
  scales: { en: 'Scale of each criterion', es: 'Escala de cada criterio' },
  scalesHint: {
    en: 'Proposed from the scores in the table. Give the whole scale, even if nobody used its ends.',
    es: 'Propuesta a partir de las puntuaciones de la tabla. Indique la escala entera, aunque nadie usara sus extremos.',
  },
  lowest: { en: 'Lowest score of {criterion}', es: 'Puntuación mínima de {criterion}' },
  highest: { en: 'Highest score of {criterion}', es: 'Puntuación máxima de {criterion}' },
  badScale: {
    en: 'The scale of {criterion} must go from a whole number to a higher one, at most 100 apart.',
    es: 'La escala de {criterion} debe ir de un número entero a otro mayor, a 100 de distancia como máximo.',
  },
  analyse: { en: 'Analyse', es: 'Analizar' },
})

export const exporting = definePhrases('agreementExport', {
  formats: { en: 'Formats', es: 'Formatos' },
  html: { en: 'Web page, in one file (HTML)', es: 'Página web, en un solo archivo (HTML)' },
  pdf: {
    en: 'A few pages to print, and their annex (PDF)',
    es: 'Unas páginas para imprimir, y su anexo (PDF)',
  },
  xlsx: { en: 'Excel workbook', es: 'Libro de Excel' },
  csv: {
    en: 'Tables of statistics and disagreements (CSV)',
    es: 'Tablas de estadísticos y desacuerdos (CSV)',
  },
  json: { en: 'Data for scripts (JSON)', es: 'Datos para programas (JSON)' },
  language: { en: 'Language of the report', es: 'Idioma del informe' },
  outside: { en: 'It will be read outside the committee', es: 'Se leerá fuera del comité' },
  outsideHint: {
    en: 'Reviewers become numbers, and held-out cases are left out. No report ever holds a gold’s text.',
    es: 'Los revisores pasan a ser números y se omiten los casos reservados. Ningún informe contiene nunca el texto de una referencia.',
  },
  partial: {
    en: 'Your report lacks the responses that you have yet to grade. Grade them first, or ask another member of the committee to export it.',
    es: 'A su informe le faltan las respuestas que usted aún debe calificar. Califíquelas primero o pida a otro miembro del comité que lo exporte.',
  },
  inside: {
    en: 'This report is for the committee only: it names reviewers and any held-out case.',
    es: 'Este informe es solo para el comité: nombra a los revisores y los casos reservados.',
  },
  where: { en: 'Where to save the report', es: 'Dónde guardar el informe' },
  write: { en: 'Choose a folder and export', es: 'Elegir carpeta y exportar' },
})
