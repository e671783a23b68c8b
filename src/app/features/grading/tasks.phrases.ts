import { definePhrases } from '#core/lib/text/message'

export const gradingTasks = definePhrases('gradingTasks', {
  name: { en: 'Grading', es: 'Calificación' },
  review: {
    en: '{count, plural, one {# response to grade} other {# responses to grade}}',
    es: '{count, plural, one {# respuesta por calificar} other {# respuestas por calificar}}',
  },
  calibrate: {
    en: '{count, plural, one {# calibration response to grade} other {# calibration responses to grade}}',
    es: '{count, plural, one {# respuesta de calibración por calificar} other {# respuestas de calibración por calificar}}',
  },
  arbitrate: {
    en: '{count, plural, one {# disagreement for you to settle} other {# disagreements for you to settle}}',
    es: '{count, plural, one {# desacuerdo que le toca arbitrar} other {# desacuerdos que le toca arbitrar}}',
  },
  disputes: {
    en: '{count, plural, one {# open disagreement between reviewers} other {# open disagreements between reviewers}}',
    es: '{count, plural, one {# desacuerdo abierto entre revisores} other {# desacuerdos abiertos entre revisores}}',
  },
  flags: {
    en: '{count, plural, one {# reviewer’s flag to answer} other {# reviewers’ flags to answer}}',
    es: '{count, plural, one {# aviso de revisor por responder} other {# avisos de revisores por responder}}',
  },
  hidden: {
    en: '{count, plural, one {# response assigned to you is left out here until you grade it, with the others to its case.} other {# responses assigned to you are left out here until you grade them, with the others to their cases.}} The figures are incomplete.',
    es: '{count, plural, one {# respuesta que tiene asignada no se incluye aquí hasta que la califique, ni las demás de su caso.} other {# respuestas que tiene asignadas no se incluyen aquí hasta que las califique, ni las demás de sus casos.}} Las cifras están incompletas.',
  },
})

export const looking = definePhrases('looking', {
  withheld: {
    en: '{count, plural, one {One new response is} other {# new responses are}} left out, with {count, plural, one {its model} other {their models}}, until the reviews are in: you might be a reviewer.',
    es: '{count, plural, one {Una respuesta nueva no se muestra, ni su modelo,} other {# respuestas nuevas no se muestran, ni sus modelos,}} hasta que terminen las revisiones: podría tocarle revisar.',
  },
  takingOut: {
    en: 'Exporting or publishing counts as looking at them.',
    es: 'Exportar o publicar cuenta como mirarlas.',
  },
  open: { en: 'Look…', es: 'Mirar…' },
  title: { en: 'Look at the withheld responses', es: 'Mirar las respuestas ocultas' },
  titleOf: { en: 'Look at the responses of {subject}', es: 'Mirar las respuestas de {subject}' },
  text: {
    en: 'You will see their models and scorings. It is recorded, and cannot be undone: a review that you then give still counts in the results, but not as a blind one.',
    es: 'Verá sus modelos y sus calificaciones. Queda registrado y no se puede deshacer: una revisión que haga después contará en los resultados, pero no como revisión a ciegas.',
  },
  remote: {
    en: 'They come with the committee’s next packet, once it has had yours.',
    es: 'Llegarán con el próximo paquete del comité, cuando este haya recibido el suyo.',
  },
  confirm: {
    en: 'Look, and give up scoring them blind',
    es: 'Mirar y renunciar a calificarlas a ciegas',
  },
})
