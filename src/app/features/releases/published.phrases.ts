import { definePhrases } from '#core/lib/text/message'

export const history = definePhrases('releaseHistory', {
  emptyTitle: { en: 'Nothing published yet', es: 'Todavía no se ha publicado nada' },
  emptyText: {
    en: 'Go through the checklist, preview the release and sign it.',
    es: 'Repase la lista de comprobación, vea la publicación y fírmela.',
  },
  frozen: { en: 'Frozen', es: 'Congelada' },
  adopted: { en: 'Published before Osmark', es: 'Publicada antes de Osmark' },
  secondFreeze: { en: 'Second freeze', es: 'Segunda congelación' },
  secondFreezeText: {
    en: 'Another laptop had already frozen this edition, and that earlier freeze holds. Withdraw this copy if it has gone out.',
    es: 'Otro portátil ya había congelado esta edición, y vale aquella congelación. Retire esta copia si se ha difundido.',
  },
  setAside: {
    en: '{count, plural, one {One change} other {# changes}} from a laptop that had not heard of the freeze {count, plural, one {is} other {are}} set aside. {ids, select, none {} other {See the history of {ids}.}}',
    es: '{count, plural, one {Queda aparte un cambio} other {Quedan aparte # cambios}} de un portátil que no sabía de la congelación. {ids, select, none {} other {Vea el historial de {ids}.}}',
  },
  errata: { en: 'Errata', es: 'Fe de erratas' },
  snapshot: { en: 'Snapshot of results', es: 'Instantánea de resultados' },
  summary: {
    en: '{cases, plural, one {# case} other {# cases}}, {subjects, plural, one {# model} other {# models}}. {adopted, select, true {Adopted} other {Signed}} by {by} on {date}.',
    es: '{cases, plural, one {# caso} other {# casos}}, {subjects, plural, one {# modelo} other {# modelos}}. {adopted, select, true {Adoptada} other {Firmada}} por {by} el {date}.',
  },
  waivers: {
    en: '{count, plural, one {# waived item} other {# waived items}}',
    es: '{count, plural, one {# punto eximido} other {# puntos eximidos}}',
  },
  verify: { en: 'Verify or co-sign', es: 'Verificar o firmar' },
  next: { en: 'Start the next edition', es: 'Iniciar la siguiente edición' },
  nextText: {
    en: 'The cases of {version} are copied, with their approvals, and can be edited again. {version} stays as it is.',
    es: 'Los casos de {version} se copian, con sus aprobaciones, y vuelven a poder editarse. {version} queda como está.',
  },
  nextHint: {
    en: 'If the changes call for another version, you can still choose it when you publish.',
    es: 'Si los cambios piden otra versión, aún podrá elegirla al publicar.',
  },
  withWork: {
    en: 'Copy the responses and scorings too',
    es: 'Copiar también las respuestas y las calificaciones',
  },
  start: { en: 'Start', es: 'Iniciar' },
  started: { en: '{version} is open for editing.', es: '{version} ya se puede editar.' },
  prove: { en: 'Prove a gold', es: 'Demostrar una referencia' },
  proveText: {
    en: 'Whoever gets the proof can read this gold of {release}, and no other.',
    es: 'Quien reciba la prueba podrá leer esta referencia de {release}, y ninguna otra.',
  },
  saveProof: { en: 'Save the proof…', es: 'Guardar la prueba…' },
  compare: { en: 'Compare two releases', es: 'Comparar dos publicaciones' },
  before: { en: 'Earlier', es: 'Anterior' },
  after: { en: 'Later', es: 'Posterior' },
  qIn: { en: 'Q in {release}', es: 'Q en {release}' },
  change: { en: 'Change', es: 'Cambio' },
  interval: { en: '95% interval', es: 'Intervalo del 95 %' },
  range: { en: '{low} to {high}', es: 'de {low} a {high}' },
  reading: { en: 'Reading', es: 'Lectura' },
  higher: { en: 'Higher', es: 'Mayor' },
  lower: { en: 'Lower', es: 'Menor' },
  tooClose: { en: 'Too close to call', es: 'Sin diferencia clara' },
  method: {
    en: 'A change counts only if its whole interval is on one side of zero. Where the cases differ, a change may come from the cases and not from the model.',
    es: 'Un cambio solo cuenta si todo su intervalo queda a un lado del cero. Si los casos difieren, un cambio puede deberse a los casos y no al modelo.',
  },
})

export const verifying = definePhrases('releaseVerify', {
  intro: {
    en: 'Checks that every file of a release is as it was signed, and who signed it. Nothing is sent anywhere.',
    es: 'Comprueba que cada archivo de una publicación está tal como se firmó, y quién la firmó. No se envía nada a ningún sitio.',
  },
  title: { en: 'Verify a release', es: 'Verificar una publicación' },
  folder: { en: 'Choose its folder', es: 'Elegir su carpeta' },
  zip: { en: 'Choose its zip', es: 'Elegir su zip' },
  signers: { en: 'Signed by', es: 'Firmada por' },
  trusted: { en: 'Trusted', es: 'De confianza' },
  untrusted: { en: 'Not yet trusted', es: 'Aún no es de confianza' },
  trust: { en: 'I have confirmed this fingerprint', es: 'He confirmado esta huella' },
  cosign: { en: 'Co-sign', es: 'Añadir mi firma' },
  cosignText: {
    en: 'Your signature says that you stand behind this release too. Its content does not change.',
    es: 'Su firma indica que usted también respalda esta publicación. Su contenido no cambia.',
  },
  needsFolder: {
    en: 'To add your signature, verify the release’s folder instead of its zip.',
    es: 'Para añadir su firma, verifique la carpeta de la publicación en vez de su zip.',
  },
  another: { en: 'Verify another', es: 'Verificar otra' },
  cosigned: { en: 'Your signature was added.', es: 'Se ha añadido su firma.' },
  proof: { en: 'Check the proof of a gold', es: 'Comprobar la prueba de una referencia' },
})

export const keeping = definePhrases('releaseKeys', {
  title: { en: 'Signing keys', es: 'Claves de firma' },
  intro: {
    en: 'Your key signs releases and opens the private archive. A retired key stays on the list, so that what it signed can still be verified.',
    es: 'Su clave firma las publicaciones y abre el archivo privado. Una clave retirada sigue en la lista, para que lo que firmó se pueda seguir verificando.',
  },
  owner: { en: 'Whose', es: 'De quién' },
  colleague: {
    en: 'Someone outside this workspace',
    es: 'Alguien ajeno a este espacio de trabajo',
  },
  active: { en: 'In use', es: 'En uso' },
  retired: { en: 'Retired', es: 'Retirada' },
  retire: { en: 'Retire', es: 'Retirar' },
  retireTitle: { en: 'Retire the key of {id}?', es: '¿Retirar la clave de {id}?' },
  retireText: {
    en: 'It will sign nothing new, and that cannot be undone. Keep its file: it still opens the archives written until now.',
    es: 'No firmará nada nuevo, y eso no se puede deshacer. Conserve su archivo: sigue abriendo los archivos privados escritos hasta ahora.',
  },
  distrust: { en: 'Stop trusting', es: 'Dejar de confiar' },
  distrustTitle: { en: 'Stop trusting this key?', es: '¿Dejar de confiar en esta clave?' },
  distrustText: {
    en: 'What only it has signed will show here as “not yet trusted”. A public list that was already saved keeps the key.',
    es: 'Lo que solo ella haya firmado figurará aquí como «aún no es de confianza». Una lista pública ya guardada conserva la clave.',
  },
  listHint: {
    en: 'The public list holds no secret. Readers use it to check the committee’s signatures.',
    es: 'La lista pública no contiene ningún secreto. Con ella, los lectores comprueban las firmas del comité.',
  },
  needed: {
    en: 'You need a key of your own to sign.',
    es: 'Para firmar necesita una clave propia.',
  },
  make: { en: 'Make my key', es: 'Crear mi clave' },
  copyFolder: { en: 'Folder for your copy', es: 'Carpeta para su copia' },
  copyHint: {
    en: 'Off this laptop, such as a USB stick. Without the copy and its passphrase, no archive can be opened.',
    es: 'Fuera de este portátil, como una memoria USB. Sin la copia y su frase de paso no se puede abrir ningún archivo privado.',
  },
  saveList: { en: 'Save the public list…', es: 'Guardar la lista pública…' },
  archive: { en: 'Private archive', es: 'Archivo privado' },
  due: {
    en: 'A release holds no gold. Write the private archive too, and keep it off this laptop.',
    es: 'Una publicación no lleva ninguna referencia. Escriba también el archivo privado y guárdelo fuera de este portátil.',
  },
  archiveText: {
    en: 'Everything that is saved here, golds and history included, in one encrypted file.',
    es: 'Todo lo guardado aquí, con las referencias y el historial, en un solo archivo cifrado.',
  },
  able: { en: 'It will open for: {ids}.', es: 'Podrán abrirlo: {ids}.' },
  keyless: {
    en: 'No key yet, so it will not open for: {ids}.',
    es: 'Aún sin clave, así que no podrán abrirlo: {ids}.',
  },
  write: { en: 'Write the private archive…', es: 'Escribir el archivo privado…' },
  restore: { en: 'Restore an archive', es: 'Restaurar un archivo' },
  restoreHint: {
    en: 'To restore one, start a new workspace and come back here.',
    es: 'Para restaurar uno, cree un espacio de trabajo nuevo y vuelva aquí.',
  },
  archiveFile: { en: 'The archive', es: 'El archivo privado' },
  keyFile: { en: 'Your copy of the key', es: 'Su copia de la clave' },
  workspacePassphrase: {
    en: 'Passphrase of this workspace',
    es: 'Frase de paso de este espacio de trabajo',
  },
  restoreNow: { en: 'Restore', es: 'Restaurar' },
  restored: {
    en: 'The archive was restored, with the team as it was then. Check it under Team.',
    es: 'Se ha restaurado el archivo, con el equipo de entonces. Revíselo en Equipo.',
  },
})

export const adoption = definePhrases('adoption', {
  open: { en: 'It is already published…', es: 'Ya está publicada…' },
  title: { en: 'Adopt {version} as published', es: 'Adoptar {version} como publicada' },
  text: {
    en: 'For an edition that came out before Osmark. Its cases, golds, responses and scorings are frozen as they stand, and nothing is written or signed. New models can then be added to it. This cannot be undone, so import the golds of {version} first.',
    es: 'Para una edición que salió antes de Osmark. Sus casos, referencias, respuestas y calificaciones se congelan tal como están, y no se escribe ni se firma nada. Después se le pueden añadir modelos nuevos. No se puede deshacer, así que importe antes las referencias de {version}.',
  },
  where: { en: 'Where it was published', es: 'Dónde se publicó' },
  whereHint: {
    en: 'An address or a name. No release repeats it.',
    es: 'Una dirección o un nombre. No aparece en ninguna publicación.',
  },
  confirm: { en: 'Adopt it', es: 'Adoptarla' },
})

export const website = definePhrases('website', {
  title: { en: 'The public website', es: 'La web pública' },
  about: {
    en: 'The leaderboard, its charts and each row’s history, in Spanish and English. It is made only from releases whose signatures verify.',
    es: 'La clasificación, sus gráficos y el historial de cada fila, en español y en inglés. Solo se genera con publicaciones cuyas firmas se verifican.',
  },
  open: { en: 'Build the website…', es: 'Generar la web…' },
  name: { en: 'The committee’s name', es: 'Nombre del comité' },
  logo: { en: 'Logo (optional)', es: 'Logotipo (opcional)' },
  releases: { en: 'Folder of releases', es: 'Carpeta de las publicaciones' },
  out: { en: 'Folder for the website', es: 'Carpeta para la web' },
  outHint: { en: 'Upload all of it, as it is.', es: 'Súbala entera, tal cual.' },
  build: { en: 'Build it', es: 'Generarla' },
})
