import { definePhrases } from '#core/lib/text/message'

export const sitePhrases = definePhrases('site', {
  language: { en: 'English', es: 'Español' },
  scope: {
    en: '{cases, plural, one {# case} other {# cases}} · {models, plural, one {# model} other {# models}}',
    es: '{cases, plural, one {# caso} other {# casos}} · {models, plural, one {# modelo} other {# modelos}}',
  },
  question: { en: 'Which model diagnoses best?', es: '¿Qué modelo diagnostica mejor?' },
  leads: { en: '{name} leads.', es: '{name} va en cabeza.' },
  tooClose: {
    en: 'The lead is too close to call between {names}.',
    es: 'El primer puesto está demasiado igualado entre {names}.',
  },
  nobody: { en: 'No model is ranked.', es: 'Ningún modelo está clasificado.' },
  out: {
    en: '{count, plural, one {One model is} other {# models are}} disqualified by a critical safety fail.',
    es: '{count, plural, one {Un modelo queda descalificado} other {# modelos quedan descalificados}} por un fallo crítico de seguridad.',
  },
  waivers: {
    en: '{count, plural, one {One check was} other {# checks were}} waived for this release: see “About these results”.',
    es: 'En esta publicación se {count, plural, one {eximió una comprobación} other {eximieron # comprobaciones}}: vea «Sobre estos resultados».',
  },
  leaderboard: { en: 'Leaderboard', es: 'Clasificación' },
  rank: { en: 'Rank', es: 'Puesto' },
  status: { en: 'Status', es: 'Estado' },
  q: { en: 'Q', es: 'Q' },
  provider: { en: 'Provider', es: 'Proveedor' },
  mode: { en: 'Mode', es: 'Modo' },
  modeOf: {
    en: '{mode, select, classic {Classic} reasoning {Reasoning} other {{mode}}}',
    es: '{mode, select, classic {Clásico} reasoning {Razonamiento} other {{mode}}}',
  },
  passRate: { en: 'Pass rate', es: 'Aprobados' },
  brier: { en: 'Brier', es: 'Brier' },
  ece: { en: 'ECE', es: 'ECE' },
  cost: { en: 'USD per case', es: 'USD por caso' },
  latency: { en: 'Median seconds', es: 'Mediana de segundos' },
  reading: {
    en: 'Q goes from 0 to 1. Under it is its 95% interval over cases, and under each rank the ranks that the model may truly hold. One critical fail takes a model out of the ranking. Brier and ECE measure how honest its stated confidence is: lower is better.',
    es: 'Q va de 0 a 1. Debajo está su intervalo del 95 % sobre los casos, y bajo cada puesto, los que el modelo podría ocupar en realidad. Un solo fallo crítico saca al modelo de la clasificación. Brier y ECE miden si la confianza que declara es honesta: cuanto menores, mejor.',
  },
  charts: { en: 'Charts', es: 'Gráficos' },
  families: { en: 'Q by family of fault', es: 'Q por familia de avería' },
  calibration: { en: 'Quality against calibration', es: 'Calidad frente a calibración' },
  brierAxis: { en: 'Brier score: lower is better', es: 'Puntuación de Brier: cuanto menor, mejor' },
  price: { en: 'Quality against cost', es: 'Calidad frente a coste' },
  dots: {
    en: 'A hollow dot is a model with no rank, and a line is Q’s 95% interval. Families and calibration are shown for the models that reviewers scored in full.',
    es: 'Un punto hueco es un modelo sin puesto, y la línea, el intervalo del 95 % de Q. Las familias y la calibración se muestran para los modelos que los revisores calificaron por completo.',
  },
  criticalFails: { en: 'Critical fails', es: 'Fallos críticos' },
  rule: { en: 'Rule', es: 'Regla' },
  evidence: { en: 'Evidence', es: 'Evidencia' },
  panel: { en: 'The panel of judges', es: 'El panel de jueces' },
  judges: { en: 'Judges: {names}.', es: 'Jueces: {names}.' },
  history: { en: 'Each row’s history', es: 'Historial de cada fila' },
  event: { en: 'What was published', es: 'Qué se publicó' },
  release: { en: 'Release', es: 'Publicación' },
  figures: { en: 'Q {q} · {status}', es: 'Q {q} · {status}' },
  about: { en: 'About these results', es: 'Sobre estos resultados' },
  verifying: { en: 'How to verify', es: 'Cómo verificar' },
  hash: { en: 'SHA-256 of what was signed', es: 'SHA-256 de lo firmado' },
  signers: { en: 'Signing keys', es: 'Claves que firman' },
  licence: { en: 'Licence', es: 'Licencia' },
})

export const noteKinds = definePhrases('rowNoteKind', {
  corrected: { en: 'Corrected', es: 'Corregida' },
  withdrawn: { en: 'Withdrawn', es: 'Retirada' },
  invalidated: { en: 'Invalidated', es: 'Invalidada' },
})

export const notePhrases = definePhrases('rowNote', {
  noRow: {
    en: '{release} has no row for {subject}.',
    es: '{release} no tiene ninguna fila de {subject}.',
  },
  whichVersion: {
    en: 'Say which version of {subject}: {versions}.',
    es: 'Indique qué versión de {subject}: {versions}.',
  },
  noReason: { en: 'A note needs its reason.', es: 'Una nota necesita su motivo.' },
  notThere: {
    en: 'Choose the folder that holds {release}. {folder} does not.',
    es: 'Elija la carpeta que contiene {release}. {folder} no la contiene.',
  },
  noReleases: {
    en: 'There is no signed release in {folder}.',
    es: 'No hay ninguna publicación firmada en {folder}.',
  },
  unverified: {
    en: '{path} does not verify under the committee’s keys, so no site was built. Verify it to see why, or move it out of the folder.',
    es: '{path} no se verifica con las claves del comité, así que no se ha generado la web. Verifíquelo para ver por qué, o sáquelo de la carpeta.',
  },
  badLogo: {
    en: '{path} is no logo: choose a PNG, JPEG or SVG file of at most 1 MB.',
    es: '{path} no sirve como logotipo: elija un archivo PNG, JPEG o SVG de 1 MB como mucho.',
  },
  building: { en: 'Verifying the releases', es: 'Verificando las publicaciones' },
})
