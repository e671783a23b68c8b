import { definePhrases } from '#core/lib/text/message'

export const reviewPhrases = definePhrases('review', {
  withheld: {
    en: 'This response’s model and scorings are withheld from you until it has its reviews. To see them now, press “Look” under Results.',
    es: 'El modelo y las calificaciones de esta respuesta se le ocultan hasta que tenga sus revisiones. Para verlos ya, pulse «Mirar» en Resultados.',
  },
  unnamed: {
    en: 'This laptop has not been sent the models of some responses, so what it wrote would be incomplete. They come once those have their reviews, or after you press “Look” under Results and exchange packets.',
    es: 'Este portátil no ha recibido los modelos de algunas respuestas, así que lo que escribiera estaría incompleto. Llegarán cuando tengan sus revisiones, o si pulsa «Mirar» en Resultados e intercambia paquetes.',
  },
  noGold: {
    en: '{id} has no gold, so its responses cannot be graded yet.',
    es: '{id} no tiene referencia, así que sus respuestas aún no se pueden calificar.',
  },
  notYours: {
    en: 'This response is not in your queue. It may have been reassigned or settled.',
    es: 'Esta respuesta no está en su cola. Puede que se haya reasignado o resuelto.',
  },
  closed: {
    en: 'This scoring is closed and can no longer be amended.',
    es: 'Esta calificación está cerrada y ya no se puede corregir.',
  },
  goldChanged: {
    en: 'The gold of {id} changed while you were grading. Your draft is kept: check it against the new gold and submit it again.',
    es: 'La referencia de {id} cambió mientras usted calificaba. Su borrador se conserva: revíselo con la nueva referencia y envíelo de nuevo.',
  },
  incomplete: {
    en: 'The scoring is not complete. Your draft is kept.',
    es: 'La calificación no está completa. Su borrador se conserva.',
  },
  misquoted: {
    en: 'The response does not say “{text}”. Remove that quote and submit again.',
    es: 'La respuesta no dice «{text}». Quite esa cita y envíe de nuevo.',
  },
  sayWhy: { en: 'Write a few words on why.', es: 'Explique el motivo en pocas palabras.' },
  noSuchFlag: {
    en: 'This flag has been withdrawn or answered in the meantime.',
    es: 'Este aviso se ha retirado o respondido entretanto.',
  },
})
