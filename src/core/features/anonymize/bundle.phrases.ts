import { definePhrases } from '#core/lib/text/message'

export const gatePhrases = definePhrases('gate', {
  heldOut: {
    en: '{to, select, model {A held-out case goes to {host} only if you agree to send it there.} committee {Confirm the warning to export a held-out case.} other {It is held out, so it is never published.}}',
    es: '{to, select, model {Un caso reservado solo se envía a {host} si usted lo autoriza.} committee {Confirme el aviso para exportar un caso reservado.} other {Es un caso reservado, así que nunca se publica.}}',
  },
  gold: {
    en: '{to, select, model {A gold goes to {host} only if you agree to send it there.} committee {Confirm the warning to export a gold.} other {A gold is never published.}}',
    es: '{to, select, model {Una referencia solo se envía a {host} si usted lo autoriza.} committee {Confirme el aviso para exportar una referencia.} other {Una referencia nunca se publica.}}',
  },
  findings: {
    en: '{count, plural, one {# identifier is} other {# identifiers are}} still in the text. Replace each, or keep it with a reason.',
    es: '{count, plural, one {Queda # identificador} other {Quedan # identificadores}} en el texto. Sustituya cada uno, o consérvelo con un motivo.',
  },
})

export const bundlePhrases = definePhrases('bundle', {
  unfinished: { en: 'It is not finished yet.', es: 'Todavía no está terminado.' },
  heldOutLater: {
    en: 'A later edition holds it out, so this copy is not published either.',
    es: 'Una edición posterior lo reserva, así que esta copia tampoco se publica.',
  },
  sameNumber: {
    en: 'Another case has the same number. Renumber one of them.',
    es: 'Otro caso tiene el mismo número. Cambie el número de uno de ellos.',
  },
  noCases: {
    en: 'There is no finished public case to put in a bundle.',
    es: 'No hay ningún caso público terminado que incluir en el lote.',
  },
  openFindings: {
    en: '{count, plural, one {# case still has} other {# cases still have}} identifiers, so nothing was written.',
    es: '{count, plural, one {# caso aún tiene} other {# casos aún tienen}} identificadores, así que no se ha escrito nada.',
  },
  scanning: {
    en: 'Checking the cases for identifiers',
    es: 'Buscando identificadores en los casos',
  },
  progress: { en: 'Checking case {done} of {total}', es: 'Revisando el caso {done} de {total}' },
  leftOut: { en: 'Left out of the bundle. {reason}', es: 'Queda fuera del lote. {reason}' },
  trimmed: {
    en: 'Its text outside the standard sections is left out of the bundle.',
    es: 'El texto que tiene fuera de las secciones habituales no sale en el lote.',
  },
  finding: {
    en: '{kind} “{text}”, which would become “{replacement}”',
    es: '{kind} «{text}», que pasaría a ser «{replacement}»',
  },
  useAFlag: {
    en: 'Add --anonymize to apply these replacements, or --waive REASON to accept the text as it is.',
    es: 'Añada --anonymize para aplicar estas sustituciones, o --waive MOTIVO para aceptar el texto tal cual.',
  },
  mendFirst: {
    en: 'No bundle was written. Mend the errors above.',
    es: 'No se ha escrito el lote. Corrija los errores anteriores.',
  },
  casesChanged: {
    en: 'Some cases have changed since this page was opened. Open it again.',
    es: 'Algunos casos han cambiado desde que abrió esta página. Ábrala de nuevo.',
  },
  outIsInput: {
    en: '{out} is an input, and the bundle would overwrite it. Choose another --out.',
    es: '{out} es una de las entradas y el lote la sobrescribiría. Elija otro --out.',
  },
  outNotEmpty: {
    en: '{out} already holds {file}, which would be overwritten or go out with the bundle. Choose an empty folder.',
    es: '{out} ya contiene {file}, que se sobrescribiría o saldría con el lote. Elija una carpeta vacía.',
  },
  readIt: {
    en: 'No automatic check finds everything. A person must still read each case: a capacity, a layout or a well-known incident can give a plant away.',
    es: 'Ninguna comprobación automática lo encuentra todo. Una persona debe leer cada caso: una capacidad, un diseño o un incidente conocido pueden delatar una planta.',
  },
})
