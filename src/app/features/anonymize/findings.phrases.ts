import { definePhrases } from '#core/lib/text/message'

export const findings = definePhrases('findings', {
  title: { en: 'Identifiers', es: 'Identificadores' },
  loading: { en: 'Checking…', es: 'Comprobando…' },
  none: { en: 'No identifier is open.', es: 'No hay identificadores pendientes.' },
  readIt: {
    en: 'This check misses things. A person must still read the case: a capacity or a well-known incident can give a plant away.',
    es: 'Esta comprobación no lo ve todo. Una persona debe leer el caso: una capacidad o un incidente conocido pueden delatar la planta.',
  },
  replace: { en: 'Replace', es: 'Sustituir' },
  replaceAll: { en: 'Replace all', es: 'Sustituir todos' },
  replaceEvery: { en: 'Replace all the identifiers', es: 'Sustituir todos los identificadores' },
  show: { en: 'Show in the text', es: 'Ver en el texto' },
  keep: { en: 'Keep…', es: 'Conservar…' },
  confirmKeep: { en: 'Keep', es: 'Conservar' },
  why: { en: 'Why can it stay?', es: '¿Por qué puede quedarse?' },
  mentions: { en: '{count, number} times', es: '{count, number} veces' },
  readAs: { en: 'Read as {date}', es: 'Leído como {date}' },
  dayZero: { en: 'Day 0', es: 'Día 0' },
  dayZeroHint: {
    en: 'Dates count from this day. It stays private.',
    es: 'Las fechas se cuentan desde este día, que queda en privado.',
  },
  dayZeroIs: {
    en: 'Dates count from {date}. That day stays private.',
    es: 'Las fechas se cuentan desde el {date}, que queda en privado.',
  },
  kept: { en: 'Kept ({count, number})', es: 'Conservados ({count, number})' },
  reopen: { en: 'Do not keep {text}', es: 'No conservar {text}' },
  labels: { en: 'Private labels ({count, number})', es: 'Etiquetas privadas ({count, number})' },
  original: { en: 'Original text: {field}', es: 'Texto original: {field}' },
  missed: { en: 'Add a missed name to the glossary', es: 'Añadir al glosario un nombre que falte' },
})
