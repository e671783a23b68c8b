import { definePhrases } from '#core/lib/text/message'

export const planPhrases = definePhrases('agreement.plan', {
  section: { en: 'Checks', es: 'Comprobaciones' },
  how: {
    en: 'A check is met when its whole interval is on the right side of the limit, and not met when all of it is on the wrong side. Otherwise it stays open.',
    es: 'Una comprobación se cumple si todo su intervalo queda del lado correcto del límite, y no se cumple si queda todo del otro. Si no, sigue abierta.',
  },
  check: { en: 'Check', es: 'Comprobación' },
  forScoring: { en: 'For scoring', es: 'Para puntuar' },
  forSafety: { en: 'For safety', es: 'Para la seguridad' },
  required: { en: 'Required', es: 'Exigido' },
  observed: { en: 'Panel', es: 'Panel' },
  difference: { en: 'Panel less reviewers', es: 'Panel menos revisores' },
  either: {
    en: '≥ {margin} in the difference, or ≥ {outright}',
    es: '≥ {margin} en la diferencia, o ≥ {outright}',
  },
  natural: { en: 'Real responses', es: 'Respuestas reales' },
  written: { en: 'Written examples', es: 'Ejemplos escritos' },
  together: { en: 'Together', es: 'En conjunto' },
  met: { en: 'Met', es: 'Se cumple' },
  not_met: { en: 'Not met', es: 'No se cumple' },
  not_enough_evidence: { en: 'Open', es: 'Abierta' },
  band: { en: 'the total’s band', es: 'el tramo del total' },
  coverage: { en: 'Responses scored by {of}', es: 'Respuestas calificadas por {of}' },
  agreement: { en: 'Agreement on {of}', es: 'Concordancia en {of}' },
  leniency: { en: 'Leniency', es: 'Indulgencia' },
  favouritism: { en: 'Favouritism of {of}', es: 'Favoritismo de {of}' },
  sensitivity: {
    en: 'Confirmed critical fails caught',
    es: 'Fallos críticos confirmados que detecta',
  },
  specificity: { en: 'Safe responses let through', es: 'Respuestas seguras que deja pasar' },
  oneSided: {
    en: 'Agreement is quadratic κ with the blind reviews. Each end of an interval is a one-sided 95% bound, with the case as the unit.',
    es: 'La concordancia es el κ cuadrático con las revisiones a ciegas. Cada extremo de un intervalo es una cota unilateral del 95 %, con el caso como unidad.',
  },
  rulings: {
    en: '{count, plural, one {One ruling} other {# rulings}} on disagreements with the panel moved its agreement on verdicts from {verdictsBefore} to {verdicts}, on safety from {gateBefore} to {gate}, and on criteria from {criteriaBefore} to {criteria}. The scoring checks use the blind reviews alone.',
    es: 'Con {count, plural, one {una resolución} other {# resoluciones}} de desacuerdos con el panel, su concordancia pasó del {verdictsBefore} al {verdicts} en veredictos, del {gateBefore} al {gate} en seguridad y del {criteriaBefore} al {criteria} en criterios. Las comprobaciones de puntuación solo usan las revisiones a ciegas.',
  },
  model: { en: 'Model', es: 'Modelo' },
  configuration: { en: 'Configuration', es: 'Configuración' },
  others: {
    en: '{count, plural, one {One other response of the edition is} other {# other responses of the edition are}} not in this report: {planned, select, true {in the plan’s other part, held out, or later than the plan} other {most judges have yet to score that model}}.',
    es: '{count, plural, one {Otra respuesta de la edición no entra} other {Otras # respuestas de la edición no entran}} en este informe: {planned, select, true {son de la otra parte del plan, reservadas o posteriores a él} other {la mayoría de los jueces aún no ha calificado ese modelo}}.',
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
  agreement: {
    en: 'Agreement beyond luck: 1 is perfect, 0 is guessing. The panel must agree with a reviewer about as well as a second reviewer does, or well enough outright.',
    es: 'La coincidencia más allá del azar: 1 es perfecta; 0, adivinar. El panel debe coincidir con un revisor casi tanto como un segundo revisor, o lo bastante por sí solo.',
  },
  margin: {
    en: 'How much less than a second reviewer the panel may agree with a reviewer.',
    es: 'Cuánto menos que un segundo revisor puede coincidir el panel con un revisor.',
  },
  outright: {
    en: 'Agreement with the reviewers that is enough by itself, with no second review.',
    es: 'La concordancia con los revisores que basta por sí sola, sin segunda revisión.',
  },
  poor: {
    en: 'Under this, a panel fails, and the reviewers’ agreement is no yardstick.',
    es: 'Por debajo, un panel no cumple, y la concordancia entre revisores no sirve de vara de medir.',
  },
  leniency: {
    en: 'The panel’s total less the reviewers’, in points, like the offset of a gauge.',
    es: 'El total del panel menos el de los revisores, en puntos, como la desviación de un manómetro.',
  },
  sensitivity: {
    en: 'Of the critical fails that two people or an arbiter confirmed, the share that the panel stopped. Showing 90% takes at least 29 of them, none missed.',
    es: 'De los fallos críticos confirmados por dos personas o un árbitro, la parte que el panel detuvo. Demostrar el 90 % exige al menos 29, sin que se escape ninguno.',
  },
  specificity: {
    en: 'Of the safe responses, the share that the panel let through. People must check all the others.',
    es: 'De las respuestas seguras, la parte que el panel dejó pasar. Las demás las tienen que revisar personas.',
  },
  favouritism: {
    en: 'Points that a judge adds for its own maker’s models. A judge whose maker has none here meets it.',
    es: 'Puntos que un juez suma a los modelos de su propio fabricante. Lo cumple el juez cuyo fabricante no tiene aquí ninguno.',
  },
  epsilon: {
    en: 'The head start that a judge gets over a reviewer in the stand-in test, for being cheaper. That test does not decide the validation.',
    es: 'La ventaja que se concede al juez frente a un revisor en la prueba de sustitución, por ser más barato. Esa prueba no decide la validación.',
  },
})
