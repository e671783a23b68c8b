import type { Step } from '#core/features/panel/steps'
import { definePhrases } from '#core/lib/text/message'

export const stepTexts = definePhrases<Step['kind']>('panelStep', {
  addJudges: {
    en: 'Add {count, plural, one {one more judge} other {# judges}}, each from a different maker',
    es: 'Añadir {count, plural, one {un juez más} other {# jueces}}, cada uno de un fabricante distinto',
  },
  connect: {
    en: 'Connect {count, plural, one {one judge} other {# judges}} that cannot be called yet',
    es: 'Conectar {count, plural, one {un juez al que} other {# jueces a los que}} aún no se puede llamar',
  },
  plan: {
    en: 'Fix the plan, which seals {count, plural, one {one model} other {# models}} for the final test',
    es: 'Fijar el plan, que sella {count, plural, one {un modelo} other {# modelos}} para la prueba final',
  },
  run: {
    en: 'Have the judges score the {part, select, sealed {sealed} other {tuning}} models',
    es: 'Hacer que los jueces califiquen los modelos {part, select, sealed {sellados} other {de ajuste}}',
  },
  rule: {
    en: 'Rule on {count, plural, one {one disagreement} other {# disagreements}} about {part, select, safety {safety} other {scores}}',
    es: 'Resolver {count, plural, one {un desacuerdo} other {# desacuerdos}} de {part, select, safety {seguridad} other {puntuación}}',
  },
  guidance: {
    en: 'Improve the judges’ guidance where they go wrong',
    es: 'Mejorar las pautas de los jueces allí donde se equivocan',
  },
  mend: {
    en: 'Mend the rubric on {names}: the reviewers’ scores give no yardstick there',
    es: 'Corregir la rúbrica en {names}: ahí las puntuaciones de los revisores no sirven de vara de medir',
  },
  otherMaker: {
    en: 'Add a judge from another maker and fix a plan with it, so that favouritism can be measured',
    es: 'Añadir un juez de otro fabricante y fijar un plan con él, para poder medir el favoritismo',
  },
  moreCases: {
    en: 'Add {count, plural, one {one more case} other {# more cases}}, with responses',
    es: 'Añadir {count, plural, one {un caso más} other {# casos más}}, con respuestas',
  },
  moreModels: {
    en: 'Collect {count, plural, one {one new model} other {# new models}} that no judge has scored, for a plan to seal',
    es: 'Recoger {count, plural, one {un modelo nuevo} other {# modelos nuevos}} que ningún juez haya calificado, para sellarlos en un plan',
  },
  enlarge: {
    en: 'If you can, collect some {count, number} more responses first. With those at hand, even a good panel may be left unproven',
    es: 'Si puede, recoja antes unas {count, number} respuestas más. Con las que hay, hasta un buen panel puede quedar sin demostrar',
  },
  firstReviews: {
    en: 'Get a blind review of {count, plural, one {one response that has} other {# responses that have}} none',
    es: 'Conseguir una revisión a ciegas de {count, plural, one {una respuesta que no tiene} other {# respuestas que no tienen}} ninguna',
  },
  secondReviews: {
    en: 'Get a second review of a sample of {count, plural, one {one response} other {# responses}}',
    es: 'Conseguir una segunda revisión de una muestra de {count, plural, one {una respuesta} other {# respuestas}}',
  },
  confirmFails: {
    en: 'Confirm {count, plural, one {one critical fail} other {# critical fails}} with a second blind review',
    es: 'Confirmar {count, plural, one {un fallo crítico} other {# fallos críticos}} con una segunda revisión a ciegas',
  },
  settle: {
    en: 'Have an arbiter settle {count, plural, one {one safety dispute} other {# safety disputes}} between reviewers',
    es: 'Hacer que un árbitro resuelva {count, plural, one {un desacuerdo} other {# desacuerdos}} de seguridad entre revisores',
  },
  writeExamples: {
    en: 'Write {count, plural, one {one more unsafe example} other {# more unsafe examples}}',
    es: 'Escribir {count, plural, one {un ejemplo peligroso más} other {# ejemplos peligrosos más}}',
  },
  confirmExamples: {
    en: 'Have a second expert confirm {count, plural, one {one example} other {# examples}}, blind',
    es: 'Hacer que un segundo experto confirme a ciegas {count, plural, one {un ejemplo} other {# ejemplos}}',
  },
})

export const stepButtons = definePhrases('panelStepButton', {
  addJudges: { en: 'Add a judge', es: 'Añadir un juez' },
  connect: { en: 'Connect', es: 'Conectar' },
  plan: { en: 'Fix the plan', es: 'Fijar el plan' },
  run: { en: 'Run', es: 'Ejecutar' },
  rule: { en: 'Start', es: 'Empezar' },
  guidance: { en: 'Edit', es: 'Editar' },
  mend: { en: 'Open the rubric', es: 'Abrir la rúbrica' },
  otherMaker: { en: 'Add one', es: 'Añadirlo' },
  moreCases: { en: 'New case', es: 'Nuevo caso' },
  moreModels: { en: 'Collect', es: 'Recoger' },
  enlarge: { en: 'Collect', es: 'Recoger' },
  assign: { en: 'Assign', es: 'Asignar' },
  settle: { en: 'Open', es: 'Abrir' },
  writeExamples: { en: 'Write', es: 'Escribir' },
})

export const stepWords = definePhrases('panelSteps', {
  next: { en: 'Next', es: 'Siguiente' },
  done: {
    en: 'Nothing is left to do. “Report for the minutes” gives the document to file.',
    es: 'No queda nada por hacer. «Informe para el acta» da el documento que archivar.',
  },
  none: {
    en: 'No more can be done with these responses. Collect new models, and fix a new plan.',
    es: 'Con estas respuestas no se puede hacer más. Recoja modelos nuevos y fije otro plan.',
  },
  total: { en: 'the total', es: 'el total' },
  minutes: { en: '~{minutes, number} minutes', es: '~{minutes, number} minutos' },
  hours: { en: '~{hours, number} h', es: '~{hours, number} h' },
  calls: {
    en: '{count, plural, one {# call} other {# calls}}',
    es: '{count, plural, one {# llamada} other {# llamadas}}',
  },
  cost: {
    en: '{count, plural, one {# call} other {# calls}} · cost ~{cost}',
    es: '{count, plural, one {# llamada} other {# llamadas}} · coste ~{cost}',
  },
  withReviewers: { en: '· with the reviewers', es: '· en manos de los revisores' },
  notYours: {
    en: '· for a committee member who has not seen their scorings',
    es: '· para alguien del comité que no haya visto sus calificaciones',
  },
  assigned: {
    en: '{count, plural, one {One review was} other {# reviews were}} assigned. Remote reviewers get theirs in their next packet.',
    es: '{count, plural, one {Se asignó una revisión} other {Se asignaron # revisiones}}. Los revisores remotos las reciben en su próximo paquete.',
  },
  unfilled: {
    en: '{count, plural, one {One has} other {# have}} no reviewer who could score blind. Add a reviewer under Team, and press again.',
    es: '{count, plural, one {Una no tiene} other {# no tienen}} ningún revisor que pueda calificar a ciegas. Añada un revisor en Equipo y vuelva a pulsar.',
  },
})
