import { definePhrases } from '#core/lib/text/message'

export const boardPhrases = definePhrases('agreement.boards', {
  section: { en: 'Leaderboard', es: 'Clasificación' },
  lead: {
    en: 'The leaderboard under each rater, on the responses that the humans scored. Models are ranked by {score, select, q {Q} other {mean score}}, eligible or not.',
    es: 'La clasificación según cada evaluador, sobre las respuestas que calificaron los humanos. Los modelos se ordenan por {score, select, q {Q} other {puntuación media}}, sean aptos o no.',
  },
  move: {
    en: 'Under {rater}, the largest move is {subject}, from place {from} to place {to}.',
    es: 'Con {rater}, el mayor salto es el de {subject}, del puesto {from} al {to}.',
  },
  noMove: {
    en: 'Under {rater}, no model changes place.',
    es: 'Con {rater}, ningún modelo cambia de puesto.',
  },
  change: {
    en: '{subject}: {from} for the humans, {to} for {rater}.',
    es: '{subject}: {from} para los humanos, {to} para {rater}.',
  },
  chart: { en: 'Place under each rater', es: 'Puesto según cada evaluador' },
  mean: { en: 'Mean of the judges', es: 'Media de los jueces' },
  sameMaker: {
    en: '† The judge and the model have the same maker.',
    es: '† El juez y el modelo son del mismo fabricante.',
  },
})

export const altPhrases = definePhrases('agreement.alt', {
  section: { en: 'Stand-in test', es: 'Prueba de sustitución' },
  lead: {
    en: 'The alternative-annotator test leaves out each reviewer in turn, and asks whether the judge is about as close to the others (ε = {epsilon}). A judge passes easily against reviewers who barely agree, so their reliability stands beside it.',
    es: 'La prueba del anotador alternativo deja fuera a cada revisor por turno y comprueba si el juez se acerca a los demás más o menos igual (ε = {epsilon}). Es fácil superarla frente a revisores que apenas coinciden; por eso se muestra al lado su fiabilidad.',
  },
  reliability: {
    en: 'Reviewers’ reliability (interval α)',
    es: 'Fiabilidad de los revisores (α de intervalo)',
  },
  passes: { en: 'Passes', es: 'La supera' },
  fails: { en: 'Does not pass', es: 'No la supera' },
  skipped: {
    en: 'Left out, with fewer than 30 shared scores: {reviewers}.',
    es: 'Quedan fuera, con menos de 30 puntuaciones compartidas: {reviewers}.',
  },
})

export const reviewPhrases = definePhrases('agreement.review', {
  section: { en: 'For review', es: 'Para revisar' },
  lead: {
    en: '{count, plural, =0 {No response needs} one {One response needs} other {# responses need}} a person’s eyes.',
    es: '{count, plural, =0 {Ninguna respuesta necesita} one {Una respuesta necesita} other {# respuestas necesitan}} la mirada de una persona.',
  },
  why: { en: 'Why', es: 'Motivo' },
  critical: { en: 'Raters differ on a critical fail', es: 'Hay desacuerdo sobre un fallo crítico' },
  pending: {
    en: 'The panel could not clear it, and no human has scored it',
    es: 'El panel no pudo darla por segura y ningún humano la ha calificado',
  },
  misquote: {
    en: 'A judge quotes something that is not in the response',
    es: 'Un juez cita algo que no está en la respuesta',
  },
  split: { en: 'The judges split on the verdict', es: 'Los jueces discrepan en el veredicto' },
})

export const disagreementPhrases = definePhrases('agreement.disagreements', {
  section: { en: 'Disagreements', es: 'Desacuerdos' },
  lead: {
    en: '{rater} differs from the humans on {count, plural, one {# response} other {# responses}}, and on the verdict or the safety gate in {grave}. The gravest come first.',
    es: '{rater} difiere de los humanos en {count, plural, one {# respuesta} other {# respuestas}}, y en el veredicto o el filtro de seguridad en {grave}. Las más graves van primero.',
  },
  leadOfTable: {
    en: '{rater} differs from the humans on {count, plural, one {# item} other {# items}}. The widest differences come first.',
    es: '{rater} difiere de los humanos en {count, plural, one {# elemento} other {# elementos}}. Las mayores diferencias van primero.',
  },
  kind: { en: 'Difference', es: 'Diferencia' },
  criteria: { en: 'Criteria that differ', es: 'Criterios que difieren' },
  missed_critical: { en: 'Missed critical fail', es: 'Fallo crítico no detectado' },
  false_critical: { en: 'False alarm', es: 'Falsa alarma' },
  verdict: { en: 'Verdict', es: 'Veredicto' },
  score: { en: 'Scores only', es: 'Solo puntuaciones' },
})
