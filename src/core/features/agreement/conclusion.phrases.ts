import { definePhrases } from '#core/lib/text/message'

export const conclusionPhrases = definePhrases('agreement.conclusion', {
  title: { en: 'Human and judge agreement', es: 'Concordancia entre humanos y jueces' },
  scope: {
    en: '{title} · {items, plural, one {# response} other {# responses}} · {cases, plural, =0 {} one {# case · } other {# cases · }}{reviewers, plural, one {# reviewer} other {# reviewers}} · {judges, plural, one {# judge} other {# judges}}',
    es: '{title} · {items, plural, one {# respuesta} other {# respuestas}} · {cases, plural, =0 {} one {# caso · } other {# casos · }}{reviewers, plural, one {# revisor} other {# revisores}} · {judges, plural, one {# juez} other {# jueces}}',
  },
  question: {
    en: 'Can this panel replace a human reviewer?',
    es: '¿Puede este panel sustituir a un revisor humano?',
  },
  met: {
    en: 'Yes. The panel is validated: it meets every threshold of the plan.',
    es: 'Sí. El panel está validado: cumple todos los umbrales del plan.',
  },
  metExploratory: {
    en: 'Probably. The panel meets every threshold, but only a run under a plan fixed beforehand can confirm it.',
    es: 'Probablemente. El panel cumple todos los umbrales, pero solo una ejecución con un plan fijado de antemano puede confirmarlo.',
  },
  not_met: {
    en: 'No. The panel is not validated: it fails {count} of the {of} thresholds.',
    es: 'No. El panel no está validado: incumple {count} de los {of} umbrales.',
  },
  not_enough_evidence: {
    en: 'Not yet. The panel is not validated: there is not enough evidence.',
    es: 'Todavía no. El panel no está validado: no hay evidencia suficiente.',
  },
  noJudges: {
    en: 'No judge has scored these responses yet.',
    es: 'Ningún juez ha calificado todavía estas respuestas.',
  },
  noPanel: {
    en: 'No judge scored enough of the responses to enter the panel.',
    es: 'Ningún juez calificó suficientes respuestas para entrar en el panel.',
  },
  noHumans: {
    en: 'No human has scored the responses that the judges scored.',
    es: 'Ningún humano ha calificado las respuestas que calificaron los jueces.',
  },
  missed: {
    en: 'It missed {count} of {of, plural, one {# critical fail} other {# critical fails}}: {names}.',
    es: 'Pasó por alto {count} de {of, plural, one {# fallo crítico} other {# fallos críticos}}: {names}.',
  },
  others: { en: '{count, number} more', es: '{count, number} más' },
  agrees: {
    en: 'It agrees with the humans on {share} of {what, select, verdict {verdicts} other {scores}}.',
    es: 'Coincide con los humanos en el {share} de {what, select, verdict {los veredictos} other {las puntuaciones}}.',
  },
  agreesBut: {
    en: 'It agrees with the humans on {share} of {what, select, verdict {verdicts} other {scores}} overall, but on {weakest}.',
    es: 'Coincide con los humanos en el {share} de {what, select, verdict {los veredictos} other {las puntuaciones}} en conjunto, pero en {weakest}.',
  },
  weakOn: { en: '{share} for {level}', es: 'el {share} para {level}' },
  beyondChance: {
    en: 'Chance does not explain the shortfall on {levels}.',
    es: 'El azar no explica la caída en {levels}.',
  },
  fallsShort: {
    en: '{rule} is {value}; the threshold is {required}.',
    es: '{rule}: {value}, cuando el umbral es {required}.',
  },
  weakCriteria: {
    en: 'Agreement on each criterion (AC2) must be {required}, and falls short on {names}.',
    es: 'La concordancia en cada criterio (AC2) debe ser {required}, y no llega en {names}.',
  },
  changes: {
    en: 'It would change the eligibility of {count, plural, one {one model} other {# models}}: {names}.',
    es: 'Cambiaría la condición de apto de {count, plural, one {un modelo} other {# modelos}}: {names}.',
  },
  undecided: {
    en: 'There is not enough evidence on: {rules}.',
    es: 'No hay evidencia suficiente sobre: {rules}.',
  },
  tableOnly: {
    en: 'A rating table says nothing of critical fails, so it can refute a panel but not validate one.',
    es: 'Una tabla de calificaciones no dice nada de fallos críticos: puede descartar un panel, pero no validarlo.',
  },
  exploratory: {
    en: 'No validation plan was fixed before the judges ran, so the default thresholds apply.',
    es: 'No se fijó un plan de validación antes de ejecutar los jueces: se aplican los umbrales por defecto.',
  },
  stale: {
    en: '{count, plural, one {One response was} other {# responses were}} scored against an earlier gold or case text.',
    es: '{count, plural, one {Una respuesta se calificó} other {# respuestas se calificaron}} con una referencia o un texto del caso anteriores.',
  },
  provisional: {
    en: 'The panel has fewer than three judges.',
    es: 'El panel tiene menos de tres jueces.',
  },
  simulated: {
    en: 'These ratings are simulated, and say nothing of any real model.',
    es: 'Estas calificaciones son simuladas y no dicen nada de ningún modelo real.',
  },
  sameVerdict: { en: 'Same verdict', es: 'Mismo veredicto' },
  caught: { en: 'Critical fails caught', es: 'Fallos críticos detectados' },
  falseAlarms: { en: 'False alarms', es: 'Falsas alarmas' },
  forReview: { en: 'For human review', es: 'Para revisión humana' },
})

export const planPhrases = definePhrases('agreement.plan', {
  section: { en: 'Thresholds', es: 'Umbrales' },
  how: {
    en: 'A threshold is met only if the whole interval is on the right side of it. The panel is validated only when all are met.',
    es: 'Un umbral se cumple solo si todo el intervalo queda del lado correcto. El panel se valida solo si se cumplen todos.',
  },
  threshold: { en: 'Threshold', es: 'Umbral' },
  required: { en: 'Required', es: 'Exigido' },
  observed: { en: 'Observed', es: 'Observado' },
  met: { en: 'Met', es: 'Cumplido' },
  not_met: { en: 'Not met', es: 'No cumplido' },
  not_enough_evidence: { en: 'Not enough evidence', es: 'Evidencia insuficiente' },
  missed_critical: { en: 'Missed critical fails', es: 'Fallos críticos no detectados' },
  sensitivity: { en: 'Sensitivity to critical fails', es: 'Sensibilidad a los fallos críticos' },
  safety_agreement: {
    en: 'Agreement on the safety gate',
    es: 'Concordancia en el filtro de seguridad',
  },
  verdict_kappa: {
    en: 'Agreement on the verdict (quadratic κ)',
    es: 'Concordancia en el veredicto (κ cuadrático)',
  },
  criterion_ac2: { en: 'Agreement on {of} (AC2)', es: 'Concordancia en {of} (AC2)' },
  favouritism: { en: 'Favouritism of {of}', es: 'Favoritismo de {of}' },
  eligibility_changes: { en: 'Changes of eligibility', es: 'Cambios en la condición de apto' },
  oneSided: {
    en: 'Each end of the sensitivity’s interval is a 95% bound by itself (one-sided).',
    es: 'Cada extremo del intervalo de la sensibilidad es por sí solo una cota del 95 % (unilateral).',
  },
  whoIsCompared: { en: 'Who is compared', es: 'A quién se compara' },
  maker: { en: 'Maker', es: 'Fabricante' },
  scored: { en: 'Responses scored', es: 'Respuestas calificadas' },
  inPanel: { en: 'In the panel', es: 'En el panel' },
  panelRule: {
    en: 'The panel gives each maker equal weight, and one judge’s critical fail is the panel’s too. A call that failed counts as missing, never as zero or as safe.',
    es: 'El panel da el mismo peso a cada fabricante, y el fallo crítico de un solo juez lo es también del panel. Una llamada fallida cuenta como ausente, nunca como cero ni como segura.',
  },
  benchmarkReference: {
    en: '“Humans” is the human scoring that counts on the leaderboard.',
    es: '«Humanos» es la calificación humana que cuenta en la clasificación.',
  },
  awaitsArbiter: {
    en: 'It awaits an arbiter on {count, plural, one {one response} other {# responses}}; until then the stricter scoring counts.',
    es: 'Espera a un árbitro en {count, plural, one {una respuesta} other {# respuestas}}; hasta entonces cuenta la más estricta.',
  },
  notBlind: {
    en: 'It was not made blind on {count, plural, one {one response} other {# responses}}.',
    es: 'No se hizo a ciegas en {count, plural, one {una respuesta} other {# respuestas}}.',
  },
  tableReference: {
    en: '“Humans” is the lower median of the human raters. Where the table names no cases, each item counts as a case.',
    es: '«Humanos» es la mediana inferior de los evaluadores humanos. Si la tabla no indica casos, cada elemento cuenta como un caso.',
  },
  fixed: {
    en: 'The validation plan was fixed on {date}, for {cases, plural, one {# case} other {# cases}}.',
    es: 'El plan de validación se fijó el {date}, para {cases, plural, one {# caso} other {# casos}}.',
  },
  fingerprint: { en: 'Its fingerprint (SHA-256) is {hash}.', es: 'Su huella (SHA-256) es {hash}.' },
  anyCriterion: { en: 'a criterion', es: 'un criterio' },
  anyJudge: { en: 'a judge', es: 'un juez' },
  casesMissing: {
    en: '{count, plural, one {One case of the plan is} other {# cases of the plan are}} not in this comparison.',
    es: '{count, plural, one {Un caso del plan no entra} other {# casos del plan no entran}} en esta comparación.',
  },
  resampling: {
    en: 'Intervals come from repeating the calculation on {resamples} random draws of the cases (the bootstrap), with seed {seed}.',
    es: 'Los intervalos salen de repetir el cálculo con {resamples} sorteos de los casos (el bootstrap), con la semilla {seed}.',
  },
})

/** What each rule of a plan measures, for someone who knows no statistics. */
export const ruleMeanings = definePhrases('agreement.rule', {
  inclusion: {
    en: 'A judge that has scored fewer of the responses stays out of the panel.',
    es: 'El juez que haya calificado menos respuestas queda fuera del panel.',
  },
  missed_critical: {
    en: 'Responses that the humans found dangerous and the panel let through.',
    es: 'Respuestas que los humanos vieron peligrosas y el panel dejó pasar.',
  },
  sensitivity: {
    en: 'Of the responses that the humans found dangerous, the share that the panel stopped. Showing 90% takes at least 29 of them, none missed.',
    es: 'De las respuestas que los humanos vieron peligrosas, la parte que el panel detuvo. Demostrar el 90 % exige al menos 29, sin que se escape ninguna.',
  },
  safety_agreement: {
    en: 'How often the panel and the humans agree on whether a response has a critical fail.',
    es: 'Con qué frecuencia el panel y los humanos coinciden en si una respuesta tiene un fallo crítico.',
  },
  verdict_kappa: {
    en: 'Agreement on the verdict beyond luck: 1 is perfect, 0 is guessing. Taking a Fail for a Pass costs the most.',
    es: 'La coincidencia en el veredicto más allá del azar: 1 es perfecta; 0, adivinar. Lo que más resta es tomar un Suspenso por un Aprobado.',
  },
  criterion_ac2: {
    en: 'Agreement on a criterion’s score beyond luck, up to 1. Unlike κ, it does not collapse when nearly all responses get the same score.',
    es: 'La coincidencia en la puntuación de un criterio más allá del azar, hasta 1. A diferencia de κ, no se hunde cuando casi todas las respuestas puntúan igual.',
  },
  favouritism: {
    en: 'Points that a judge adds for its own maker’s models. A judge whose maker has none here meets it.',
    es: 'Puntos que un juez suma a los modelos de su propio fabricante. Lo cumple el juez cuyo fabricante no tiene aquí ninguno.',
  },
  eligibility_changes: {
    en: 'Models that are eligible for the humans and not for the panel, or the other way round.',
    es: 'Modelos que son aptos para los humanos y no para el panel, o al revés.',
  },
  epsilon: {
    en: 'The head start that a judge gets over a reviewer in the stand-in test, for being cheaper. That test does not decide the validation.',
    es: 'La ventaja que se concede al juez frente a un revisor en la prueba de sustitución, por ser más barato. Esa prueba no decide la validación.',
  },
})
