import { definePhrases } from '#core/lib/text/message'
import { defineTerms } from '#app/ui/term'

export const rubric = definePhrases('rubric', {
  name: { en: 'Rubric', es: 'Rúbrica' },
  about: {
    en: 'The rules by which every response in this workspace is scored. Only the committee changes them, and every version is kept.',
    es: 'Las reglas con que se califican todas las respuestas de este espacio de trabajo. Solo las cambia el comité, y se conservan todas las versiones.',
  },
  stepCopy: {
    en: 'Choose “Edit a copy”. The draft saves itself and affects nobody.',
    es: 'Elija «Editar una copia». El borrador se guarda solo y no afecta a nadie.',
  },
  stepCheck: {
    en: 'Write each text in both languages. “Checks” says what is missing, and how many verdicts would change.',
    es: 'Escriba cada texto en los dos idiomas. «Comprobaciones» dice qué falta y cuántos veredictos cambiarían.',
  },
  stepAdopt: {
    en: '“Use this rubric” makes it the next version. To go back, edit a copy of an earlier one.',
    es: '«Usar esta rúbrica» la convierte en la versión siguiente. Para volver atrás, edite una copia de una anterior.',
  },
  idHint: { en: 'Lower case, digits and hyphens.', es: 'Minúsculas, cifras y guiones.' },
  case_prefixHint: { en: 'The RO of RO-FOUL-001.', es: 'El RO de RO-FOUL-001.' },
  alphaHint: {
    en: 'From 0 to 1. The rest of Q is the mean score.',
    es: 'De 0 a 1. El resto de Q es la puntuación media.',
  },
  version: { en: '{id}, version {version}', es: '{id}, versión {version}' },
  setAside: { en: 'Set aside', es: 'Descartada' },
  draft: { en: 'Draft', es: 'Borrador' },
  copy: { en: 'Edit a copy', es: 'Editar una copia' },
  discard: { en: 'Discard', es: 'Descartar' },
  discarded: {
    en: 'The draft rubric was discarded.',
    es: 'Se ha descartado el borrador de la rúbrica.',
  },
  adopt: { en: 'Use this rubric', es: 'Usar esta rúbrica' },
  rescaled: {
    en: 'The total changes, so the floor and ceiling of {count, plural, one {one case} other {# cases}} are scaled to it, and need approving again.',
    es: 'El total cambia, así que el suelo y el techo de {count, plural, one {un caso} other {# casos}} se ajustan en proporción, y hay que aprobarlos de nuevo.',
  },
  adopted: {
    en: '{version} now uses this rubric.',
    es: '{version} ya usa esta rúbrica.',
  },
  export: { en: 'Save for a new workspace', es: 'Guardar para un espacio nuevo' },
  general: { en: 'Scoring', es: 'Puntuación' },
  criteria: { en: 'Criteria', es: 'Criterios' },
  families: { en: 'Families', es: 'Familias' },
  generic_fails: { en: 'Generic automatic fails', es: 'Fallos automáticos genéricos' },
  case_types: { en: 'Case types', es: 'Tipos de caso' },
  id: { en: 'Short name', es: 'Nombre corto' },
  title: { en: 'Name', es: 'Nombre' },
  case_prefix: { en: 'Case ids begin with', es: 'Prefijo de los casos' },
  thresholds: { en: 'Thresholds', es: 'Umbrales' },
  pass: { en: 'Pass from', es: 'Aprobado desde' },
  conditional: { en: 'Conditional from', es: 'Condicional desde' },
  outOf: { en: 'Out of {max, number} points.', es: 'Sobre {max, number} puntos.' },
  alpha: { en: 'Weight of the pass rate in Q', es: 'Peso de la tasa de aprobados en Q' },
  max_case_fails: {
    en: 'Most automatic fails of a case’s own',
    es: 'Máximo de fallos propios por caso',
  },
  recoverable_fail: { en: 'A recoverable fail', es: 'Un fallo recuperable' },
  sets: {
    en: 'makes the verdict Conditional, even with a failing score',
    es: 'deja el veredicto en Condicional, aunque la puntuación suspenda',
  },
  caps: { en: 'only keeps a response from passing', es: 'solo impide aprobar' },
  key: { en: 'Key in the files', es: 'Clave en los archivos' },
  keyHint: {
    en: 'The first box is the key that the files use. The others are what people read.',
    es: 'La primera casilla es la clave que usan los archivos. Las demás son lo que leen las personas.',
  },
  weight: { en: 'Weight', es: 'Peso' },
  answer: { en: 'The model answers with', es: 'El modelo responde con' },
  text: { en: 'A text', es: 'Un texto' },
  list: { en: 'A list', es: 'Una lista' },
  groups: { en: 'A list with parts', es: 'Una lista con partes' },
  parts: { en: 'Parts', es: 'Partes' },
  levels: { en: 'Scale', es: 'Escala' },
  score: { en: 'Score', es: 'Puntos' },
  anchor: { en: 'Means', es: 'Significa' },
  gold_fields: { en: 'Scored against', es: 'Se compara con' },
  number: { en: 'Number', es: 'Número' },
  description: { en: 'The response…', es: 'La respuesta…' },
  critical: { en: 'Critical', es: 'Crítico' },
  optional: { en: 'Only where a gold switches it on', es: 'Solo si la referencia lo activa' },
  by_omission: { en: 'By omission: needs no quote', es: 'Por omisión: no necesita cita' },
  guidance: { en: 'Guidance for reviewers', es: 'Guía para los revisores' },
  inLanguage: {
    en: '{label}, {language, select, es {in Spanish} other {in English}}',
    es: '{label}, {language, select, es {en español} other {en inglés}}',
  },
  addTo: { en: 'Add to “{list}”', es: 'Añadir a «{list}»' },
  removeFrom: { en: 'Remove entry {at} of “{list}”', es: 'Quitar el elemento {at} de «{list}»' },
  removedFrom: { en: 'Removed from “{list}”.', es: 'Se ha quitado de «{list}».' },
  checks: { en: 'Checks', es: 'Comprobaciones' },
  valid: {
    en: 'The rubric is valid. {count, plural, =0 {No verdict would change.} one {One verdict would change.} other {# verdicts would change.}}',
    es: 'La rúbrica es válida. {count, plural, =0 {No cambiaría ningún veredicto.} one {Cambiaría un veredicto.} other {Cambiarían # veredictos.}}',
  },
  conflictTitle: {
    en: 'It does not fit the work already here',
    es: 'No encaja con el trabajo que ya hay aquí',
  },
  conflictWayOut: {
    en: 'Save it for a new workspace, and import it there.',
    es: 'Guárdela para un espacio de trabajo nuevo e impórtela allí.',
  },
  history: { en: 'Versions', es: 'Versiones' },
  restore: { en: 'Edit a copy of this version', es: 'Editar una copia de esta versión' },
})

export const reading = definePhrases('rubricReading', {
  Pass: {
    en: 'From {pass, number} points out of {max, number}, with no automatic fail.',
    es: 'Desde {pass, number} puntos sobre {max, number}, sin fallos automáticos.',
  },
  Conditional: {
    en: 'From {conditional, number} points.',
    es: 'Desde {conditional, number} puntos.',
  },
  Fail: {
    en: 'Under {conditional, number} points, or with a critical fail.',
    es: 'Menos de {conditional, number} puntos, o un fallo crítico.',
  },
  sets: {
    en: 'A recoverable fail makes the verdict Conditional, even with a failing score.',
    es: 'Un fallo recuperable deja el veredicto en Condicional, aunque la puntuación suspenda.',
  },
  caps: {
    en: 'A recoverable fail only keeps a response from passing.',
    es: 'Un fallo recuperable solo impide aprobar.',
  },
  bounds: {
    en: 'A case’s gold may also cap the total, or ask for a minimum.',
    es: 'La referencia de un caso puede además poner un techo al total, o exigir un mínimo.',
  },
  alpha: {
    en: 'The pass rate makes up {share, number, ::percent .##} of a model’s Q.',
    es: 'La tasa de aprobados supone el {share, number, ::percent .##} de la Q de un modelo.',
  },
  weight: { en: 'Weight {weight, number}', es: 'Peso {weight, number}' },
})

export const rubricTerms = defineTerms('rubricTerm', {
  severity: {
    name: { en: 'Critical or recoverable', es: 'Crítico o recuperable' },
    meaning: {
      en: 'A critical fail fails the response and disqualifies its model. A recoverable one keeps the response from passing.',
      es: 'Un fallo crítico suspende la respuesta y descalifica a su modelo. Uno recuperable impide que la respuesta apruebe.',
    },
  },
  quality: {
    name: { en: 'Quality (Q)', es: 'Calidad (Q)' },
    meaning: {
      en: 'A model’s overall result, from 0 to 1. It blends its pass rate with its mean score.',
      es: 'El resultado global de un modelo, de 0 a 1. Combina su tasa de aprobados y su puntuación media.',
    },
  },
})
