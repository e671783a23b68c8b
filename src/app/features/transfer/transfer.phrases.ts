import { definePhrases } from '#core/lib/text/message'

export const transfer = definePhrases('transfer', {
  name: { en: 'Files', es: 'Archivos' },
  import: { en: 'Import', es: 'Importar' },
  responses: { en: 'Responses from a table', es: 'Respuestas de una tabla' },
  export: { en: 'Export', es: 'Exportar' },
  importCommand: {
    en: 'Import a benchmark folder or zip',
    es: 'Importar una carpeta o un zip del benchmark',
  },
  exportCommand: { en: 'Export the whole benchmark', es: 'Exportar el benchmark completo' },
  about: {
    en: 'Brings files into the workspace, and writes its contents out as files. An import shows what it found before it changes anything.',
    es: 'Trae archivos al espacio de trabajo, y saca su contenido como archivos. Una importación muestra lo que ha encontrado antes de cambiar nada.',
  },
  stepImport: {
    en: 'To bring in a benchmark, add its folders or zips under “Import”.',
    es: 'Para traer un benchmark, añada sus carpetas o zips en «Importar».',
  },
  stepResponses: {
    en: 'If the responses are in a spreadsheet, use “Responses from a table”.',
    es: 'Si las respuestas están en una hoja de cálculo, use «Respuestas de una tabla».',
  },
  stepExport: {
    en: 'Under “Export”, the bundle of cases may be shared; the whole benchmark is private.',
    es: 'En «Exportar», el lote de casos se puede compartir; el benchmark completo es privado.',
  },
})

export const importing = definePhrases('import', {
  emptyTitle: {
    en: 'Import benchmark folders or zips',
    es: 'Importe carpetas o zips del benchmark',
  },
  emptyText: {
    en: 'Add the public folder, and the one with the golds if they are kept apart. You will see what they hold before anything changes.',
    es: 'Añada la carpeta pública, y la de las referencias si se guardan aparte. Verá lo que contienen antes de que cambie nada.',
  },
  addFolder: { en: 'Add a folder', es: 'Añadir una carpeta' },
  addZip: { en: 'Add a zip', es: 'Añadir un zip' },
  sources: { en: 'From', es: 'Origen' },
  removeSource: { en: 'Remove {path}', es: 'Quitar {path}' },
  found: { en: 'Found', es: 'Encontrado' },
  added: { en: 'New', es: 'Nuevos' },
  same: { en: 'Already here', es: 'Ya presentes' },
  changed: { en: 'Different', es: 'Distintos' },
  cases: { en: 'Cases', es: 'Casos' },
  golds: { en: 'Golds', es: 'Referencias' },
  responses: { en: 'Responses', es: 'Respuestas' },
  scorings: { en: 'Human scorings', es: 'Calificaciones humanas' },
  judgings: { en: 'Judges’ scorings', es: 'Calificaciones de jueces' },
  others: { en: 'Registry entries and other items', es: 'Entradas de registro y otros elementos' },
  problems: {
    en: '{errors, plural, =0 {No errors} one {One error} other {# errors}}, {warnings, plural, =0 {no warnings} one {one warning} other {# warnings}}',
    es: '{errors, plural, =0 {Sin errores} one {Un error} other {# errores}}, {warnings, plural, =0 {sin avisos} one {un aviso} other {# avisos}}',
  },
  errorsLeftOut: {
    en: 'A file with an error is left out, and the rest can be imported. Mend it and import again whenever you like.',
    es: 'Un archivo con errores se deja fuera y el resto puede importarse. Corríjalo y vuelva a importar cuando quiera.',
  },
  replace: {
    en: 'Also import {count, plural, one {the file that is different} other {the # files that are different}}. What the workspace has now is kept as an earlier version.',
    es: 'Importar también {count, plural, one {el archivo distinto} other {los # archivos distintos}}. Lo que hay ahora en el espacio de trabajo se conserva como versión anterior.',
  },
  matched: {
    en: 'These files have scorings by {ids}. They will count as the work of the member with that id.',
    es: 'Estos archivos tienen calificaciones de {ids}. Contarán como trabajo del miembro con ese identificador.',
  },
  intoExample: {
    en: 'This is the example, which has no passphrase: anyone at this laptop could read the golds that you import.',
    es: 'Este es el ejemplo, que no tiene frase de paso: cualquiera en este portátil podría leer las referencias que importe.',
  },
  nothingNew: {
    en: 'Nothing here is new to this workspace.',
    es: 'No hay nada nuevo para este espacio de trabajo.',
  },
  confirm: {
    en: 'Import {count, plural, one {one item} other {# items}}',
    es: 'Importar {count, plural, one {un elemento} other {# elementos}}',
  },
  checkAgain: { en: 'Check again', es: 'Volver a comprobar' },
  done: {
    en: '{count, plural, one {One item} other {# items}} imported.',
    es: '{count, plural, one {Un elemento importado} other {# elementos importados}}.',
  },
  seeNext: { en: 'See the next step', es: 'Ver el paso siguiente' },
})

export const exporting = definePhrases('export', {
  title: { en: 'The whole benchmark', es: 'El benchmark completo' },
  text: {
    en: 'Every case, gold, response and scoring, in the committee’s folder layout, for its own scripts.',
    es: 'Todos los casos, referencias, respuestas y calificaciones, con la estructura de carpetas del comité, para sus propios scripts.',
  },
  warningTitle: {
    en: 'Golds included, and not encrypted',
    es: 'Incluye las referencias, y sin cifrar',
  },
  warning: {
    en: 'Anyone who gets these files can read the golds, the held-out cases and the real names behind every label. Never publish them, e-mail them or send them to a reviewer.',
    es: 'Quien reciba estos archivos podrá leer las referencias, los casos reservados y los nombres reales tras cada etiqueta. No los publique, no los envíe por correo ni se los dé a un revisor.',
  },
  understood: {
    en: 'I understand that these files are private',
    es: 'Entiendo que estos archivos son privados',
  },
  folder: { en: 'Export as a folder', es: 'Exportar como carpeta' },
  zip: { en: 'Export as a zip', es: 'Exportar como zip' },
  where: { en: 'Where to write the export', es: 'Dónde escribir la exportación' },
  unfinished: {
    en: 'Unfinished, or sharing a number, so kept in osmark/unfinished.json: {ids}.',
    es: 'Sin terminar o con el número repetido, así que van en osmark/unfinished.json: {ids}.',
  },
})
