import { definePhrases } from '#core/lib/text/message'
import type { NextStep, Stage } from '#core/views/edition-path'

export const stageNames = definePhrases<Stage>('stage', {
  cases: { en: 'Cases', es: 'Casos' },
  responses: { en: 'Responses', es: 'Respuestas' },
  reviews: { en: 'Reviews', es: 'Revisiones' },
  panel: { en: 'Panel', es: 'Panel' },
  release: { en: 'Release', es: 'Publicación' },
})

export const path = definePhrases('editionPath', {
  title: { en: 'Edition {version}', es: 'Edición {version}' },
  done: { en: 'Done', es: 'Hecho' },
  next: { en: 'Next step', es: 'Paso siguiente' },
  cases: {
    en: '{approved, number} of {cases, number} approved',
    es: '{approved, number} de {cases, number} aprobados',
  },
  responses: {
    en: '{count, plural, =0 {None yet} other {# collected}}',
    es: '{count, plural, =0 {Ninguna todavía} one {# recogida} other {# recogidas}}',
  },
  reviews: {
    en: '{scored, number} scored, {doubleScored, number} of them twice',
    es: '{scored, number} calificadas, {doubleScored, number} de ellas dos veces',
  },
  noPanel: { en: 'Optional. Not tried', es: 'Opcional. Sin probar' },
  working: { en: 'Working it out…', es: 'Calculando…' },
  yes: { en: 'Validated', es: 'Validado' },
  no: { en: 'Not validated', es: 'No validado' },
  notYet: { en: 'Not validated yet', es: 'Todavía sin validar' },
  safetyDisputes: {
    en: '{count, plural, one {One disagreement} other {# disagreements}} on safety',
    es: '{count, plural, one {Un desacuerdo} other {# desacuerdos}} de seguridad',
  },
  unpublished: { en: 'Not published', es: 'Sin publicar' },
  published: { en: 'Published as {release}', es: 'Publicada como {release}' },
})

export const stepTexts = definePhrases<NextStep>('nextStep', {
  import: {
    en: 'This edition has no cases. Bring them in, or write the first.',
    es: 'Esta edición no tiene casos. Impórtelos, o redacte el primero.',
  },
  approve: {
    en: 'Some cases have yet to be reviewed and approved.',
    es: 'Quedan casos por revisar y aprobar.',
  },
  collect: {
    en: 'Put the cases to the models under examination.',
    es: 'Plantee los casos a los modelos que se examinan.',
  },
  assign: {
    en: 'Some responses lack a reviewer.',
    es: 'A algunas respuestas les falta un revisor.',
  },
  settle: {
    en: 'Reviewers disagree on some responses, and a third person must decide.',
    es: 'Los revisores discrepan en algunas respuestas, y debe decidir una tercera persona.',
  },
  answerFlags: {
    en: 'Reviewers have raised flags that wait for the committee’s answer.',
    es: 'Hay avisos de los revisores que esperan la contestación del comité.',
  },
  awaitReviews: {
    en: 'The reviews are under way.',
    es: 'Las revisiones están en marcha.',
  },
  validate: {
    en: 'The panel cannot replace a reviewer as it stands. Its screen says what is missing. You can also publish without it.',
    es: 'Tal como está, el panel no puede sustituir a un revisor. Su pantalla dice qué falta. También puede publicar sin él.',
  },
  publish: {
    en: 'Check the edition, sign it and publish it without its golds.',
    es: 'Compruebe la edición, fírmela y publíquela sin sus referencias.',
  },
  publishLater: {
    en: 'Responses or scorings have come since the edition was frozen.',
    es: 'Han llegado respuestas o calificaciones desde que se congeló la edición.',
  },
  addModel: {
    en: 'The edition is published, and ready for the next model.',
    es: 'La edición está publicada, y lista para el siguiente modelo.',
  },
})

export const stepButtons = definePhrases<NextStep>('nextStepButton', {
  import: { en: 'Import a benchmark', es: 'Importar un benchmark' },
  approve: { en: 'See the cases', es: 'Ver los casos' },
  collect: { en: 'Collect responses', es: 'Recoger respuestas' },
  assign: { en: 'Share out the grading', es: 'Repartir la calificación' },
  settle: { en: 'See the disagreements', es: 'Ver los desacuerdos' },
  answerFlags: { en: 'Answer them', es: 'Contestarlos' },
  awaitReviews: { en: 'See who has what', es: 'Ver qué tiene cada uno' },
  validate: { en: 'See what is missing', es: 'Ver qué falta' },
  publish: { en: 'Prepare the release', es: 'Preparar la publicación' },
  publishLater: { en: 'See where each model stands', es: 'Ver la situación de cada modelo' },
  addModel: {
    en: 'Collect a new model’s responses',
    es: 'Recoger las respuestas de un modelo nuevo',
  },
})
