import { definePhrases } from '#core/lib/text/message'

export const gradingHelp = definePhrases('gradingHelp', {
  about: {
    en: 'You score each model’s response against the case’s gold, without knowing who wrote it. What you type is saved as you go.',
    es: 'Aquí califica la respuesta de cada modelo frente a la referencia del caso, sin saber quién la escribió. Lo que escribe se guarda sobre la marcha.',
  },
  read: { en: 'Read the case, then its gold.', es: 'Lea el caso y después su referencia.' },
  score: {
    en: 'For each criterion, press the score’s number, say why in a line, and press Enter.',
    es: 'En cada criterio, pulse el número de la puntuación, diga por qué en una línea y pulse Intro.',
  },
  fails: {
    en: 'Tick any automatic fail, and quote the words that trigger it.',
    es: 'Marque los fallos automáticos que haya y cite las palabras que los activan.',
  },
  submit: {
    en: 'Press “Submit”. You can amend a scoring later from the queue.',
    es: 'Pulse «Enviar». Podrá corregir la calificación desde la cola.',
  },
  sendBack: {
    en: 'If your work came by e-mail, press “Send and receive” and e-mail it back.',
    es: 'Si recibió el trabajo por correo, pulse «Enviar y recibir» y devuélvalo por correo.',
  },
  disagreements: {
    en: 'Responses whose two reviewers differ on the verdict or on a critical fail. “Settle” shows both scorings, and you decide only what differs.',
    es: 'Respuestas cuyos dos revisores difieren en el veredicto o en un fallo crítico. «Arbitrar» muestra ambas calificaciones, y usted decide solo lo que difiere.',
  },
  team: {
    en: 'How far the grading has come, how well the reviewers agree, and which golds divide them. An interval that spans zero proves no difference.',
    es: 'Cómo avanza la calificación, cuánto concuerdan los revisores y qué referencias los dividen. Un intervalo que incluye el cero no prueba ninguna diferencia.',
  },
  gradeNext: { en: 'Grade the next response', es: 'Calificar la siguiente respuesta' },
  seeTeam: { en: 'See how the reviewers agree', es: 'Ver la concordancia entre revisores' },
  seeFlags: { en: 'Answer reviewers’ flags', es: 'Responder a los avisos de los revisores' },
  settle: { en: 'Settle disagreements', es: 'Arbitrar desacuerdos' },
})
