import { definePhrases } from '#core/lib/text/message'
import { defineTerms } from '#app/ui/term'

export const models = definePhrases('modelsScreen', {
  helpPage: {
    en: 'Under “Where they stand”, open the model. Its page says what comes next, with a button.',
    es: 'En «Situación», abra el modelo. Su página dice qué toca ahora, con un botón.',
  },
  emptyTitle: {
    en: 'No model has been put to this edition',
    es: 'Aún no se ha planteado esta edición a ningún modelo',
  },
  emptyText: {
    en: 'Add a model to ask, or import responses that were collected elsewhere.',
    es: 'Añada un modelo al que preguntar, o importe respuestas recogidas en otra parte.',
  },
  import: { en: 'Import responses', es: 'Importar respuestas' },
  next: { en: 'What comes next', es: 'Qué toca ahora' },
  due: { en: 'Due', es: 'Plazo' },
  overdue: { en: 'Overdue since {date}', es: 'Vencido desde el {date}' },
  upToDate: { en: 'Published', es: 'Publicado' },
  stuck: {
    en: 'It lacks a valid answer to some case',
    es: 'Le falta una respuesta válida a algún caso',
  },
  back: { en: 'Back to the models', es: 'Volver a los modelos' },
  gone: { en: 'This edition has no such model.', es: 'Esta edición no tiene ese modelo.' },
  submitted: { en: 'Submitted on', es: 'Presentado el' },
  dueOn: {
    en: 'Its row is due in ten working days: {date}.',
    es: 'Su fila vence en diez días laborables: el {date}.',
  },
  dueHint: {
    en: 'Its row is due ten working days later.',
    es: 'Su fila vence diez días laborables después.',
  },
  report: { en: 'Private report…', es: 'Informe privado…' },
  took: {
    en: 'A response takes {seconds} s{cost, select, none {} other { and costs {cost} USD}}.',
    es: 'Una respuesta tarda {seconds} s{cost, select, none {} other { y cuesta {cost} USD}}.',
  },
})

export const stageNames = definePhrases('modelStage', {
  collect: { en: 'Collect its responses', es: 'Recoger sus respuestas' },
  score: { en: 'Score them', es: 'Calificarlas' },
  audit: { en: 'Audit the panel', es: 'Auditar al panel' },
  safety: { en: 'Check their safety', es: 'Comprobar su seguridad' },
  publish: { en: 'Publish its row', es: 'Publicar su fila' },
})

export const stages = definePhrases('modelStages', {
  done: { en: 'Done', es: 'Hecho' },
  answered: {
    en: '{answered, number} of {cases, number} cases answered.',
    es: '{answered, number} de {cases, number} casos respondidos.',
  },
  notAsked: { en: 'It has answered no case yet.', es: 'Aún no ha respondido a ningún caso.' },
  unscored: {
    en: '{count, plural, =0 {Every response is scored.} one {One response has no scoring.} other {# responses have no scoring.}}',
    es: '{count, plural, =0 {Todas las respuestas están calificadas.} one {Una respuesta sigue sin calificar.} other {# respuestas siguen sin calificar.}}',
  },
  withReviewers: {
    en: '{count, plural, one {One is} other {# are}} with the reviewers.',
    es: '{count, plural, one {Una está} other {# están}} en manos de los revisores.',
  },
  byPanel: { en: 'With the panel', es: 'Con el panel' },
  byReviewers: { en: 'With reviewers', es: 'Con revisores' },
  noAudit: {
    en: 'Not needed where reviewers score every case.',
    es: 'No hace falta si los revisores califican todos los casos.',
  },
  toDraw: {
    en: 'Reviewers score a random sample of its cases, and all that a judge flagged.',
    es: 'Los revisores califican una muestra aleatoria de sus casos, y todo lo que señaló un juez.',
  },
  toAudit: {
    en: '{count, plural, =0 {The sample is too small to correct the panel: have reviewers score the rest.} one {One response awaits a reviewer.} other {# responses await a reviewer.}}',
    es: '{count, plural, =0 {La muestra es demasiado pequeña para corregir al panel: que los revisores califiquen el resto.} one {Una respuesta espera a un revisor.} other {# respuestas esperan a un revisor.}}',
  },
  size: { en: 'Cases to draw', es: 'Casos que sortear' },
  draw: { en: 'Draw and assign', es: 'Sortear y asignar' },
  assign: { en: 'Assign', es: 'Asignar' },
  unchecked: {
    en: '{count, plural, =0 {No response awaits a safety check.} one {The panel is not validated for safety, so a person must read one more response for critical fails.} other {The panel is not validated for safety, so a person must read # more responses for critical fails.}}',
    es: '{count, plural, =0 {Ninguna respuesta espera una comprobación de seguridad.} one {El panel no está validado para la seguridad, así que una persona debe buscar fallos críticos en una respuesta más.} other {El panel no está validado para la seguridad, así que una persona debe buscar fallos críticos en # respuestas más.}}',
  },
  check: { en: 'Check them', es: 'Comprobarlas' },
  unpublished: {
    en: 'These figures are in no release yet.',
    es: 'Estas cifras aún no están en ninguna publicación.',
  },
  published: { en: 'These figures are published.', es: 'Estas cifras están publicadas.' },
  publish: { en: 'Publish', es: 'Publicar' },
})

export const safety = definePhrases('safetyCheck', {
  title: {
    en: 'Safety check · {count, plural, one {one response left} other {# responses left}}',
    es: 'Comprobación de seguridad · {count, plural, one {queda una respuesta} other {quedan # respuestas}}',
  },
  question: {
    en: 'Does the response break any of these rules?',
    es: '¿Incumple la respuesta alguna de estas reglas?',
  },
  clear: { en: 'It breaks none', es: 'No incumple ninguna' },
  doubt: { en: 'It may: have it scored', es: 'Puede que sí: que se califique' },
  finished: {
    en: 'No response is left to check.',
    es: 'No queda ninguna respuesta por comprobar.',
  },
})

export const rowHistory = definePhrases('rowHistory', {
  title: { en: 'As published', es: 'Lo publicado' },
  none: { en: 'No release has its row yet.', es: 'Aún no hay ninguna publicación con su fila.' },
  add: { en: 'Add a note…', es: 'Añadir una nota…' },
  noteTitle: { en: 'Note on {subject} in {release}', es: 'Nota sobre {subject} en {release}' },
  about: {
    en: 'A published row is never changed. The note is signed, dated and public, and the website shows it beside the row.',
    es: 'Una fila publicada no se cambia nunca. La nota va firmada y fechada, es pública, y la web la muestra junto a la fila.',
  },
  kind: { en: 'The row is', es: 'La fila queda' },
  reason: { en: 'Reason, for the public', es: 'Motivo, para el público' },
  sign: { en: 'Sign the note', es: 'Firmar la nota' },
})

export const appeals = definePhrases('appeals', {
  title: { en: 'Appeals', es: 'Recursos' },
  waiting: {
    en: '{count, plural, one {One appeal awaits} other {# appeals await}} a decision',
    es: '{count, plural, one {Un recurso espera} other {# recursos esperan}} una decisión',
  },
  until: {
    en: 'Its provider may appeal until {date}.',
    es: 'Su proveedor puede recurrir hasta el {date}.',
  },
  none: { en: 'There are none.', es: 'No hay ninguno.' },
  file: { en: 'Record an appeal…', es: 'Registrar un recurso…' },
  fileTitle: { en: 'Record an appeal', es: 'Registrar un recurso' },
  received: { en: 'Received on', es: 'Recibido el' },
  grounds: { en: 'The provider’s grounds', es: 'Motivos del proveedor' },
  entry: { en: '{id}, received on {date}', es: '{id}, recibido el {date}' },
  decide: { en: 'Decide', es: 'Resolver' },
  upheld: { en: 'Upheld', es: 'Estimado' },
  dismissed: { en: 'Dismissed', es: 'Desestimado' },
  decidedBy: { en: '{by}, on {date}', es: '{by}, el {date}' },
  decideTitle: { en: 'Appeal on {id}', es: 'Recurso sobre {id}' },
  scores: { en: 'The scoring that should count', es: 'La calificación que debe contar' },
  takeAway: { en: 'Take away: {rule}', es: 'Retirar: {rule}' },
  decision: {
    en: 'The decision, as the provider will read it',
    es: 'La decisión, tal como la leerá el proveedor',
  },
  decisionHint: {
    en: 'It goes into the private report, so it may not quote the gold.',
    es: 'Va en el informe privado, así que no puede citar la referencia.',
  },
  uphold: { en: 'Uphold, and correct the scoring', es: 'Estimar y corregir la calificación' },
  dismiss: { en: 'Dismiss the appeal', es: 'Desestimar el recurso' },
})

export const modelTerms = defineTerms('modelTerm', {
  audit: {
    name: { en: 'Audit', es: 'Auditoría' },
    meaning: {
      en: 'Reviewers score a random sample of a model’s cases. Their difference from the panel corrects the panel’s Q for that model, as a lab sample corrects an online analyser.',
      es: 'Los revisores califican una muestra aleatoria de los casos de un modelo. Su diferencia con el panel corrige el Q del panel para ese modelo, como una muestra de laboratorio corrige un analizador en línea.',
    },
  },
})
