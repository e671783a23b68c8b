import { definePhrases } from '#core/lib/text/message'

export const releases = definePhrases('releases', {
  name: { en: 'Publish', es: 'Publicar' },
  bundle: { en: 'Case bundle', es: 'Lote de casos' },
  advanced: { en: 'Advanced', es: 'Avanzado' },
  prepare: { en: 'Prepare', es: 'Preparar' },
  justifications: { en: 'Justifications', es: 'Justificaciones' },
  published: { en: 'Published', es: 'Publicadas' },
  verify: { en: 'Verify', es: 'Verificar' },
  keys: { en: 'Keys and archive', es: 'Claves y archivo' },
  passphrase: { en: 'Passphrase of your key', es: 'Frase de paso de su clave' },
  testKey: { en: 'Test key', es: 'Clave de prueba' },
})

export const preparing = definePhrases('releasePrepare', {
  emptyTitle: { en: 'Nothing to release yet', es: 'Todavía no hay nada que publicar' },
  emptyText: {
    en: 'Write or import cases first. To bring back a lost workspace, restore its private archive.',
    es: 'Escriba o importe antes algunos casos. Para recuperar un espacio de trabajo perdido, restaure su archivo privado.',
  },
  toCases: { en: 'Go to the cases', es: 'Ir a los casos' },
  toRestore: { en: 'Restore an archive', es: 'Restaurar un archivo' },
  what: { en: 'What to publish', es: 'Qué publicar' },
  heldOutFails: {
    en: '{count, plural, one {A critical fail on a held-out case} other {# critical fails on held-out cases}}',
    es: '{count, plural, one {Un fallo crítico en un caso reservado} other {# fallos críticos en casos reservados}}',
  },
  heldOutFailsText: {
    en: 'The published leaderboard counts only the public cases, and will say nothing of this. Weigh it before you sign.',
    es: 'La clasificación que se publica solo cuenta los casos públicos y no dirá nada de esto. Téngalo en cuenta antes de firmar.',
  },
  edition: { en: 'Edition {version}', es: 'Edición {version}' },
  errata: { en: '{version}: errata', es: '{version}: fe de erratas' },
  humans: {
    en: '{version}: new results, by reviewers',
    es: '{version}: nuevos resultados, de revisores',
  },
  panel: {
    en: '{version}: new results, with the panel’s rows',
    es: '{version}: nuevos resultados, con las filas del panel',
  },
  version: { en: 'Version', es: 'Versión' },
  licence: { en: 'Licence', es: 'Licencia' },
  checklist: { en: 'Checklist', es: 'Lista de comprobación' },
  checking: { en: 'Checking every case…', es: 'Comprobando todos los casos…' },
  openCount: {
    en: '{count, plural, =0 {Ready} one {# item open} other {# items open}}',
    es: '{count, plural, =0 {Lista} one {# punto abierto} other {# puntos abiertos}}',
  },
  done: { en: 'Done', es: 'Hecho' },
  open: { en: 'Open', es: 'Abierto' },
  waived: { en: 'Waived', es: 'Eximido' },
  fix: { en: 'Settle', es: 'Resolver' },
  waive: { en: 'Waive…', es: 'Eximir…' },
  waiveAll: { en: 'Waive all…', es: 'Eximir todos…' },
  waiveTitle: {
    en: 'Waive {count, number} open items',
    es: 'Eximir {count, number} puntos abiertos',
  },
  notIdentifiers: {
    en: 'The identifiers stay open, since one may be a plant’s name. Look at them, and settle or waive them by themselves.',
    es: 'Los identificadores siguen abiertos, porque alguno puede ser el nombre de una planta. Revíselos y resuélvalos o exímalos aparte.',
  },
  again: { en: 'Check again', es: 'Comprobar de nuevo' },
  unwaive: { en: 'Do not waive', es: 'No eximir' },
  reason: { en: 'Reason, which will be published', es: 'Motivo, que se publicará' },
  more: { en: '{count, number} more', es: '{count, number} más' },
  changes: { en: 'Changes', es: 'Cambios' },
  first: { en: 'This is the first release.', es: 'Esta es la primera publicación.' },
  snapshot: {
    en: 'A dated snapshot of the results. It cites {release}, and changes nothing in it.',
    es: 'Una instantánea fechada de los resultados. Cita {release} y no cambia nada en ella.',
  },
  leftOut: {
    en: '{count, plural, one {# case is} other {# cases are}} left out',
    es: '{count, plural, one {# caso queda} other {# casos quedan}} fuera',
  },
  preview: { en: 'Preview the release', es: 'Ver la publicación' },
  previewHint: {
    en: 'Settle or waive every open item first.',
    es: 'Resuelva o exima antes todos los puntos abiertos.',
  },
})

export const checkTitles = definePhrases('releaseCheckTitle', {
  approved: { en: 'Cases approved', es: 'Casos aprobados' },
  golds: { en: 'Every case has a gold', es: 'Todos los casos tienen referencia' },
  identifiers: { en: 'No open identifier', es: 'Ningún identificador pendiente' },
  calculations: { en: 'Calculations validated', es: 'Cálculos validados' },
  doubleScored: { en: 'Responses scored twice', es: 'Respuestas con doble calificación' },
  disagreements: { en: 'Disagreements settled', es: 'Desacuerdos resueltos' },
  flags: { en: 'Flags answered', es: 'Avisos respondidos' },
  stale: { en: 'No stale response or scoring', es: 'Ninguna respuesta o calificación desfasada' },
  judgeReport: { en: 'Judge report current', es: 'Informe de jueces al día' },
  panelValidated: { en: 'Panel validated', es: 'Panel validado' },
  version: { en: 'The version fits the changes', es: 'La versión corresponde a los cambios' },
})

export const previewing = definePhrases('releasePreview', {
  title: {
    en: 'What will leave this laptop: {release}',
    es: 'Lo que saldrá de este portátil: {release}',
  },
  part: { en: 'Part', es: 'Parte' },
  file: { en: 'File', es: 'Archivo' },
  search: { en: 'Find a case or a model', es: 'Buscar un caso o un modelo' },
  noMatch: { en: 'No file matches.', es: 'Ningún archivo coincide.' },
  exact: { en: 'Show the file as it is written', es: 'Ver el archivo tal como se escribe' },
  content: { en: 'Content of the file', es: 'Contenido del archivo' },
  card: { en: 'Data card and leaderboard', es: 'Ficha y clasificación' },
  cases: { en: 'Cases', es: 'Casos' },
  responses: { en: 'Responses', es: 'Respuestas' },
  scorings: { en: 'Scorings', es: 'Calificaciones' },
  results: { en: 'Results', es: 'Resultados' },
  report: { en: 'Judge report', es: 'Informe de jueces' },
  others: { en: 'Rubric, prompts and lists', es: 'Rúbrica, instrucciones y listas' },
  cut: {
    en: 'Only the start of this long file is shown.',
    es: 'Solo se muestra el comienzo de este archivo largo.',
  },
  clean: {
    en: 'The scan found no gold text, held-out case or private name.',
    es: 'La revisión no encontró texto de referencias, casos reservados ni nombres privados.',
  },
  counts: {
    en: '{approved, plural, =0 {All justifications are withheld.} one {One scoring shows its justifications.} other {# scorings show their justifications.}}{redacted, plural, =0 {} one { A name was cut from one response.} other { A name was cut from # responses.}}',
    es: '{approved, plural, =0 {No se publica ninguna justificación.} one {Una calificación muestra sus justificaciones.} other {# calificaciones muestran sus justificaciones.}}{redacted, plural, =0 {} one { Se recortó un nombre de una respuesta.} other { Se recortó un nombre de # respuestas.}}',
  },
  leaks: {
    en: 'This release would give away private text. That cannot be waived.',
    es: 'Esta publicación revelaría texto privado. Eso no se puede eximir.',
  },
  proceed: { en: 'Go on to sign', es: 'Continuar y firmar' },
  signTitle: { en: 'Sign {release}', es: 'Firmar {release}' },
  freezes: {
    en: 'Signing freezes this edition: its cases, responses and scorings become read-only, for good, and it keeps today’s rubric.',
    es: 'Al firmar se congela esta edición: sus casos, respuestas y calificaciones pasan a ser de solo lectura, para siempre, y conserva la rúbrica de hoy.',
  },
  folder: { en: 'Folder of releases', es: 'Carpeta de publicaciones' },
  folderHint: {
    en: 'Use the same one every time. Everything in it is public.',
    es: 'Use siempre la misma. Todo lo que contiene es público.',
  },
  sign: { en: 'Sign and write', es: 'Firmar y escribir' },
})

export const justifying = definePhrases('releaseJustify', {
  intro: {
    en: 'Justifications are withheld unless you approve them here. Marked passages repeat the gold or give a private name, and are published as […]. A paraphrase is not marked, so read each one.',
    es: 'Las justificaciones no se publican salvo que usted las apruebe aquí. Los pasajes marcados repiten la referencia o dan un nombre privado, y se publican como […]. Una paráfrasis no se marca, así que léalas todas.',
  },
  emptyTitle: { en: 'No scorings to read', es: 'No hay calificaciones que leer' },
  emptyText: {
    en: 'They appear here once responses to a public case are scored.',
    es: 'Aparecerán aquí cuando se califiquen respuestas a un caso público.',
  },
  judge: { en: 'Judge', es: 'Juez' },
  fail: { en: 'Automatic fail', es: 'Fallo automático' },
  marks: {
    en: '{count, plural, one {# passage} other {# passages}} to cut',
    es: '{count, plural, one {# pasaje} other {# pasajes}} que recortar',
  },
  publish: { en: 'Publish these justifications', es: 'Publicar estas justificaciones' },
})
