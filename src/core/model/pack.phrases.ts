import { definePhrases } from '#core/lib/text/message'

export const packPhrases = definePhrases('pack', {
  repeatedKey: {
    en: '“{key}” is used twice. Rename one.',
    es: '«{key}» se usa dos veces. Cambie uno.',
  },
  reservedKey: {
    en: '“{key}” already means something else in the files. Choose another key.',
    es: '«{key}» ya significa otra cosa en los archivos. Elija otra clave.',
  },
  twoTables: {
    en: 'Only one section can be the table.',
    es: 'Solo una sección puede ser la tabla.',
  },
  noBlank: {
    en: 'The prompt has no place for the part called “{blank}”. Write that name in braces where it goes.',
    es: 'Las instrucciones no tienen sitio para la parte «{blank}». Escriba ese nombre entre llaves donde deba ir.',
  },
  unknownKey: { en: 'The rubric defines no “{key}”.', es: 'La rúbrica no define «{key}».' },
  scaleOrder: {
    en: 'List the scores from lowest to highest, each once.',
    es: 'Ordene las puntuaciones de menor a mayor, sin repetir ninguna.',
  },
  noParts: {
    en: 'Name the parts that each entry of the answer has.',
    es: 'Indique las partes que tiene cada elemento de la respuesta.',
  },
  shippedId: {
    en: 'That name belongs to the rubric that comes with Osmark. Give the copy its own.',
    es: 'Ese nombre es el de la rúbrica que trae Osmark. Dé a la copia uno propio.',
  },
  breaksCases: {
    en: '{count, plural, one {One case} other {# cases}} would no longer be valid, such as {example}.',
    es: '{count, plural, one {Un caso dejaría de ser válido} other {# casos dejarían de ser válidos}}, por ejemplo {example}.',
  },
  breaksResponses: {
    en: 'Responses to {count, plural, one {one case} other {# cases}} lack a field that it asks for, such as those to {example}.',
    es: 'A las respuestas de {count, plural, one {un caso} other {# casos}} les falta un campo que pide, por ejemplo a las de {example}.',
  },
  breaksScorings: {
    en: 'Scorings of {count, plural, one {one case} other {# cases}} do not fit its criteria, scales or rules, such as those of {example}.',
    es: 'Las calificaciones de {count, plural, one {un caso} other {# casos}} no encajan en sus criterios, escalas o reglas, por ejemplo las de {example}.',
  },
  otherTotal: {
    en: 'It totals {after, number} points, but the golds’ floors and ceilings are out of {before, number}.',
    es: 'Suma {after, number} puntos, pero los suelos y techos de las referencias son sobre {before, number}.',
  },
  thresholdOrder: {
    en: 'Conditional must start at or under Pass, and both between 0 and {max}.',
    es: 'Condicional debe empezar en Aprobado o por debajo, y ambos entre 0 y {max}.',
  },
})

export const sectionNames = definePhrases('caseSection', {
  plant_context: { en: 'Plant context', es: 'Contexto de la planta' },
  operational_data: { en: 'Operating data', es: 'Datos de operación' },
  recent_history: { en: 'Recent history', es: 'Historial reciente' },
  reporting_party: { en: 'Reported by', es: 'Quién informa' },
  reporting_date: { en: 'Date of the report', es: 'Fecha del informe' },
})

export const sectionHints = definePhrases('caseSection.hint', {
  context: {
    en: 'Water source, pretreatment, array, membranes and their age',
    es: 'Origen del agua, pretratamiento, configuración, membranas y su edad',
  },
  history: {
    en: 'What happened, in order. Dates are turned into relative days.',
    es: 'Qué ocurrió, por orden. Las fechas se convierten en días relativos.',
  },
  party: { en: 'A role, not a name', es: 'Un puesto, no un nombre' },
})
