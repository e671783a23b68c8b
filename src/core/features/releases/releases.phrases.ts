import { definePhrases } from '#core/lib/text/message'

export const releasePhrases = definePhrases('release', {
  noCases: {
    en: '{version} has no finished public case to release.',
    es: '{version} no tiene ningún caso público terminado que publicar.',
  },
  badName: {
    en: '“{name}” is not a version. Write it as v1.0, or as v1.0.1 for errata.',
    es: '«{name}» no es una versión. Escríbala como v1.0, o como v1.0.1 para una fe de erratas.',
  },
  exists: {
    en: '{path} already exists, and a release is never overwritten. Choose a new version.',
    es: '{path} ya existe, y una publicación nunca se sobrescribe. Elija una versión nueva.',
  },
  alreadyToday: {
    en: 'Results of this kind have already been published today, as {release}. The next can go out tomorrow.',
    es: 'Hoy ya se han publicado resultados de esta clase, como {release}. Los siguientes podrán salir mañana.',
  },
  alreadyOut: {
    en: '{release} has already been published, and is never replaced.',
    es: '{release} ya se ha publicado, y nunca se sustituye.',
  },
  editionInUse: {
    en: 'This workspace already has cases of {version}. Choose another version.',
    es: 'Este espacio de trabajo ya tiene casos de {version}. Elija otra versión.',
  },
  notLater: {
    en: 'The next edition needs a version such as v1.1 or v2.0, later than {version}.',
    es: 'La siguiente edición necesita una versión como v1.1 o v2.0, posterior a {version}.',
  },
  openItems: {
    en: '{count, plural, one {One item of the checklist is} other {# items of the checklist are}} open, so nothing was written. Settle each, or waive it with a reason.',
    es: '{count, plural, one {Queda un punto abierto} other {Quedan # puntos abiertos}} en la lista, así que no se ha escrito nada. Resuelva cada uno, o exímalo con un motivo.',
  },
  leaks: {
    en: 'The release would give away private text, so nothing was written. This cannot be waived.',
    es: 'La publicación revelaría texto privado, así que no se ha escrito nada. Esto no se puede eximir.',
  },
  sayWhere: { en: 'Say where it was published.', es: 'Indique dónde se publicó.' },
  noLicence: {
    en: 'Name the licence of the release.',
    es: 'Indique la licencia de la publicación.',
  },
  changedMeanwhile: {
    en: 'Something changed after the preview. Look at the new preview, then sign.',
    es: 'Algo cambió después de la vista previa. Revise la nueva vista previa y firme después.',
  },
  amendedMeanwhile: {
    en: 'This scoring was amended meanwhile. Open the case again, and read it anew.',
    es: 'Esta calificación se ha enmendado entretanto. Abra de nuevo el caso y vuelva a leerla.',
  },
  stillGrading: {
    en: 'This file names models or shows scores, and you still have responses to grade blind.',
    es: 'Este archivo nombra modelos o muestra puntuaciones, y a usted aún le quedan respuestas por calificar a ciegas.',
  },
  unknown: {
    en: '{release} was not published from this workspace.',
    es: '{release} no se publicó desde este espacio de trabajo.',
  },
  noPanel: {
    en: 'No judge has scored enough of the responses to form a panel.',
    es: 'Ningún juez ha calificado suficientes respuestas para formar un panel.',
  },
  notAnEdition: {
    en: '{release} is a snapshot of results. Name the edition that it cites.',
    es: '{release} es una instantánea de resultados. Indique la edición que cita.',
  },
  otherRubric: {
    en: 'The rubric is no longer that of {release}, so new scores would not be comparable. Release a new major version.',
    es: 'La rúbrica ya no es la de {release}, así que las nuevas calificaciones no serían comparables. Publique una nueva versión mayor.',
  },
  otherPrompt: {
    en: 'The prompt is no longer that of {release}, so new responses would not be comparable. Release a new version.',
    es: 'El enunciado ya no es el de {release}, así que las nuevas respuestas no serían comparables. Publique una versión nueva.',
  },
  countedButLeftOut: {
    en: '{id} counts in the results, but cannot be published. {reason} Mend it or hold it out first.',
    es: '{id} cuenta en los resultados, pero no se puede publicar. {reason} Corríjalo o resérvelo antes.',
  },
  otherCases: {
    en: 'These cases or their golds differ from {release}: {ids}. Release a new edition.',
    es: 'Estos casos o sus referencias difieren de {release}: {ids}. Publique una nueva edición.',
  },
  noGold: {
    en: '{release} holds no hash of a gold for {id}.',
    es: '{release} no contiene la huella de ninguna referencia de {id}.',
  },
})

/** What is open. With a count of 0 the screen shows `checkTitles` alone. */
export const checkPhrases = definePhrases('releaseCheck', {
  approved: {
    en: '{count, plural, one {# case is} other {# cases are}} not approved at the current revision.',
    es: '{count, plural, one {# caso no está aprobado} other {# casos no están aprobados}} en su revisión actual.',
  },
  golds: {
    en: '{count, plural, one {# case has} other {# cases have}} no gold.',
    es: '{count, plural, one {# caso no tiene} other {# casos no tienen}} referencia.',
  },
  identifiers: {
    en: '{count, plural, one {# possible identifier is} other {# possible identifiers are}} still open.',
    es: '{count, plural, one {Queda # posible identificador} other {Quedan # posibles identificadores}} sin resolver.',
  },
  calculations: {
    en: '{count, plural, one {# case has} other {# cases have}} calculations that nobody has validated.',
    es: '{count, plural, one {# caso tiene} other {# casos tienen}} cálculos que nadie ha validado.',
  },
  doubleScored: {
    en: '{count, plural, one {# response has} other {# responses have}} fewer than two human scorings.',
    es: '{count, plural, one {# respuesta tiene} other {# respuestas tienen}} menos de dos calificaciones humanas.',
  },
  disagreements: {
    en: '{count, plural, one {# disagreement on safety or verdict awaits} other {# disagreements on safety or verdict await}} an arbiter.',
    es: '{count, plural, one {# desacuerdo de seguridad o de veredicto espera} other {# desacuerdos de seguridad o de veredicto esperan}} a un árbitro.',
  },
  flags: {
    en: '{count, plural, one {# reviewer’s flag has} other {# reviewers’ flags have}} no answer.',
    es: '{count, plural, one {# aviso de un revisor sigue} other {# avisos de los revisores siguen}} sin respuesta.',
  },
  stale: {
    en: '{count, plural, one {# response or scoring rests} other {# responses or scorings rest}} on an earlier case or gold.',
    es: '{count, plural, one {# respuesta o calificación se basa} other {# respuestas o calificaciones se basan}} en un caso o una referencia anteriores.',
  },
  judgeReport: {
    en: 'The judge report has no plan fixed beforehand, or a judge has not finished.',
    es: 'El informe de jueces no tiene un plan fijado de antemano, o algún juez no ha terminado.',
  },
  panelValidated: {
    en: 'The panel of judges is not validated.',
    es: 'El panel de jueces no está validado.',
  },
  version: {
    en: 'The version is not the one that the changes since the last release call for.',
    es: 'La versión no es la que piden los cambios desde la última publicación.',
  },
})

export const changePhrases = definePhrases('releaseChange', {
  rubric: {
    en: 'The rubric or the scored fields changed.',
    es: 'Cambiaron la rúbrica o los campos calificados.',
  },
  prompt: { en: 'The models’ prompt changed.', es: 'Cambió el enunciado para los modelos.' },
  added: { en: 'New cases: {ids}', es: 'Casos nuevos: {ids}' },
  removed: { en: 'Cases taken out: {ids}', es: 'Casos retirados: {ids}' },
  rewritten: { en: 'Cases whose text changed: {ids}', es: 'Casos cuyo texto cambió: {ids}' },
  goldChanged: { en: 'Cases whose gold changed: {ids}', es: 'Casos cuya referencia cambió: {ids}' },
  errata: { en: 'Errata: {ids}', es: 'Erratas: {ids}' },
  goldsUnknown: {
    en: 'The golds cannot be compared: their hashes were not made with the same key.',
    es: 'Las referencias no se pueden comparar: sus huellas no se hicieron con la misma clave.',
  },
  none: {
    en: 'The cases and the rubric are the same.',
    es: 'Los casos y la rúbrica son los mismos.',
  },
  calledFor: {
    en: 'Since {last}, that calls for {bump, select, major {a major version} minor {a minor version} other {errata}}: {name}.',
    es: 'Desde {last}, eso pide {bump, select, major {una versión mayor} minor {una versión menor} other {una fe de erratas}}: {name}.',
  },
})

export const leakPhrases = definePhrases('releaseLeak', {
  gold: {
    en: 'It repeats text from the gold of {of}. Reword it, or take it out.',
    es: 'Repite texto de la referencia de {of}. Redáctelo de otro modo o quítelo.',
  },
  ideal: {
    en: 'It repeats text from the ideal response {of}. Reword it, or take it out.',
    es: 'Repite texto de la respuesta ideal {of}. Redáctelo de otro modo o quítelo.',
  },
  heldOut: {
    en: 'It repeats text from a held-out case. Reword it, or take it out.',
    es: 'Repite texto de un caso reservado. Redáctelo de otro modo o quítelo.',
  },
  name: {
    en: '{kind, select, heldOut {It names a held-out case.} person {It gives a person’s real name.} other {It gives a name that a label or the glossary hides.}} Take it out.',
    es: '{kind, select, heldOut {Nombra un caso reservado.} person {Da el nombre real de una persona.} other {Da un nombre que una etiqueta o el glosario ocultan.}} Quítelo.',
  },
  typed: {
    en: '{as, select, licence {The licence} other {A waiver’s reason}} is published as it is typed. {why}',
    es: '{as, select, licence {La licencia} other {El motivo de una exención}} se publica tal cual. {why}',
  },
  typedNames: {
    en: 'It names what may be a person, a place or something private: {names}. Put it another way.',
    es: 'Nombra lo que puede ser una persona, un lugar o algo privado: {names}. Redáctelo de otro modo.',
  },
  privateFile: { en: 'This file is never published.', es: 'Este archivo nunca se publica.' },
  privateField: {
    en: 'It holds a long justification or a reviewer’s notes.',
    es: 'Contiene una justificación larga o notas de un revisor.',
  },
  key: { en: 'It holds a secret key.', es: 'Contiene una clave secreta.' },
})

export const commandPhrases = definePhrases('releaseCommand', {
  passphrase: { en: 'Passphrase of the key: ', es: 'Frase de paso de la clave: ' },
  repeat: { en: 'Repeat it: ', es: 'Repítala: ' },
  mismatch: { en: 'The two passphrases differ.', es: 'Las dos frases de paso no coinciden.' },
  noPassphrase: {
    en: 'The key needs a passphrase. Set OSMARK_PASSPHRASE, or run this in a terminal.',
    es: 'La clave necesita una frase de paso. Defina OSMARK_PASSPHRASE o ejecute esto en un terminal.',
  },
  weakPassphrase: {
    en: 'The passphrase has fewer than {length} characters, so it is easy to guess.',
    es: 'La frase de paso tiene menos de {length} caracteres, así que es fácil de adivinar.',
  },
  fileExists: {
    en: '{path} already exists, and is never overwritten. Choose another name.',
    es: '{path} ya existe y nunca se sobrescribe. Elija otro nombre.',
  },
  keyMade: {
    en: 'Wrote the key to {path}. Keep a copy: nothing can replace it.',
    es: 'La clave se ha escrito en {path}. Guarde una copia: nada puede sustituirla.',
  },
  fingerprint: { en: 'Fingerprint: {fingerprint}', es: 'Huella: {fingerprint}' },
  recipient: {
    en: 'Recipient for private archives: {recipient}',
    es: 'Destinatario para archivos privados: {recipient}',
  },
  renamed: {
    en: 'There are no cases of {version}, so those of {from} are released under that name.',
    es: 'No hay casos de {version}, así que los de {from} se publican con ese nombre.',
  },
  leftOut: { en: '{id} is left out. {reason}', es: '{id} queda fuera. {reason}' },
  heldOut: {
    en: '{count, plural, one {# held-out case stays} other {# held-out cases stay}} private.',
    es: '{count, plural, one {# caso reservado sigue siendo privado} other {# casos reservados siguen siendo privados}}.',
  },
  unshown: {
    en: '{count, plural, one {One more warning} other {# more warnings}} may name a held-out case. See osmark check.',
    es: '{count, plural, one {Otro aviso puede} other {Otros # avisos pueden}} nombrar un caso reservado. Véase osmark check.',
  },
  heldOutFail: {
    en: '{model} has a critical fail on the held-out case {id}. The release will not show it.',
    es: '{model} tiene un fallo crítico en el caso reservado {id}. La publicación no lo mostrará.',
  },
  inCases: { en: '{open} ({ids})', es: '{open} ({ids})' },
  useWaive: {
    en: '--waive REASON records the open items in the release.',
    es: '--waive MOTIVO deja constancia de los puntos abiertos en la publicación.',
  },
  redacted: {
    en: 'A private name was cut from {count, plural, one {# response} other {# responses}}.',
    es: 'Se ha recortado un nombre privado de {count, plural, one {# respuesta} other {# respuestas}}.',
  },
  payload: { en: 'Payload SHA-256: {hash}', es: 'SHA-256 del contenido firmado: {hash}' },
  checking: { en: 'Checking every case', es: 'Comprobando todos los casos' },
  scanning: {
    en: 'Searching the release for private text',
    es: 'Buscando texto privado en la publicación',
  },
  signing: { en: 'Signing and writing the release', es: 'Firmando y escribiendo la publicación' },
  building: { en: 'Building the release', es: 'Preparando la publicación' },
})

export const comparePhrases = definePhrases('releaseCompare', {
  rubric: {
    en: 'The rubrics differ, so Q does not mean the same in both, and no change is given.',
    es: 'Las rúbricas difieren, así que Q no significa lo mismo en ambas y no se da ningún cambio.',
  },
  raters: {
    en: 'Different raters scored the two, so no change in Q is given.',
    es: 'Las calificaron evaluadores distintos, así que no se da ningún cambio de Q.',
  },
})
