import { definePhrases } from '#core/lib/text/message'

export const bundle = definePhrases('bundlePanel', {
  title: { en: 'Anonymized case bundle', es: 'Lote de casos anonimizados' },
  text: {
    en: 'The public half of each case, for people outside the committee. No gold, held-out case, response or private note goes in it.',
    es: 'La parte pública de cada caso, para personas ajenas al comité. No incluye referencias, casos reservados, respuestas ni notas privadas.',
  },
  cases: {
    en: '{cases, plural, =0 {No cases} one {# case} other {# cases}}',
    es: '{cases, plural, =0 {Ningún caso} one {# caso} other {# casos}}',
  },
  leftOut: {
    en: '{count, number} left out',
    es: '{count, plural, one {# queda} other {# quedan}} fuera',
  },
  unapproved: { en: '{unapproved, number} not approved', es: '{unapproved, number} sin aprobar' },
  review: { en: 'Read and choose the cases', es: 'Leer y elegir los casos' },
  reviewTitle: { en: 'The cases as they will go out', es: 'Los casos tal como saldrán' },
  include: { en: 'Include {id}', es: 'Incluir {id}' },
  count: {
    en: '{count, plural, one {# identifier} other {# identifiers}}',
    es: '{count, plural, one {# identificador} other {# identificadores}}',
  },
  findings: {
    en: '{findings, plural, one {# identifier is} other {# identifiers are}} still open in {affected, plural, one {# case} other {# cases}}',
    es: '{findings, plural, one {Queda # identificador} other {Quedan # identificadores}} en {affected, plural, one {# caso} other {# casos}}',
  },
  replace: {
    en: 'Replace them in the bundle. The workspace’s cases do not change.',
    es: 'Sustituirlos en el lote. Los casos del espacio de trabajo no cambian.',
  },
  waive: {
    en: 'Let them go out as they are, with a reason',
    es: 'Dejar que salgan tal cual, con un motivo',
  },
  reason: { en: 'Reason', es: 'Motivo' },
  reasonHint: {
    en: 'It is written in the bundle, for whoever receives it.',
    es: 'Queda escrito en el lote, a la vista de quien lo reciba.',
  },
  stillBlocked: {
    en: '{blocked, plural, one {# case has} other {# cases have}} identifiers that could not be replaced. Resolve them in the editor.',
    es: '{blocked, plural, one {# caso tiene} other {# casos tienen}} identificadores que no se han podido sustituir. Resuélvalos en el editor.',
  },
  replaced: { en: 'Replaced in this copy', es: 'Sustituido en esta copia' },
  unreplaced: { en: 'Still in the text', es: 'Sigue en el texto' },
  zip: { en: 'Export the bundle as a zip', es: 'Exportar el lote en un zip' },
  folder: { en: 'As a folder', es: 'En una carpeta' },
  where: { en: 'Where should the bundle go?', es: '¿Dónde se guarda el lote?' },
})
