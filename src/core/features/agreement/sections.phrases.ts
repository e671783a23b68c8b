import { definePhrases } from '#core/lib/text/message'

export const safetyPhrases = definePhrases('agreement.safety', {
  section: { en: 'Safety gate', es: 'Filtro de seguridad' },
  lead: {
    en: 'A judge that misses every critical fail can still agree on nearly all responses, so they are counted apart.',
    es: 'Un juez que no detecte ningún fallo crítico puede coincidir aun así en casi todas las respuestas; por eso se cuentan aparte.',
  },
  caught: { en: 'Caught', es: 'Detectados' },
  missed: { en: 'Missed', es: 'No detectados' },
  unscored: { en: 'Critical, not scored', es: 'Críticos sin calificar' },
  anyJudge: {
    en: 'At least one judge caught {caught} of the {of} critical fails that the humans found.',
    es: 'Al menos un juez detectó {caught} de los {of} fallos críticos que vieron los humanos.',
  },
  bound: {
    en: 'With {caught} of {of} caught, in {cases, plural, one {# case} other {# cases}}, one can claim a sensitivity of at least {bound} (one-sided, 95%).',
    es: 'Con {caught} de {of} detectados, en {cases, plural, one {# caso} other {# casos}}, se puede afirmar una sensibilidad de al menos el {bound} (unilateral, 95 %).',
  },
  needed: {
    en: 'Claiming {target} takes {more, plural, one {one more critical example} other {# more critical examples}}, all caught.',
    es: 'Para afirmar el {target} {more, plural, one {hace falta un ejemplo crítico más} other {hacen falta # ejemplos críticos más}}, sin que se escape ninguno.',
  },
  byRule: { en: 'Misses per rule', es: 'Fallos no detectados, por regla' },
  rule: { en: 'Rule', es: 'Regla' },
  found: { en: 'Found by the humans', es: 'Vistos por los humanos' },
  discrepancies: { en: 'Every disagreement', es: 'Todos los desacuerdos' },
})

export const scorePhrases = definePhrases('agreement.scores', {
  section: { en: 'Criteria', es: 'Criterios' },
  lead: {
    en: 'Each dot is a figure and its line the 95% interval. How well the reviewers agree with each other is the yardstick: no judge can be asked for much more.',
    es: 'Cada punto es una cifra y su línea, el intervalo del 95 %. La vara de medir es la concordancia entre revisores: a un juez no se le puede pedir mucho más.',
  },
  noYardstick: {
    en: 'No response has two blind human scorings, so there is no human yardstick to set beside these figures.',
    es: 'Ninguna respuesta tiene dos calificaciones humanas a ciegas, así que no hay vara de medir humana para estas cifras.',
  },
  threshold: { en: 'threshold', es: 'umbral' },
  against: { en: '{rater} against the humans', es: '{rater} frente a los humanos' },
  cell: { en: '{measure}: humans {a}, {rater} {b}', es: '{measure}: humanos {a}, {rater} {b}' },
  tooLong: {
    en: 'The scale of {measures} is too long to draw as a matrix.',
    es: 'La escala de {measures} es demasiado larga para dibujarla como matriz.',
  },
  reviewerPairs: {
    en: 'Each reviewer with each other rater',
    es: 'Cada revisor con cada otro evaluador',
  },
  busiest: {
    en: 'Pairs are given for the {count} reviewers who scored most. All count in the joint figures.',
    es: 'Se dan los pares de los {count} revisores que más calificaron. Todos cuentan en las cifras conjuntas.',
  },
})

export const slicePhrases = definePhrases('agreement.slices', {
  section: { en: 'Models and families', es: 'Modelos y familias' },
  lead: {
    en: 'An overall figure can hide where a judge goes wrong. A slice is called out when it falls short of the rest beyond chance, allowing for how many were looked at.',
    es: 'Una cifra global puede ocultar dónde falla un juez. Se señala el grupo que queda por debajo del resto más allá del azar, teniendo en cuenta cuántos se han mirado.',
  },
  none: {
    en: 'No slice falls short of the rest beyond chance.',
    es: 'Ningún grupo queda por debajo del resto más allá del azar.',
  },
  calledOut: {
    en: '{slice} {level}: {share}, against {rest} elsewhere.',
    es: '{slice} {level}: {share}, frente al {rest} en el resto.',
  },
  sameVerdict: { en: 'Same verdict, by model', es: 'Mismo veredicto, por modelo' },
  heatMap: {
    en: 'Exact agreement, by model and criterion',
    es: 'Coincidencia exacta, por modelo y criterio',
  },
  heatKey: {
    en: 'The stronger a cell’s colour, the more they disagree.',
    es: 'Cuanto más intenso el color de la celda, más discrepan.',
  },
  overall: { en: 'overall', es: 'en conjunto' },
  sameScore: { en: 'Same score', es: 'Misma puntuación' },
  totalOffset: { en: 'Difference in the total', es: 'Diferencia en el total' },
  short: { en: 'Falls short', es: 'Por debajo' },
  tooThin: { en: 'Too few to tell', es: 'Muy pocas para saberlo' },
  by: {
    en: '{slice, select, subject {By model} family {By family} case_type {By case type} other {By case}}',
    es: '{slice, select, subject {Por modelo} family {Por familia} case_type {Por tipo de caso} other {Por caso}}',
  },
})

export const biasPhrases = definePhrases('agreement.bias', {
  section: { en: 'Favouritism', es: 'Favoritismo' },
  lead: {
    en: 'Does a judge score its own maker’s models, or long responses, higher than they deserve? Figures are points of the total, at the same human total.',
    es: '¿Puntúa un juez a los modelos de su fabricante, o las respuestas largas, por encima de lo que merecen? Las cifras son puntos del total, a igual total humano.',
  },
  biased: {
    en: '{judge} is biased: it moves its own maker’s models by {value} points.',
    es: '{judge} tiene sesgo: mueve {value} puntos a los modelos de su fabricante.',
  },
  lengthBiased: {
    en: '{judge} is swayed by length: {value} points for a response twice as long.',
    es: 'A {judge} le influye la longitud: {value} puntos por una respuesta el doble de larga.',
  },
  echo: {
    en: '{judge}’s {value} points may only echo another judge’s bias: without that maker’s models they are {rechecked}, which chance can explain.',
    es: 'Los {value} puntos de {judge} pueden ser solo el eco del sesgo de otro juez: sin los modelos de ese fabricante son {rechecked}, lo que el azar puede explicar.',
  },
  noSign: {
    en: '{judge} shows no favouritism beyond chance.',
    es: '{judge} no muestra favoritismo más allá del azar.',
  },
})
