import { definePhrases } from '#core/lib/text/message'

export const guiding = definePhrases('panelGuidance', {
  title: { en: 'What the judges are told', es: 'Lo que se dice a los jueces' },
  intro: {
    en: 'They get it with the rubric and the gold. Changing it makes no human scoring stale.',
    es: 'Lo reciben junto con la rúbrica y la referencia. Cambiarlo no invalida ninguna calificación humana.',
  },
  general: { en: 'For every response', es: 'Para todas las respuestas' },
  byCriterion: { en: 'By criterion ({count, number})', es: 'Por criterio ({count, number})' },
  byCase: { en: 'By case ({count, number})', es: 'Por caso ({count, number})' },
  addCase: { en: 'Add guidance for a case', es: 'Añadir pautas para un caso' },
  shown: { en: 'Scored examples in each call', es: 'Ejemplos calificados en cada llamada' },
  shownHint: {
    en: 'Other tuning models’ responses to the same case, with the humans’ scores. They lengthen each call, and may not help: compare.',
    es: 'Respuestas de otros modelos de ajuste al mismo caso, con las puntuaciones humanas. Alargan cada llamada y puede que no ayuden: compare.',
  },
  save: { en: 'Save as guidance {number, number}', es: 'Guardar como pautas {number, number}' },
  saved: {
    en: 'The guidance is saved. Try it before you trust it.',
    es: 'Pautas guardadas. Pruébelas antes de fiarse.',
  },
  discard: { en: 'Discard my changes', es: 'Descartar mis cambios' },
  overtaken: {
    en: '{author} saved guidance {number, number} while you were editing. Saving yours replaces it, and it stays in the history.',
    es: '{author} guardó las pautas {number, number} mientras usted editaba. Si guarda las suyas las sustituye, y quedan en el historial.',
  },
  history: { en: 'History', es: 'Historial' },
  entry: {
    en: 'Guidance {number, number} · {author} · {at}',
    es: 'Pautas {number, number} · {author} · {at}',
  },
  load: { en: 'Edit from this', es: 'Partir de estas' },
  tryTitle: { en: 'Try it', es: 'Probarlas' },
  saveFirst: { en: 'Save your changes first.', es: 'Guarde antes los cambios.' },
  trial: { en: 'On the disagreements and a sample', es: 'Con los desacuerdos y una muestra' },
  whole: { en: 'On all the tuning models', es: 'Con todos los modelos de ajuste' },
})

export const comparing = definePhrases('panelComparison', {
  title: { en: 'Compare two runs', es: 'Comparar dos ejecuciones' },
  none: {
    en: 'Once a judge has run twice, its runs are compared here.',
    es: 'Cuando un juez se haya ejecutado dos veces, aquí se comparan sus ejecuciones.',
  },
  before: { en: 'Before', es: 'Antes' },
  after: { en: 'After', es: 'Después' },
  runName: {
    en: '{guidance, select, none {no guidance} other {guidance {guidance}}}',
    es: '{guidance, select, none {sin pautas} other {pautas {guidance}}}',
  },
  latest: {
    en: '{judge}, {after} against {before}: fixed {fixed, number} scores, broke {broke, number}.',
    es: '{judge}, {after} frente a {before}: puntuaciones arregladas, {fixed, number}; estropeadas, {broke, number}.',
  },
  on: {
    en: 'Against the humans, on {count, plural, one {one response} other {# responses}} that both runs scored. Sealed models are left out.',
    es: 'Frente a los humanos, en {count, plural, one {una respuesta} other {# respuestas}} que calificaron ambas. No entran los modelos sellados.',
  },
  criteria: { en: 'Criteria', es: 'Criterios' },
  verdicts: { en: 'Verdicts', es: 'Veredictos' },
  fixed: { en: 'Fixed', es: 'Arregló' },
  broke: { en: 'Broke', es: 'Estropeó' },
  change: { en: 'Points of agreement (95%)', es: 'Puntos de concordancia (95 %)' },
  better: { en: 'Better', es: 'Mejor' },
  worse: { en: 'Worse', es: 'Peor' },
  tooClose: { en: 'Too close to call', es: 'Sin diferencia clara' },
  changed: {
    en: '{count, plural, one {One response} other {# responses}} changed',
    es: '{count, plural, one {Cambió una respuesta} other {Cambiaron # respuestas}}',
  },
  sideBySide: { en: 'Side by side', es: 'Lado a lado' },
})
