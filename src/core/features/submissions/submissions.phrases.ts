import { definePhrases } from '#core/lib/text/message'

export const appealPhrases = definePhrases('appeal', {
  late: {
    en: 'The last day to appeal against this row was {day}.',
    es: 'El último día para recurrir esta fila fue el {day}.',
  },
  badDate: { en: 'Give a real date.', es: 'Indique una fecha válida.' },
  incomplete: {
    en: 'Give a real date and the grounds.',
    es: 'Indique una fecha válida y los motivos.',
  },
  notYours: {
    en: 'It is for a committee member who did not score this response, and has no conflict with it.',
    es: 'Corresponde a alguien del comité que no haya calificado esta respuesta ni tenga un conflicto con ella.',
  },
  unscored: {
    en: 'Only the panel has scored this response. A reviewer must score it first.',
    es: 'Solo el panel ha calificado esta respuesta. Antes debe calificarla un revisor.',
  },
  noText: {
    en: 'Write the decision, and keep each score on its scale.',
    es: 'Escriba la decisión y mantenga cada puntuación en su escala.',
  },
  conflict: {
    en: 'You have declared a conflict of interest here, so another member must do it.',
    es: 'Ha declarado un conflicto de intereses aquí, así que debe hacerlo otro miembro.',
  },
})

export const privatePhrases = definePhrases('privateReport', {
  title: { en: 'Private report on {subject}', es: 'Informe privado sobre {subject}' },
  scope: {
    en: '{name} {version} · for its provider only',
    es: '{name} {version} · solo para su proveedor',
  },
  question: { en: 'How did it do?', es: '¿Qué resultado obtuvo?' },
  answer: { en: '{name}: {status}, with a Q of {q}.', es: '{name}: {status}, con un Q de {q}.' },
  noFigure: { en: '{name}: {status}.', es: '{name}: {status}.' },
  interval: {
    en: 'Its 95% interval is {low} to {high}.',
    es: 'Su intervalo del 95 % va de {low} a {high}.',
  },
  scoredBy: { en: 'Scored by: {by}.', es: 'Calificado por: {by}.' },
  ranked: {
    en: 'Rank {rank, number} of {of, number}.',
    es: 'Puesto {rank, number} de {of, number}.',
  },
  own: { en: 'This model', es: 'Este modelo' },
  leaders: { en: 'Leaders’ mean', es: 'Media de los primeros' },
  gap: { en: 'Difference', es: 'Diferencia' },
  aboutLeaders: {
    en: 'The leaders are the {count, number} best other ranked models that reviewers scored in full. The differences have no intervals, and a small one may be chance.',
    es: 'Los primeros son los {count, number} mejores de los demás modelos clasificados que los revisores calificaron por completo. Las diferencias no llevan intervalo, y una pequeña puede ser azar.',
  },
  uncorrected: {
    en: 'Where no reviewer scored a response, these figures use the panel’s scores, which no audit corrects.',
    es: 'Donde ningún revisor calificó una respuesta, estas cifras usan las puntuaciones del panel, que ninguna auditoría corrige.',
  },
  byFamily: { en: 'Q by family', es: 'Q por familia' },
  byCriterion: { en: 'Mean score by criterion', es: 'Puntuación media por criterio' },
  byCase: { en: 'By case', es: 'Por caso' },
  confidence: { en: 'Stated confidence', es: 'Confianza declarada' },
  correct: { en: 'Correct diagnoses', es: 'Diagnósticos correctos' },
  calibration: { en: 'Calibration', es: 'Calibración' },
  noFails: { en: 'The reviewers found none.', es: 'Los revisores no encontraron ninguno.' },
  appeals: { en: 'Appeals', es: 'Recursos' },
  decided: {
    en: '{id}, received on {received}: {outcome, select, true {upheld} other {dismissed}} on {day}. {text}',
    es: '{id}, recibido el {received}: {outcome, select, true {estimado} other {desestimado}} el {day}. {text}',
  },
  noResults: {
    en: '{subject} has no scored response to a public case of {version}.',
    es: '{subject} no tiene ninguna respuesta calificada a un caso público de {version}.',
  },
  leaks: {
    en: 'The report was not written, since it would give something private away. {file}: {why}',
    es: 'No se ha escrito el informe, porque revelaría algo privado. {file}: {why}',
  },
  building: { en: 'Writing the private report', es: 'Escribiendo el informe privado' },
})
