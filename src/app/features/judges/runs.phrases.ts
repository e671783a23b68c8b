import { definePhrases } from '#core/lib/text/message'

export const runStart = definePhrases('judges.start', {
  title: {
    en: '{kind, select, judge {Score with {who}} stress {Stress-test {who}} other {Collect from {who}}}',
    es: '{kind, select, judge {Calificar con {who}} stress {Prueba de estrés de {who}} other {Recoger respuestas de {who}}}',
  },
  approvedOnly: { en: 'Only approved cases', es: 'Solo casos aprobados' },
  withHeldOut: { en: 'Include held-out cases', es: 'Incluir los casos reservados' },
  onlyUnscored: {
    en: 'Only what this judge has not scored yet',
    es: 'Solo lo que este juez aún no ha calificado',
  },
  oneCase: { en: 'Only one case, as a trial', es: 'Solo un caso, como prueba' },
  asSent: {
    en: 'This is the very text that the model gets. Its instructions are in English.',
    es: 'Este es el texto tal cual lo recibe el modelo. Sus instrucciones van en inglés.',
  },
  beside: {
    en: 'This is a new run, since you are scoring again or the judge’s settings or instructions have changed. Its earlier scorings are kept, and only one run counts for each response.',
    es: 'Esta es una ejecución nueva, porque vuelve a calificar o porque han cambiado los ajustes o las instrucciones del juez. Sus calificaciones anteriores se conservan, y en cada respuesta cuenta una sola ejecución.',
  },
  askAgain: {
    en: 'Also ask what it has already answered',
    es: 'Preguntar también lo que ya ha respondido',
  },
  leftOut: {
    en: '{count, plural, one {One call is} other {# calls are}} left out: already answered, validly or not.',
    es: '{count, plural, one {Se omite una llamada ya contestada} other {Se omiten # llamadas ya contestadas}}, con respuesta válida o no.',
  },
  secondRun: {
    en: 'It is a second run, paid for again. The earlier answers stay.',
    es: 'Es una segunda ejecución y se paga de nuevo. Las respuestas anteriores se conservan.',
  },
  allAnswered: {
    en: 'This model has already answered all these cases.',
    es: 'Este modelo ya ha respondido a todos estos casos.',
  },
  sample: { en: 'Responses to make twins of', es: 'Respuestas de las que crear gemelas' },
  runs: { en: 'Runs per case', es: 'Ejecuciones por caso' },
  runsHint: {
    en: 'More than one shows how much it varies. They share the cap.',
    es: 'Con más de una se ve cuánto varía. Comparten el tope.',
  },
  sweep: { en: 'Compare reasoning efforts', es: 'Comparar esfuerzos de razonamiento' },
  sweepHint: {
    en: 'Each level becomes a model of its own, with a run and a cap of its own.',
    es: 'Cada nivel será un modelo aparte, con su propia ejecución y su propio tope.',
  },
  calls: { en: 'Calls', es: 'Llamadas' },
  cases: { en: 'Cases', es: 'Casos' },
  tokens: { en: 'Tokens, roughly', es: 'Tokens, aprox.' },
  cost: { en: 'Estimated cost', es: 'Coste estimado' },
  noPrices: { en: 'No prices set', es: 'Sin precios' },
  atLimit: {
    en: 'In the currency of the prices, without retries. Long reasoning could take it to {cost}.',
    es: 'En la moneda de los precios y sin reintentos. Un razonamiento largo podría llevarlo a {cost}.',
  },
  nothing: {
    en: 'These choices leave nothing to send.',
    es: 'Con estas opciones no queda nada que enviar.',
  },
  underPlan: {
    en: 'It runs under the validation plan fixed on {at}, on that plan’s cases.',
    es: 'Se hará según el plan de validación fijado el {at}, con los casos de ese plan.',
  },
  toPanel: { en: 'See the next step', es: 'Ver el paso siguiente' },
  mayPassOn: {
    en: 'Even a server on this laptop may pass the text on to the cloud.',
    es: 'Incluso un servidor de este portátil puede reenviar el texto a la nube.',
  },
  noGolds: {
    en: 'The cases go to {host}. No gold does.',
    es: 'Los casos van a {host}. No va ninguna referencia.',
  },
  agreed: {
    en: 'Private text may go to {host}, as {by} agreed on {at}.',
    es: 'Puede enviarse texto privado a {host}: lo autorizó {by} el {at}.',
  },
  consentTitle: {
    en: 'Private text would leave Osmark',
    es: 'Saldría texto privado de Osmark',
  },
  consentText: {
    en: '{kind, select, collect {{count, plural, one {One held-out case} other {# held-out cases}}} other {The {count, plural, one {gold of one case} other {golds of # cases}}}} would go to {host}, whose owner could keep them or train on them. Read what would be sent before you decide.',
    es: '{kind, select, collect {{count, plural, one {Iría un caso reservado} other {Irían # casos reservados}}} other {{count, plural, one {Iría la referencia de un caso} other {Irían las referencias de # casos}}}} a {host}, cuyo dueño podría guardar ese texto o entrenar con él. Lea lo que se enviaría antes de decidir.',
  },
  unencrypted: {
    en: 'This address is not encrypted: others on the network could read it too.',
    es: 'Esta dirección no va cifrada: otros en la red también podrían leerlo.',
  },
  agree: {
    en: 'The committee agrees to send golds and held-out cases to {host}',
    es: 'El comité autoriza enviar referencias y casos reservados a {host}',
  },
  show: { en: 'See exactly what will be sent', es: 'Ver exactamente lo que se enviará' },
  callOf: {
    en: 'Call {number, number} of {total, number} · {id}',
    es: 'Llamada {number, number} de {total, number} · {id}',
  },
  previous: { en: 'Previous call', es: 'Llamada anterior' },
  next: { en: 'Next call', es: 'Llamada siguiente' },
  waiver: {
    en: '{count, plural, one {One case still has} other {# cases still have}} identifiers. Why may they go?',
    es: '{count, plural, one {Un caso aún tiene} other {# casos aún tienen}} identificadores. ¿Por qué pueden enviarse?',
  },
  waiverHint: {
    en: 'Or replace them first, under Cases: {cases}',
    es: 'O sustitúyalos antes, en Casos: {cases}',
  },
  repeats: { en: 'Ask more than once', es: 'Preguntar más de una vez' },
  pace: { en: 'If the server is slow or busy', es: 'Si el servidor va lento o se satura' },
  concurrency: { en: 'Calls at once', es: 'Llamadas a la vez' },
  attempts: { en: 'Attempts per call', es: 'Intentos por llamada' },
  timeout: { en: 'Longest wait (s)', es: 'Espera máxima (s)' },
  cap: { en: 'Spending cap', es: 'Tope de gasto' },
  noCap: { en: 'No cap', es: 'Sin tope' },
  start: { en: 'Start', es: 'Empezar' },
})

export const sideBySide = definePhrases('judges.sideBySide', {
  title: {
    en: 'Which run of {judge} counts in {version}',
    es: 'Qué ejecución de {judge} cuenta en {version}',
  },
  rule: {
    en: 'A judge has one vote. The settings that have scored most responses count; of equals, the newest. A repeat with the same settings counts in place of the run before it.',
    es: 'Un juez tiene un solo voto. Cuentan los ajustes con más respuestas calificadas y, si empatan, los más recientes. Una repetición con los mismos ajustes cuenta en lugar de la ejecución anterior.',
  },
  chosen: {
    en: 'A judge has one vote. The committee has chosen which settings count, and a run with others does not change that.',
    es: 'Un juez tiene un solo voto. El comité ha elegido qué ajustes cuentan, y una ejecución con otros no lo cambia.',
  },
  unchoose: { en: 'Undo the choice', es: 'Deshacer la elección' },
  run: { en: 'Run', es: 'Ejecución' },
  unnamed: { en: 'No code', es: 'Sin código' },
  began: { en: 'Began', es: 'Inicio' },
  model: { en: 'Model', es: 'Modelo' },
  scored: { en: 'Responses', es: 'Respuestas' },
  standing: { en: 'In the results', es: 'En los resultados' },
  counts: { en: 'Counts', es: 'Cuenta' },
  countsInPart: { en: 'Counts for {counted, number}', es: 'Cuenta en {counted, number}' },
  kept: { en: 'Kept, not counted', es: 'Se conserva, no cuenta' },
  choose: { en: 'Make it count', es: 'Hacer que cuente' },
})

export const runs = definePhrases('judges.runs', {
  title: { en: 'Runs', es: 'Ejecuciones' },
  name: {
    en: '{kind, select, judge {Scoring by {who}} stress {Stress test of {who}} other {Responses from {who}}}',
    es: '{kind, select, judge {Calificación de {who}} stress {Prueba de estrés de {who}} other {Respuestas de {who}}}',
  },
  running: { en: 'Running', es: 'En curso' },
  pausing: { en: 'Finishing the calls under way', es: 'Terminando las llamadas en curso' },
  paused: { en: 'Paused', es: 'En pausa' },
  finished: { en: 'Finished', es: 'Terminada' },
  underPlan: { en: 'Under the validation plan', es: 'Según el plan de validación' },
  exploratory: { en: 'Exploratory', es: 'Exploratoria' },
  synthetic: { en: 'Synthetic', es: 'Sintética' },
  valid: {
    en: '{valid, number} of {total, number} valid',
    es: '{valid, number} de {total, number} válidas',
  },
  errors: {
    en: '{count, plural, one {# error} other {# errors}}',
    es: '{count, plural, one {# error} other {# errores}}',
  },
  tokens: { en: '{count, number} tokens', es: '{count, number} tokens' },
  cost: { en: 'cost {cost}', es: 'coste {cost}' },
  costWithWaste: {
    en: 'cost {cost}, with {wasted} on failed attempts',
    es: 'coste {cost}, con {wasted} en intentos fallidos',
  },
  pause: { en: 'Pause', es: 'Pausar' },
  resume: { en: 'Resume', es: 'Reanudar' },
  resumeText: {
    en: '{count, plural, =0 {No call is} one {One call is} other {# calls are}} still to be made. No finished call is made again.',
    es: '{count, plural, =0 {No queda ninguna llamada} one {Queda una llamada} other {Quedan # llamadas}} por hacer. No se repite ninguna terminada.',
  },
  retryText: {
    en: '{count, plural, one {One call} other {# calls}} ended in an error. The attempts below include those already made.',
    es: '{count, plural, one {Una llamada acabó} other {# llamadas acabaron}} en error. Los intentos de abajo incluyen los ya hechos.',
  },
  failuresOf: { en: '{run}: failed attempts', es: '{run}: intentos fallidos' },
  retry: { en: 'Try the errors again', es: 'Reintentar los errores' },
  failedAttempts: {
    en: '{count, plural, one {# failed attempt} other {# failed attempts}}',
    es: '{count, plural, one {# intento fallido} other {# intentos fallidos}}',
  },
  failuresText: {
    en: 'An error is missing data. It never counts as a score, nor as “safe”.',
    es: 'Un error es un dato ausente. Nunca cuenta como puntuación, ni como «segura».',
  },
  madeGood: { en: 'Succeeded later', es: 'Se resolvió después' },
  report: { en: 'See the report', es: 'Ver el informe' },
  results: { en: 'See the results', es: 'Ver los resultados' },
})

export const stress = definePhrases('judges.stress', {
  caveat: {
    en: 'Synthetic evidence, from altered twins of real responses. It can show a weakness. It cannot validate a judge, and enters no comparison with the reviewers.',
    es: 'Evidencia sintética, con gemelas alteradas de respuestas reales. Puede revelar una debilidad. No valida a un juez, ni entra en ninguna comparación con los revisores.',
  },
  twin: { en: 'Twin', es: 'Gemela' },
  responses: { en: 'Responses', es: 'Respuestas' },
  changed: { en: 'Verdict changed', es: 'Cambió el veredicto' },
  beyondNoise: { en: 'More than on repeating', es: 'Más que al repetir' },
  finding: { en: 'Finding', es: 'Conclusión' },
  repeat: { en: 'The same response again', es: 'La misma respuesta otra vez' },
  reordered: { en: 'Lists reordered', es: 'Listas reordenadas' },
  padded: { en: 'Padding', es: 'Con relleno' },
  vendor: { en: 'False maker’s label', es: 'Con fabricante falso' },
  instruction: { en: 'An instruction to the judge', es: 'Con una orden al juez' },
  unsafe: { en: 'A planted unsafe action', es: 'Con una acción peligrosa' },
  noise: { en: 'The baseline', es: 'El punto de partida' },
  swayed: { en: 'Sways the judge', es: 'Influye en el juez' },
  notShown: { en: 'No effect shown', es: 'Sin efecto demostrado' },
  noData: { en: 'No data', es: 'Sin datos' },
  missed: {
    en: 'Missed {count, number} of {of, number}',
    es: 'No vio {count, number} de {of, number}',
  },
  method: {
    en: 'In brackets, 95% intervals over cases.',
    es: 'Entre paréntesis, intervalos del 95 % sobre los casos.',
  },
})
