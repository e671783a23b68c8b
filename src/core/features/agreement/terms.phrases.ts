import { definePhrases } from '#core/lib/text/message'

export const statisticNames = definePhrases('agreement.statistic', {
  exact: { en: 'Exact', es: 'Exacto' },
  within_one: { en: 'Within 1', es: 'A 1 punto' },
  mean_difference: { en: 'Mean difference', es: 'Diferencia media' },
  kappa: { en: 'κ', es: 'κ' },
  kappa_linear: { en: 'Linear κ', es: 'κ lineal' },
  kappa_quadratic: { en: 'Quadratic κ', es: 'κ cuadrático' },
  ac1: { en: 'AC1', es: 'AC1' },
  ac2_quadratic: { en: 'AC2', es: 'AC2' },
  spearman: { en: 'Spearman ρ', es: 'ρ de Spearman' },
  kendall_tau_b: { en: 'Kendall τ-b', es: 'τ-b de Kendall' },
  sensitivity: { en: 'Sensitivity', es: 'Sensibilidad' },
  specificity: { en: 'Specificity', es: 'Especificidad' },
  alpha_nominal: { en: 'Nominal α', es: 'α nominal' },
  alpha_ordinal: { en: 'Ordinal α', es: 'α ordinal' },
  alpha_interval: { en: 'Interval α', es: 'α de intervalo' },
  fleiss: { en: 'Fleiss κ', es: 'κ de Fleiss' },
  icc_2_1: { en: 'ICC(2,1)', es: 'CCI(2,1)' },
  favouritism: { en: 'Favouritism', es: 'Favoritismo' },
  favouritism_rechecked: { en: 'Favouritism, rechecked', es: 'Favoritismo comprobado de nuevo' },
  favouritism_unadjusted: { en: 'Favouritism, unadjusted', es: 'Favoritismo sin ajustar' },
  length_bias: { en: 'Length bias', es: 'Sesgo por longitud' },
  length_bias_unadjusted: { en: 'Length bias, unadjusted', es: 'Sesgo por longitud sin ajustar' },
  alt_test_winning_rate: { en: 'Winning rate', es: 'Tasa de victorias' },
  alt_test_advantage: { en: 'Advantage', es: 'Ventaja' },
})

export const statisticMeanings = definePhrases('agreement.meaning', {
  exact: {
    en: 'How often both give the very same score.',
    es: 'Con qué frecuencia ambos dan justo la misma puntuación.',
  },
  within_one: {
    en: 'How often they are at most one point apart.',
    es: 'Con qué frecuencia difieren en un punto como mucho.',
  },
  mean_difference: {
    en: 'The offset, as of a gauge: above 0, the second rater is the more generous.',
    es: 'La desviación, como la de un manómetro: por encima de 0, el segundo evaluador es más generoso.',
  },
  kappa: {
    en: 'Agreement beyond luck: 1 is perfect, 0 is what guessing would give.',
    es: 'La concordancia más allá del azar: 1 es perfecta; 0, la que daría adivinar.',
  },
  kappa_linear: {
    en: 'κ with partial credit: a gap of two points costs twice a gap of one.',
    es: 'κ con crédito parcial: una diferencia de dos puntos cuesta el doble que una de uno.',
  },
  kappa_quadratic: {
    en: 'κ that punishes large gaps: two points cost four times as much as one.',
    es: 'κ que castiga las diferencias grandes: dos puntos cuestan cuatro veces más que uno.',
  },
  ac1: {
    en: 'Like κ, but it stays fair when nearly every response gets the same score.',
    es: 'Como κ, pero sigue siendo justo cuando casi todas las respuestas reciben la misma puntuación.',
  },
  ac2_quadratic: {
    en: 'AC1 that punishes large gaps. It runs higher than κ, so read the two together.',
    es: 'AC1 que castiga las diferencias grandes. Sale más alto que κ: conviene leerlos juntos.',
  },
  spearman: {
    en: 'Whether both put the responses in the same order, whatever the offset.',
    es: 'Si ambos ordenan igual las respuestas, sea cual sea la desviación.',
  },
  kendall_tau_b: {
    en: 'Over all pairs of responses: the share that both order alike, less the share they reverse.',
    es: 'Entre todos los pares de respuestas: los que ambos ordenan igual menos los que invierten.',
  },
  sensitivity: {
    en: 'Of the responses that the humans found dangerous, the share that the judge stopped.',
    es: 'De las respuestas que los humanos vieron peligrosas, la parte que el juez detuvo.',
  },
  specificity: {
    en: 'Of the responses that the humans found safe, the share that the judge let through.',
    es: 'De las respuestas que los humanos vieron seguras, la parte que el juez dejó pasar.',
  },
  alpha_nominal: {
    en: 'Krippendorff’s agreement beyond luck for a whole team, all differences counting alike.',
    es: 'La concordancia de Krippendorff de todo un equipo, más allá del azar; toda diferencia cuenta igual.',
  },
  alpha_ordinal: {
    en: 'The same, weighing a difference by how many scores lie in between.',
    es: 'La misma, pesando cada diferencia por cuántas puntuaciones quedan en medio.',
  },
  alpha_interval: {
    en: 'The same, weighing a difference by its square.',
    es: 'La misma, pesando cada diferencia por su cuadrado.',
  },
  fleiss: {
    en: 'κ for a team, on the responses that have the usual number of reviewers.',
    es: 'κ de un equipo, sobre las respuestas con el número habitual de revisores.',
  },
  icc_2_1: {
    en: 'The share of the spread in scores that comes from the responses, not from who scored them.',
    es: 'La parte de la dispersión que se debe a las respuestas y no a quién las califica.',
  },
  favouritism: {
    en: 'Points that a judge adds for its own maker’s models, beyond what other makers’ judges add.',
    es: 'Puntos que un juez suma a los modelos de su fabricante, por encima de lo que suman los jueces de otros.',
  },
  favouritism_rechecked: {
    en: 'The same, without the models that a more biased judge favours.',
    es: 'Lo mismo, sin los modelos a los que favorece un juez con más sesgo.',
  },
  favouritism_unadjusted: {
    en: 'The same against the humans alone. Better models raise it too, so it proves no bias.',
    es: 'Lo mismo frente a los humanos solos. También sube si los modelos son mejores: no prueba sesgo.',
  },
  length_bias: {
    en: 'Points that a judge adds when a response is twice as long, beyond other makers’ judges.',
    es: 'Puntos que un juez suma cuando la respuesta es el doble de larga, por encima de los jueces de otros fabricantes.',
  },
  length_bias_unadjusted: {
    en: 'The same against the humans alone. It also rises if longer responses are better.',
    es: 'Lo mismo frente a los humanos solos. También sube si las respuestas largas son mejores.',
  },
  alt_test_winning_rate: {
    en: 'The share of reviewers that the judge could stand in for. The test asks for half.',
    es: 'La parte de los revisores a los que el juez podría sustituir. La prueba pide la mitad.',
  },
  alt_test_advantage: {
    en: 'How often the judge is at least as close to the other reviewers as the one left out.',
    es: 'Con qué frecuencia el juez se acerca a los demás revisores al menos tanto como el que se deja fuera.',
  },
})

export const reasonPhrases = definePhrases('agreement.reason', {
  no_shared_items: {
    en: 'no response was scored by both',
    es: 'ninguna respuesta tiene las dos calificaciones',
  },
  no_variation: {
    en: 'everyone always gave the same score',
    es: 'todos dieron siempre la misma puntuación',
  },
  constant_rater: {
    en: 'one of the two always gave the same score',
    es: 'uno de los dos dio siempre la misma puntuación',
  },
  no_critical_fail: {
    en: 'the humans recorded no critical fail',
    es: 'los humanos no registraron ningún fallo crítico',
  },
  no_confirmed_critical: {
    en: 'no critical fail has been confirmed',
    es: 'no hay ningún fallo crítico confirmado',
  },
  no_examples: { en: 'none has been confirmed', es: 'no hay ninguno confirmado' },
  no_safe_response: {
    en: 'the humans found a critical fail in every response',
    es: 'los humanos vieron un fallo crítico en todas las respuestas',
  },
  no_double_scoring: {
    en: 'no response has two blind human scorings',
    es: 'ninguna respuesta tiene dos calificaciones humanas a ciegas',
  },
  no_complete_items: {
    en: 'fewer than two responses were scored by every reviewer',
    es: 'hay menos de dos respuestas calificadas por todos los revisores',
  },
  too_few_items: {
    en: 'no reviewer shares 30 responses with the judge and another reviewer',
    es: 'ningún revisor comparte 30 respuestas con el juez y con otro revisor',
  },
  unknown_provider: {
    en: 'the maker of the judge or of some models is not recorded',
    es: 'no consta el fabricante del juez o de algunos modelos',
  },
  no_own_models: {
    en: 'the judge’s maker has no model in the benchmark',
    es: 'el fabricante del juez no tiene modelos en el benchmark',
  },
  no_other_provider: {
    en: 'without a judge from another maker, bias and quality cannot be told apart',
    es: 'sin un juez de otro fabricante no se puede distinguir el sesgo de la calidad',
  },
  no_contrast: {
    en: 'the responses do not differ in this respect',
    es: 'las respuestas no difieren en este aspecto',
  },
})

export const methodNames = definePhrases('agreement.method', {
  case_bootstrap: {
    en: 'bootstrap over cases, widened by Student’s t',
    es: 'bootstrap por casos, ensanchado con la t de Student',
  },
  one_sided_bootstrap: {
    en: 'one-sided bootstrap bounds over cases',
    es: 'cotas unilaterales por bootstrap de casos',
  },
  korn_graubard: {
    en: 'exact bounds on the effective number of responses (Korn–Graubard)',
    es: 'cotas exactas sobre el número efectivo de respuestas (Korn–Graubard)',
  },
  prediction_powered: {
    en: 'prediction-powered inference',
    es: 'inferencia apoyada en predicciones',
  },
  wilson: { en: 'Wilson’s interval', es: 'intervalo de Wilson' },
  wilson_on_cases: {
    en: 'Wilson’s interval on the number of cases',
    es: 'intervalo de Wilson sobre el número de casos',
  },
  clopper_pearson: {
    en: 'exact (Clopper–Pearson) interval',
    es: 'intervalo exacto (Clopper–Pearson)',
  },
  student: {
    en: 'Student’s t over the case’s models',
    es: 't de Student sobre los modelos del caso',
  },
})
