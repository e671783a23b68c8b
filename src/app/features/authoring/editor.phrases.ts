import { definePhrases } from '#core/lib/text/message'

export const editorPhrases = definePhrases('caseEditor', {
  back: { en: 'Back to the cases', es: 'Volver a los casos' },
  view: { en: 'View', es: 'Vista' },
  form: { en: 'Form', es: 'Formulario' },
  source: { en: 'Source', es: 'Texto fuente' },
  prompt: { en: 'As the model sees it', es: 'Lo que ve el modelo' },
  trial: { en: 'Trial', es: 'Prueba' },
  history: { en: 'History', es: 'Versiones' },
  show: { en: 'View: {view}', es: 'Vista: {view}' },
  panes: { en: 'Parts of the case', es: 'Partes del caso' },
  edit: { en: 'Edit this case', es: 'Editar este caso' },
  labelGold: {
    en: 'Replace names and dates in the gold',
    es: 'Sustituir nombres y fechas en la referencia',
  },
  redo: { en: 'Redo', es: 'Rehacer' },
  send: { en: 'Send for review', es: 'Enviar a revisión' },
  sent: { en: 'Sent for review.', es: 'Enviado a revisión.' },
  side: { en: 'Checks and review', es: 'Comprobaciones y revisión' },
  checks: {
    en: '{count, plural, =0 {Checks} other {Checks (#)}}',
    es: '{count, plural, =0 {Comprobaciones} other {Comprobaciones (#)}}',
  },
  review: { en: 'Review', es: 'Revisión' },
  ready: { en: 'Nothing stops it from going to review.', es: 'Nada impide enviarlo a revisión.' },
  notYet: { en: 'It cannot be sent yet', es: 'Aún no se puede enviar' },
  warnings: { en: 'Worth a second look', es: 'Conviene revisar' },
  unfinished: { en: 'Still to complete', es: 'Por completar' },
  notSentYet: {
    en: 'The text already sent is still the one under review. Send the case again to replace it with your changes.',
    es: 'Sigue en revisión el texto ya enviado. Envíe de nuevo el caso para sustituirlo por sus cambios.',
  },
  heldBack: {
    en: 'Your changes are saved as your own draft. Before they apply, you will see what they undo.',
    es: 'Sus cambios están guardados como borrador suyo. Antes de aplicarlos verá qué dejan sin efecto.',
  },
  apply: { en: 'Apply the changes…', es: 'Aplicar los cambios…' },
  applied: { en: 'Changes applied.', es: 'Cambios aplicados.' },
  discard: { en: 'Discard them', es: 'Descartarlos' },
  leftUnapplied: {
    en: 'Your changes are kept as your own draft. Open the case to apply them.',
    es: 'Sus cambios se conservan como borrador suyo. Abra el caso para aplicarlos.',
  },
  conflict: {
    en: 'This case was changed in two places at once. Both versions are kept until someone chooses.',
    es: 'Este caso se cambió en dos sitios a la vez. Se conservan ambas versiones hasta que alguien elija.',
  },
  compare: { en: 'Compare and choose', es: 'Comparar y elegir' },
  sharesNumber: {
    en: 'Another case of this edition has the same number. Both are kept, and the committee renumbers one.',
    es: 'Otro caso de esta edición tiene el mismo número. Se conservan ambos y el comité renumera uno.',
  },
  mustTravel: {
    en: 'The committee does not have your latest work yet. It travels in a packet.',
    es: 'El comité aún no tiene su último trabajo. Viaja en un paquete.',
  },
  numberAs: { en: 'Number this one {id}', es: 'Numerar este como {id}' },
  renumber: { en: 'Renumber', es: 'Renumerar' },
  unread: {
    en: 'Its source text has an error. That text is saved; the form shows the last version that could be read.',
    es: 'Su texto fuente tiene un error. Ese texto está guardado; el formulario muestra la última versión que se pudo leer.',
  },
  unreadFirst: {
    en: 'The source text has an error. Correct it or discard it first.',
    es: 'El texto fuente tiene un error. Corríjalo o descártelo antes.',
  },
  fixSource: { en: 'Correct it', es: 'Corregirlo' },
  dropSource: { en: 'Discard that text', es: 'Descartar ese texto' },
  sourceHint: {
    en: 'Optional: the same case, as its files have it',
    es: 'Opcional: el mismo caso, tal como va en sus archivos',
  },
  keptAsTyped: {
    en: 'Kept as typed, not in the form yet',
    es: 'Se conserva tal cual; aún no pasa al formulario',
  },
  problems: { en: 'Problems', es: 'Problemas' },
  noProblems: { en: 'No problems in the format.', es: 'Sin problemas de formato.' },
  line: { en: 'Line {line}.', es: 'Línea {line}.' },
  promptTitle: { en: 'What the model is sent', es: 'Lo que se envía al modelo' },
  promptText: {
    en: 'These two messages, word for word, and the form of the answer. The gold, the comments and the private labels are never sent.',
    es: 'Estos dos mensajes, palabra por palabra, y la forma de la respuesta. Nunca se envían la referencia, los comentarios ni las etiquetas privadas.',
  },
  promptUnknown: {
    en: 'The committee has not added this edition’s prompt yet, so another stands in for it here.',
    es: 'El comité aún no ha añadido el enunciado de esta edición, así que aquí se muestra otro en su lugar.',
  },
  system: { en: 'Instructions', es: 'Instrucciones' },
  user: { en: 'Case', es: 'Caso' },
})

export const historyPhrases = definePhrases('caseHistory', {
  title: { en: 'Earlier versions', es: 'Versiones anteriores' },
  now: { en: 'Now', es: 'Ahora' },
  same: { en: 'The same as now', es: 'Igual que ahora' },
  onlyChanges: {
    en: 'Only the parts that differ are shown.',
    es: 'Solo se muestran las partes que difieren.',
  },
  restore: { en: 'Restore this version', es: 'Restaurar esta versión' },
  restored: { en: 'Version restored.', es: 'Versión restaurada.' },
})

export const trialPhrases = definePhrases('caseTrial', {
  title: { en: 'Score a trial answer', es: 'Califique una respuesta de prueba' },
  purpose: {
    en: 'Write an answer as a model might, and score it with the gold alone. Where you hesitate, so will the reviewers. It counts for nothing, and only you see it.',
    es: 'Escriba una respuesta como lo haría un modelo y califíquela solo con la referencia. Donde usted dude, dudarán los revisores. No cuenta para nada y solo la ve usted.',
  },
  answerFor: { en: 'Trial answer: {name}', es: 'Respuesta de prueba: {name}' },
  answerHint: { en: 'What a model might answer', es: 'Lo que podría responder un modelo' },
  uses: { en: 'Uses the key terms: {terms}', es: 'Usa los términos clave: {terms}' },
  checklist: { en: 'Checklist', es: 'Lista de comprobación' },
  nothing: {
    en: 'The gold says nothing on this yet.',
    es: 'La referencia aún no dice nada sobre esto.',
  },
  fails: { en: 'Automatic fails that it triggers', es: 'Fallos automáticos que activa' },
  scoreAll: {
    en: 'Score every criterion to see the verdict',
    es: 'Califique todos los criterios para ver el veredicto',
  },
  total: { en: '{total, number} / {most, number}', es: '{total, number} / {most, number}' },
  clipped: { en: '{raw, number} before the ceiling', es: '{raw, number} antes del techo' },
  lifted: {
    en: 'A recoverable fail lifts it from Fail',
    es: 'Un fallo recuperable la sube desde Suspenso',
  },
  clear: { en: 'Clear', es: 'Vaciar' },
})
