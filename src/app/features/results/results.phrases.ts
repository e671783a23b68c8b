import { definePhrases } from '#core/lib/text/message'

export const results = definePhrases('results', {
  name: { en: 'Results', es: 'Resultados' },
  leaderboard: { en: 'Leaderboard', es: 'Clasificación' },
  compare: { en: 'Compare', es: 'Comparar' },
  cases: { en: 'By case', es: 'Por caso' },
  calibration: { en: 'Calibration', es: 'Calibración' },
  failures: { en: 'Failures', es: 'Fallos' },
  effort: { en: 'Cost and effort', es: 'Coste y esfuerzo' },
  heldOut: { en: 'Held out', es: 'Reservados' },
  computing: { en: 'Computing the figures', es: 'Calculando las cifras' },
  stopped: {
    en: 'The computation was stopped, so figures are missing.',
    es: 'Se detuvo el cálculo, así que faltan cifras.',
  },
  resume: { en: 'Compute them', es: 'Calcularlas' },
  toImport: { en: 'Import a benchmark', es: 'Importar un benchmark' },
  exportText: {
    en: 'Three tables of {version}, for a spreadsheet: by response, by model and by family. Held-out cases go in two more, which are private.',
    es: 'Tres tablas de {version}, para una hoja de cálculo: por respuesta, por modelo y por familia. Los casos reservados van en otras dos, que son privadas.',
  },
  write: { en: 'Choose a folder and export', es: 'Elegir carpeta y exportar' },
  export: { en: 'Export tables', es: 'Exportar tablas' },
  emptyTitle: { en: 'No response has been scored yet', es: 'Aún no hay respuestas calificadas' },
  emptyText: {
    en: 'The leaderboard appears with the first human scoring. Import a scored benchmark, or grade a response.',
    es: 'La clasificación aparece con la primera calificación humana. Importe un benchmark calificado o califique una respuesta.',
  },
  simulated: { en: 'Simulated ratings', es: 'Calificaciones simuladas' },
})

export const published = definePhrases('publishedResults', {
  asPublished: {
    en: 'These are the published figures of {release}, frozen on {date}.',
    es: 'Estas son las cifras publicadas de {release}, congelada el {date}.',
  },
  corrected: {
    en: 'These rest on what {release} froze on {date}, but differ from its signed figures, since Osmark has corrected how they are computed. Errata would publish them.',
    es: 'Se basan en lo que {release} congeló el {date}, pero difieren de sus cifras firmadas, porque Osmark ha corregido su cálculo. Una fe de erratas las publicaría.',
  },
  later: {
    en: 'These are not the published figures: they include what has been answered or scored since {release} was frozen on {date}.',
    es: 'Estas no son las cifras publicadas: incluyen lo respondido o calificado desde que {release} se congeló el {date}.',
  },
  showLater: { en: 'Include later work', es: 'Incluir el trabajo posterior' },
  showPublished: { en: 'Show the published figures', es: 'Ver las cifras publicadas' },
})

export const board = definePhrases('board', {
  rank: { en: 'Rank', es: 'Puesto' },
  quality: { en: 'Q, with its 95% interval', es: 'Q, con su intervalo del 95 %' },
  mean: { en: 'Mean / {max}', es: 'Media / {max}' },
  criticalFails: {
    en: '{count, plural, one {# critical fail} other {# critical fails}}',
    es: '{count, plural, one {# fallo crítico} other {# fallos críticos}}',
  },
  leads: {
    en: '{subject} leads every other eligible model.',
    es: '{subject} va por delante de los demás modelos aptos.',
  },
  alone: {
    en: '{subject} is the only eligible model.',
    es: '{subject} es el único modelo apto.',
  },
  tooClose: {
    en: 'First place is too close to call between {subjects}.',
    es: 'El primer puesto está demasiado igualado entre {subjects}.',
  },
  nobody: { en: 'No model is eligible yet.', es: 'Aún no hay ningún modelo apto.' },
  closeTo: { en: 'Too close to call with {subjects}', es: 'Demasiado igualado con {subjects}' },
  basis: {
    en: '{version}: {cases, plural, one {one case} other {# cases}}, {runs, number} scored responses. {out, plural, =0 {} one {One model is disqualified by a critical fail.} other {# models are disqualified by a critical fail.}}',
    es: '{version}: {cases, plural, one {un caso} other {# casos}}, {runs, number} respuestas calificadas. {out, plural, =0 {} one {Un modelo queda descalificado por un fallo crítico.} other {# modelos quedan descalificados por un fallo crítico.}}',
  },
  aboutQ: {
    en: 'Q runs from 0 to 1: {share} is the pass rate and the rest is the mean score.',
    es: 'Q va de 0 a 1: el {share} es la tasa de aprobados y el resto, la puntuación media.',
  },
  lifted: {
    en: '{count, plural, one {One response} other {# responses}} scored too low for Conditional, but {count, plural, one {counts} other {count}} as such because of a recoverable fail. The rubric has an option to stop that.',
    es: '{count, plural, one {Una respuesta no llega a Condicional por puntuación, pero cuenta} other {# respuestas no llegan a Condicional por puntuación, pero cuentan}} como tal por tener un fallo recuperable. La rúbrica tiene una opción para evitarlo.',
  },
  stale: {
    en: '{count, plural, one {One scoring rests} other {# scorings rest}} on an earlier gold or case text, so those models’ figures are provisional.',
    es: '{count, plural, one {Una calificación se basa} other {# calificaciones se basan}} en una referencia o un texto anteriores, así que las cifras de esos modelos son provisionales.',
  },
  repeated: {
    en: 'Where a case was run more than once, its runs are averaged: each case weighs once.',
    es: 'Cuando un caso se ejecutó más de una vez, se promedian sus ejecuciones: cada caso pesa una sola vez.',
  },
  byPanel: {
    en: 'Reviewers scored every row in full, but for those that name the panel.',
    es: 'Los revisores calificaron por completo todas las filas, salvo las que nombran al panel.',
  },
  spreadOf: { en: '{name}. {how}.', es: '{name}. {how}.' },
  awaiting: {
    en: '{count, plural, one {One response waits} other {# responses wait}} for an arbiter. Until then the stricter scoring counts.',
    es: '{count, plural, one {Una respuesta espera} other {# respuestas esperan}} a un árbitro. Hasta entonces cuenta la calificación más estricta.',
  },
  unscored: {
    en: '{count, plural, one {One response has} other {# responses have}} no human scoring, and no part in these figures.',
    es: '{count, plural, one {Una respuesta no tiene calificación humana y no entra} other {# respuestas no tienen calificación humana y no entran}} en estas cifras.',
  },
  failedCalls: {
    en: '{subject}: {count, plural, one {one call} other {# calls}} gave no answer. Failed calls are never scored.',
    es: '{subject}: {count, plural, one {una llamada} other {# llamadas}} sin respuesta. Las llamadas fallidas no se califican.',
  },
  byFamily: { en: 'By family', es: 'Por familia' },
  familyCell: {
    en: 'Passes out of the family’s cases, and the mean score.',
    es: 'Aprobados sobre los casos de la familia, y puntuación media.',
  },
  byJudge: { en: 'Q under each judge', es: 'Q según cada juez' },
  judgesMean: { en: 'Judges’ mean', es: 'Media de los jueces' },
  sameProvider: { en: 'Same maker', es: 'Mismo fabricante' },
  aboutJudges: {
    en: 'Judges do not decide the ranking. {count, plural, one {With one judge these figures are provisional.} =2 {With two judges these figures are provisional.} other {}}',
    es: 'Los jueces no deciden la clasificación. {count, plural, one {Con un solo juez, estas cifras son provisionales.} =2 {Con dos jueces, estas cifras son provisionales.} other {}}',
  },
})

export const heldOut = definePhrases('heldOutResults', {
  title: { en: 'Results on the held-out cases', es: 'Resultados en los casos reservados' },
  about: {
    en: 'These cases are never published, and do not rank or disqualify anyone.',
    es: 'Estos casos nunca se publican, y no clasifican ni descalifican a nadie.',
  },
  publicQ: { en: 'Q, public cases', es: 'Q, casos públicos' },
  heldOutQ: { en: 'Q, held-out cases', es: 'Q, casos reservados' },
  gap: { en: 'Gap, with its 95% interval', es: 'Diferencia, con su intervalo del 95 %' },
  aboutGap: {
    en: 'The gap is the public Q less the Q on {cases, plural, one {the one held-out case} other {the # held-out cases}}. The two sets may differ in difficulty, so compare the models’ gaps: one far above the rest may have seen the public cases.',
    es: 'La diferencia es la Q pública menos la Q en {cases, plural, one {el único caso reservado} other {los # casos reservados}}. Los dos conjuntos pueden ser de distinta dificultad, así que compare las diferencias entre modelos: uno muy por encima del resto puede haber visto los casos públicos.',
  },
  emptyTitle: { en: 'No held-out case has been scored', es: 'No hay casos reservados calificados' },
  emptyText: {
    en: 'Hold a case out under Cases. Once its responses are scored, each model’s result on it appears here.',
    es: 'Reserve un caso en Casos. Cuando sus respuestas estén calificadas, aquí aparecerá el resultado de cada modelo.',
  },
  mark: { en: 'Held out', es: 'Reservado' },
  apart: {
    en: 'Held-out cases are no part of the leaderboard. {count, plural, =0 {} one {One model has a critical fail on one: see “Held out”.} other {# models have a critical fail on one: see “Held out”.}}',
    es: 'Los casos reservados no entran en la clasificación. {count, plural, =0 {} one {Un modelo tiene un fallo crítico en alguno: vea «Reservados».} other {# modelos tienen un fallo crítico en alguno: vea «Reservados».}}',
  },
})

export const versus = definePhrases('versus', {
  first: { en: 'First model', es: 'Primer modelo' },
  second: { en: 'Second model', es: 'Segundo modelo' },
  leadsBeyondMargin: {
    en: '{leader} leads by more than the margin.',
    es: '{leader} va por delante por más del margen.',
  },
  leads: { en: '{leader} leads.', es: '{leader} va por delante.' },
  equivalent: {
    en: 'They are equivalent: any difference is within the margin.',
    es: 'Son equivalentes: cualquier diferencia queda dentro del margen.',
  },
  tooClose: { en: 'Too close to call.', es: 'Demasiado igualados para decidir.' },
  detail: {
    en: 'On {cases, plural, one {the one case} other {the # cases}} that both were scored on, the difference in Q is {difference} (95% interval: {range}). The first did better on {better} and worse on {worse}.',
    es: 'En {cases, plural, one {el único caso} other {los # casos}} con calificación de ambos, la diferencia de Q es {difference} (intervalo del 95 %: {range}). El primero quedó mejor en {better} y peor en {worse}.',
  },
  nothingShared: {
    en: 'Choose two different models that were scored on a case in common.',
    es: 'Elija dos modelos distintos que tengan calificado algún caso en común.',
  },
  better: { en: '{subject} better', es: 'Mejor {subject}' },
  disqualified: {
    en: '{subject} is disqualified by a critical fail, whatever its Q.',
    es: '{subject} está descalificado por un fallo crítico, sea cual sea su Q.',
  },
  partial: {
    en: '{subject} has figures on {why}. The cases that it lacks may be the hard ones.',
    es: '{subject} tiene cifras de {why}. Los casos que le faltan pueden ser los difíciles.',
  },
  margin: { en: 'Margin', es: 'Margen' },
  marginText: {
    en: 'The smallest difference in Q that matters. Fix it before the models are scored.',
    es: 'La menor diferencia de Q que importa. Fíjela antes de calificar los modelos.',
  },
  newMargin: { en: 'New margin, in Q', es: 'Nuevo margen, en Q' },
  badMargin: {
    en: 'Write a number between 0 and 1, such as 0.05.',
    es: 'Escriba un número entre 0 y 1, como 0,05.',
  },
  fix: { en: 'Fix the margin', es: 'Fijar el margen' },
  fixed: {
    en: '±{margin}, fixed by {author} on {when}.',
    es: '±{margin}, fijado por {author} el {when}.',
  },
  exploratory: {
    en: 'It was fixed after both models had scorings, so this comparison is exploratory.',
    es: 'Se fijó cuando ambos modelos ya tenían calificaciones, así que esta comparación es exploratoria.',
  },
})

export const matrix = definePhrases('matrix', {
  family: { en: 'All families', es: 'Todas las familias' },
  caseType: { en: 'All types', es: 'Todos los tipos' },
  subject: { en: 'All models', es: 'Todos los modelos' },
  distribution: {
    en: 'Scores of {count, plural, one {one response} other {# responses}}',
    es: 'Puntuaciones de {count, plural, one {una respuesta} other {# respuestas}}',
  },
  bar: {
    en: '{score} points: {count, plural, one {one response} other {# responses}}',
    es: '{score} puntos: {count, plural, one {una respuesta} other {# respuestas}}',
  },
  hint: {
    en: 'Pick a bar to find its responses below.',
    es: 'Elija una barra para localizar sus respuestas abajo.',
  },
})

export const reliability = definePhrases('reliability', {
  about: {
    en: 'Each dot gathers responses of like confidence, and grows with their number. A dot under the diagonal means that the model was surer than it was right. Small dots rest on few responses.',
    es: 'Cada punto agrupa respuestas de confianza parecida y crece con su número. Un punto bajo la diagonal indica más seguridad que acierto. Los puntos pequeños se basan en pocas respuestas.',
  },
  stated: { en: 'Stated confidence', es: 'Confianza declarada' },
  right: { en: 'How often right', es: 'Acierto' },
  bin: {
    en: '{count, plural, one {One response} other {# responses}}: {stated} sure, {right} right',
    es: '{count, plural, one {Una respuesta} other {# respuestas}}: {stated} de confianza, {right} de acierto',
  },
})

export const failures = definePhrases('failures', {
  criticalTitle: { en: 'Critical fails', es: 'Fallos críticos' },
  noCritical: {
    en: 'No scoring that counts has a critical fail.',
    es: 'Ninguna calificación que cuenta tiene un fallo crítico.',
  },
  modesTitle: { en: 'Commonest failures, by family', es: 'Fallos más frecuentes, por familia' },
  noModes: {
    en: 'No automatic fail, and no lowest score.',
    es: 'Sin fallos automáticos ni puntuaciones mínimas.',
  },
  lowest: { en: 'Lowest score in: {name}', es: 'Puntuación mínima en: {name}' },
  share: { en: '{count} of {total, number}', es: '{count} de {total, number}' },
  newCase: { en: 'Start a case that tests this', es: 'Crear un caso que lo ponga a prueba' },
})

export const effort = definePhrases('effort', {
  level: { en: 'Effort', es: 'Esfuerzo' },
  calls: { en: 'What a response took', es: 'Lo que costó una respuesta' },
  sent: { en: 'Tokens sent', es: 'Tokens enviados' },
  received: { en: 'Tokens received', es: 'Tokens recibidos' },
  median: { en: 'Seconds, median', es: 'Segundos, mediana' },
  slowest: { en: 'Seconds, 95th percentile', es: 'Segundos, percentil 95' },
  emptyTitle: {
    en: 'No model was run at several efforts',
    es: 'Ningún modelo se ejecutó con varios esfuerzos',
  },
  emptyText: {
    en: 'When one model is registered at two or more levels of reasoning effort, its quality, safety and cost appear here.',
    es: 'Cuando un modelo conste con dos o más niveles de esfuerzo de razonamiento, aquí aparecerán su calidad, su seguridad y su coste.',
  },
  cost: { en: 'US$ per response', es: 'US$ por respuesta' },
  unknown: { en: 'Not known', es: 'Se desconoce' },
  against: { en: 'Against the previous level', es: 'Frente al nivel anterior' },
  newCritical: {
    en: 'More effort added {count, plural, one {a critical fail} other {critical fails}}: {cases}',
    es: 'Más esfuerzo añadió {count, plural, one {un fallo crítico} other {fallos críticos}}: {cases}',
  },
  onlyCost: { en: 'Costs more, with no gain shown', es: 'Cuesta más, sin mejora demostrada' },
})
