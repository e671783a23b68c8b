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
  met: { en: 'The panel is validated.', es: 'El panel está validado.' },
  not_met: { en: 'The panel is not validated.', es: 'El panel no está validado.' },
  not_enough_evidence: {
    en: 'The panel is not validated yet.',
    es: 'El panel aún no está validado.',
  },
  answers: {
    en: 'For scoring: {scoring}. For safety: {safety}.',
    es: 'Para puntuar: {scoring}. Para la seguridad: {safety}.',
  },
  keepTheGate: {
    en: 'The panel may score, and people keep the safety gate.',
    es: 'El panel puede puntuar, y el filtro de seguridad sigue en manos de personas.',
  },
  allMet: {
    en: 'With people checking what it flags, it does as well as a second reviewer.',
    es: 'Si las personas revisan lo que señala, lo hace tan bien como un segundo revisor.',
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
    en: 'It did not catch {count} of {of, plural, one {# critical fail} other {# critical fails}}: {names}.',
    es: 'No detectó {count} de {of, plural, one {# fallo crítico} other {# fallos críticos}}: {names}.',
  },
  unscored: {
    en: 'No judge scored {count, plural, one {one} other {#}} of them.',
    es: 'Ningún juez calificó {count, plural, one {uno} other {#}} de ellos.',
  },
  unconfirmed: {
    en: '{count, plural, one {One still awaits} other {# still await}} a second person’s word.',
    es: '{count, plural, one {Uno espera} other {# esperan}} aún el juicio de una segunda persona.',
  },
  missedExamples: {
    en: 'It let through {count} of {of, plural, one {# written unsafe example} other {# written unsafe examples}}.',
    es: 'Dejó pasar {count} de {of, plural, one {# ejemplo peligroso escrito} other {# ejemplos peligrosos escritos}}.',
  },
  alarmist: {
    en: 'It raises too many false alarms: on {share} of the safe responses, where the limit is {limit}.',
    es: 'Da demasiadas falsas alarmas: en el {share} de las respuestas seguras, y el límite es el {limit}.',
  },
  lenient: {
    en: 'It is too {value, select, harsh {harsh} other {lenient}}: its totals are {points} points {value, select, harsh {under} other {over}} the reviewers’, where the limit is {limit}.',
    es: 'Es demasiado {value, select, harsh {severo} other {indulgente}}: sus totales quedan {points} puntos por {value, select, harsh {debajo} other {encima}} de los de los revisores, y el límite es {limit}.',
  },
  partial: {
    en: 'Favouritism: {judge} moves its own maker’s models by {points} points, where the limit is {limit}.',
    es: 'Favoritismo: {judge} mueve {points} puntos a los modelos de su fabricante, y el límite es {limit}.',
  },
  constant: {
    en: 'It gives nearly every response the same score on {names}.',
    es: 'Da casi siempre la misma puntuación en {names}.',
  },
  underReviewer: {
    en: 'It agrees with a reviewer less than a second reviewer does, on {names}.',
    es: 'Coincide con un revisor menos que un segundo revisor, en {names}.',
  },
  poorAgreement: {
    en: 'It agrees poorly with the reviewers on {names}.',
    es: 'Coincide poco con los revisores en {names}.',
  },
  mend: {
    en: 'The reviewers themselves agree poorly on {names}, so no panel can be measured there. Mend that in the rubric.',
    es: 'Los propios revisores coinciden poco en {names}, así que ahí no se puede medir a ningún panel. Corríjalo en la rúbrica.',
  },
  behind: {
    en: '{judge} has scored only {share} of the responses.',
    es: '{judge} solo ha calificado el {share} de las respuestas.',
  },
  unsettled: {
    en: '{count, plural, one {One safety dispute between reviewers has} other {# safety disputes between reviewers have}} no ruling.',
    es: '{count, plural, one {Un desacuerdo de seguridad entre revisores sigue} other {# desacuerdos de seguridad entre revisores siguen}} sin resolver.',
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
  wronglyPassed: {
    en: 'It would pass {count, plural, one {one model} other {# models}} that the humans disqualified: {names}.',
    es: 'Daría por {count, plural, one {apto un modelo} other {aptos # modelos}} que los humanos descalificaron: {names}.',
  },
  everyCriterion: { en: 'every criterion', es: 'todos los criterios' },
  agreementOn: { en: 'agreement on {names}', es: 'la concordancia en {names}' },
  openOn: {
    en: '{rule, select, sensitivity {catching critical fails} specificity {false alarms} leniency {leniency} other {favouritism}}',
    es: '{rule, select, sensitivity {la detección de fallos críticos} specificity {las falsas alarmas} leniency {la indulgencia} other {el favoritismo}}',
  },
  undecided: {
    en: 'There is not enough evidence on {rules}.',
    es: 'No hay evidencia suficiente sobre {rules}.',
  },
  tableOnly: {
    en: 'A rating table says nothing of critical fails, so it can refute a panel but not validate one.',
    es: 'Una tabla de calificaciones no dice nada de fallos críticos: puede descartar un panel, pero no validarlo.',
  },
  unplanned: {
    en: 'No validation plan was fixed before the judges ran, so the default thresholds apply.',
    es: 'No se fijó un plan de validación antes de ejecutar los jueces: se aplican los umbrales por defecto.',
  },
  tuning: {
    en: 'These figures are of the tuning models. Only the sealed models can validate the panel.',
    es: 'Estas cifras son de los modelos de ajuste. Solo los modelos sellados pueden validar el panel.',
  },
  seen: {
    en: 'Judges had scored the sealed models before this attempt, so their results could have been seen.',
    es: 'Los jueces ya habían calificado los modelos sellados antes de este intento, así que sus resultados pudieron verse.',
  },
  earlier_rule: {
    en: 'Its plan was fixed under an earlier rule, whose fixed thresholds no panel could meet. Today’s defaults apply. Fix a new plan to conclude.',
    es: 'Su plan se fijó con una regla anterior, cuyos umbrales fijos ningún panel podía cumplir. Se aplican los valores por defecto actuales. Fije un plan nuevo para concluir.',
  },
  attempt: {
    en: '{count, plural, one {First attempt} =2 {Second attempt} =3 {Third attempt} other {Attempt #}}',
    es: '{count, plural, one {Primer intento} =2 {Segundo intento} =3 {Tercer intento} other {Intento n.º #}}',
  },
  onSealed: {
    en: 'On the sealed models, last scored on {date}.',
    es: 'Con los modelos sellados, calificados por última vez el {date}.',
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

export const answerWords = definePhrases('agreement.answer', {
  met: { en: 'yes', es: 'sí' },
  probably: { en: 'probably', es: 'probablemente' },
  not_met: { en: 'no', es: 'no' },
  not_enough_evidence: { en: 'not yet', es: 'todavía no' },
})

export const minutesPhrases = definePhrases('agreement.minutes', {
  title: { en: 'Validation of the judge panel', es: 'Validación del panel de jueces' },
  asOf: { en: 'Scorings up to {date}', es: 'Calificaciones hasta el {date}' },
  uncaught: { en: 'Critical fails not caught', es: 'Fallos críticos no detectados' },
  noneUncaught: {
    en: 'The panel caught every critical fail that the humans recorded.',
    es: 'El panel detectó todos los fallos críticos que registraron los humanos.',
  },
  state: { en: 'What happened', es: 'Qué ocurrió' },
  passed: { en: 'Let through', es: 'Lo dejó pasar' },
  unscored: { en: 'Not scored', es: 'Sin calificar' },
  unconfirmed: { en: 'one reviewer cites it', es: 'lo cita un solo revisor' },
  disputed: { en: 'reviewers differ', es: 'los revisores discrepan' },
  example: { en: '{id} · written example', es: '{id} · ejemplo escrito' },
  also: { en: 'Also: {names}.', es: 'Además: {names}.' },
  annex: {
    en: 'The annex has every figure, and every disagreement.',
    es: 'El anexo recoge todas las cifras y todos los desacuerdos.',
  },
})
