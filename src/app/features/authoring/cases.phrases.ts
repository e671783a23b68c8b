import { definePhrases } from '#core/lib/text/message'

export const cases = definePhrases('cases', {
  name: { en: 'Cases', es: 'Casos' },
  view: { en: 'View', es: 'Vista' },
  list: { en: 'List', es: 'Lista' },
  coverage: { en: 'Coverage', es: 'Cobertura' },
  newCase: { en: 'New case', es: 'Nuevo caso' },
  start: { en: 'Start the case', es: 'Empezar el caso' },
  aimedAt: { en: 'Aimed at this failure: {rule}', es: 'Orientado a este fallo: {rule}' },
  family: { en: 'Family', es: 'Familia' },
  familyHint: {
    en: 'The kind of fault. It can be changed until the case is sent for review.',
    es: 'La clase de avería. Se puede cambiar hasta enviar el caso a revisión.',
  },
  edition: { en: 'Edition', es: 'Edición' },
  editionHint: {
    en: 'The set of cases that will be published together, such as v1.0.',
    es: 'El conjunto de casos que se publicarán juntos, como v1.0.',
  },
  author: { en: 'Author', es: 'Autor' },
  search: { en: 'Search the cases and their golds', es: 'Buscar en los casos y sus referencias' },
  byFamily: { en: 'Filter by family', es: 'Filtrar por familia' },
  show: { en: 'Show', es: 'Mostrar' },
  all: { en: 'All cases', es: 'Todos los casos' },
  waiting: { en: 'Need attention', es: 'Requieren atención' },
  mine: { en: 'Mine', es: 'Míos' },
  draft: { en: 'Draft', es: 'Borrador' },
  inReview: { en: 'In review', es: 'En revisión' },
  changesRequested: { en: 'Changes requested', es: 'Cambios pedidos' },
  approved: { en: 'Approved', es: 'Aprobado' },
  frozen: { en: 'Frozen', es: 'Congelado' },
  match: { en: 'Where it matches', es: 'Dónde coincide' },
  noMatch: {
    en: 'No case matches.',
    es: 'Ningún caso coincide.',
  },
  showAll: { en: 'Show all cases', es: 'Mostrar todos los casos' },
  writeFirst: { en: 'Write the first case', es: 'Escribir el primer caso' },
  empty: { en: 'No cases yet', es: 'Aún no hay casos' },
  emptyForAuthor: {
    en: 'A case tells of one fault in a plant. Start from a note, a report or a template.',
    es: 'Un caso cuenta una avería de una planta. Empiece con una nota, un informe o una plantilla.',
  },
  emptyForReviewer: {
    en: 'Cases appear here once their authors send them for review.',
    es: 'Los casos aparecen aquí cuando sus autores los envían a revisión.',
  },
  noGold: { en: 'No gold', es: 'Sin referencia' },
  conflict: { en: 'Two versions', es: 'Dos versiones' },
  sharesNumber: { en: 'Number used twice', es: 'Número repetido' },
  unapplied: { en: 'Changes not applied', es: 'Cambios sin aplicar' },
  stale: { en: 'Stale results', es: 'Resultados desfasados' },
  calculationsPending: { en: 'Calculations to validate', es: 'Cálculos por validar' },
  comments: {
    en: '{count, plural, one {# comment} other {# comments}}',
    es: '{count, plural, one {# comentario} other {# comentarios}}',
  },
  toApprove: {
    en: '{count, plural, one {One case waits} other {# cases wait}} for your review',
    es: '{count, plural, one {Un caso espera} other {# casos esperan}} su revisión',
  },
  toValidate: {
    en: 'Validate the calculations of {count, plural, one {one case} other {# cases}}',
    es: 'Valide los cálculos de {count, plural, one {un caso} other {# casos}}',
  },
  toChange: {
    en: 'Changes were requested in {count, plural, one {one} other {#}} of your cases',
    es: 'Se han pedido cambios en {count, plural, one {uno} other {#}} de sus casos',
  },
  toSettle: {
    en: '{count, plural, one {One case has} other {# cases have}} two versions to choose from',
    es: '{count, plural, one {Un caso tiene} other {# casos tienen}} dos versiones entre las que elegir',
  },
  toRenumber: {
    en: '{count, plural, one {One case shares its number} other {# cases share a number}}',
    es: '{count, plural, one {Un caso comparte} other {# casos comparten}} número',
  },
  toAnswer: {
    en: 'There are open comments on {count, plural, one {one} other {#}} of your cases',
    es: 'Hay comentarios sin resolver en {count, plural, one {uno} other {#}} de sus casos',
  },
  toFinish: {
    en: 'You have {count, plural, one {one case} other {# cases}} to finish and send for review',
    es: 'Tiene {count, plural, one {un caso} other {# casos}} por terminar y enviar a revisión',
  },
  showWaiting: { en: 'Cases that need attention', es: 'Casos que requieren atención' },
  showCoverage: { en: 'Coverage of the cases', es: 'Cobertura de los casos' },
  showGlossary: { en: 'Glossary of private names', es: 'Glosario de nombres privados' },
  print: {
    en: 'Print a case: open it, and save it as Word or PDF',
    es: 'Imprimir un caso: ábralo y guárdelo como Word o PDF',
  },
})

export const coverage = definePhrases('coverage', {
  purpose: {
    en: 'The cases of edition {version} by family and type, drafts included. The committee sets the targets.',
    es: 'Los casos de la edición {version} por familia y tipo, borradores incluidos. El comité fija los objetivos.',
  },
  total: { en: 'Total', es: 'Total' },
  target: { en: 'Target', es: 'Objetivo' },
  targetFor: { en: 'Target for {name}', es: 'Objetivo de {name}' },
  ofTarget: { en: '{have, number} of {whole, number}', es: '{have, number} de {whole, number}' },
  approved: {
    en: '{count, number} approved',
    es: '{count, plural, one {# aprobado} other {# aprobados}}',
  },
  missing: { en: '{count, number} short', es: '{count, plural, one {Falta #} other {Faltan #}}' },
  met: { en: 'Met', es: 'Cumplido' },
})
