import { definePhrases } from '#core/lib/text/message'

export const grading = definePhrases('grading', {
  review: { en: 'Review', es: 'Revisión' },
  arbitrate: { en: 'Arbitration', es: 'Arbitraje' },
  calibrate: { en: 'Calibration', es: 'Calibración' },
  nothingTitle: { en: 'Nothing to grade', es: 'Nada que calificar' },
  nothing: {
    en: 'Responses appear here when the committee assigns them to you, or when their case has a gold and they still need a reviewer.',
    es: 'Las respuestas aparecen aquí cuando el comité se las asigna, o cuando su caso tiene referencia y aún les falta un revisor.',
  },
  nothingRemote: {
    en: 'Your responses come in a packet that the committee e-mails you.',
    es: 'Sus respuestas llegan en un paquete que el comité le envía por correo.',
  },
  search: { en: 'Find a case', es: 'Buscar un caso' },
  noMatch: { en: 'Nothing matches that search.', es: 'Nada coincide con esa búsqueda.' },
  caseDone: { en: 'Done', es: 'Terminado' },
  progress: {
    en: '{done, number} of {count, number} graded',
    es: '{done, number} de {count, plural, one {# calificada} other {# calificadas}}',
  },
  blindIntro: {
    en: 'You read each case, then its gold, then its responses in a shuffled order. You are not told which model wrote them, nor what anyone else scored.',
    es: 'Leerá cada caso, luego su referencia y después sus respuestas, barajadas. No sabrá qué modelo las escribió ni qué puntuaron los demás.',
  },
  amendIntro: {
    en: 'All done. Open a response to look at it again or to amend its scoring.',
    es: 'Ha terminado. Abra una respuesta para repasarla o corregir su calificación.',
  },
  resume: { en: 'Continue grading', es: 'Seguir calificando' },
  calibrationFirst: {
    en: 'The calibration set comes first. It is compared with the committee’s own scorings, and counts in no result.',
    es: 'Primero va la serie de calibración. Se compara con las calificaciones del comité y no cuenta en ningún resultado.',
  },
  itemDone: { en: 'Response {place, number}, graded', es: 'Respuesta {place, number}, calificada' },
  itemAmended: {
    en: 'Response {place, number}, amendment not submitted',
    es: 'Respuesta {place, number}, corrección sin enviar',
  },
  itemRecheck: {
    en: 'Response {place, number}, to check against the corrected gold',
    es: 'Respuesta {place, number}, por repasar con la referencia corregida',
  },
  goldCorrected: { en: 'Gold corrected', es: 'Referencia corregida' },
  itemPending: {
    en: 'Response {place, number}, pending',
    es: 'Respuesta {place, number}, pendiente',
  },
  toQueue: { en: 'Back to the queue', es: 'Volver a la cola' },
  pauseTitle: { en: 'Time for a short break', es: 'Es buen momento para una pausa' },
  pause: {
    en: 'That makes twelve responses in a row. Tired eyes grade differently, so stretch your legs if you can.',
    es: 'Lleva doce respuestas seguidas. El cansancio cambia la forma de calificar: estire las piernas si puede.',
  },
  carryOn: { en: 'Carry on', es: 'Continuar' },
  stillPending: { en: 'What you typed is kept.', es: 'Lo que escribió se conserva.' },
  allDoneTitle: { en: 'Your queue is done', es: 'Ha terminado su cola' },
  allDone: {
    en: 'Every scoring is saved. You can still amend one from the queue.',
    es: 'Todas las calificaciones están guardadas. Aún puede corregirlas desde la cola.',
  },
  readCase: { en: 'Read case {id}', es: 'Lea el caso {id}' },
  readGold: { en: 'Read the gold of {id}', es: 'Lea la referencia de {id}' },
  caseFirst: {
    en: 'Form your own view before you see the gold, which is its author’s solution.',
    es: 'Fórmese su opinión antes de ver la referencia, que es la solución de su autor.',
  },
  goldNext: {
    en: 'No need to memorize: the case and the gold stay at hand with each response.',
    es: 'No hace falta memorizar: el caso y la referencia quedan a mano con cada respuesta.',
  },
  showGold: { en: 'Show the gold', es: 'Ver la referencia' },
  showResponse: { en: 'Show the response', es: 'Ver la respuesta' },
  gold: { en: 'Gold', es: 'Referencia' },
})
