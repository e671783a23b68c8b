import { definePhrases } from '#core/lib/text/message'

export const keyPhrases = definePhrases('releaseKey', {
  notAKey: {
    en: '{name} is not an Osmark signing key. Choose the file that was saved when the key was made.',
    es: '{name} no es una clave de firma de Osmark. Elija el archivo que se guardó al crear la clave.',
  },
  wrongPassphrase: {
    en: 'That passphrase does not open {name}, or the key is damaged.',
    es: 'Esa frase de paso no abre {name}, o la clave está dañada.',
  },
  notAList: {
    en: '{name} is not a list of Ed25519 public keys (a JWK Set). Get keys.json from the committee again.',
    es: '{name} no es una lista de claves públicas Ed25519 (un JWK Set). Vuelva a pedir keys.json al comité.',
  },
  newer: {
    en: 'A newer Osmark wrote {name}. Update Osmark to open it.',
    es: 'Una versión más reciente de Osmark escribió {name}. Actualice Osmark para abrirlo.',
  },
  retired: {
    en: 'This key is retired, and signs nothing new. Make a new one.',
    es: 'Esta clave está retirada y no firma nada nuevo. Cree otra.',
  },
  noKey: {
    en: 'You have no signing key yet. Make one under Keys and archive.',
    es: 'Todavía no tiene clave de firma. Cree una en Claves y archivo.',
  },
  hasKey: {
    en: 'You already have a signing key. Retire it before making another.',
    es: 'Ya tiene una clave de firma. Retírela antes de crear otra.',
  },
  unknown: {
    en: 'That key is not in the committee’s list.',
    es: 'Esa clave no está en la lista del comité.',
  },
  isMembers: {
    en: 'That key is a member’s, and stays on the list. Retire it instead.',
    es: 'Esa clave es de un miembro y sigue en la lista. Retírela.',
  },
  alreadySigned: {
    en: 'This key has already signed the release.',
    es: 'Esta clave ya ha firmado la publicación.',
  },
  notIntact: {
    en: '{path} is not an intact release, so nothing was done. Verify it to see why.',
    es: '{path} no es una publicación intacta, así que no se ha hecho nada. Verifíquela para ver por qué.',
  },
  needsFolder: {
    en: 'Unpack the zip, and co-sign the release’s folder.',
    es: 'Descomprima el zip y firme la carpeta de la publicación.',
  },
})

export const verifyPhrases = definePhrases('verify', {
  noManifest: {
    en: 'It is missing, so this is not a signed release. Choose the folder of one version, such as v1.0, or its zip.',
    es: 'Falta, así que esto no es una publicación firmada. Elija la carpeta de una versión, como v1.0, o su zip.',
  },
  repeatedField: { en: 'It gives one field twice.', es: 'Repite un campo.' },
  otherHash: {
    en: 'Its payload was changed: it no longer has the hash that is stated.',
    es: 'Su contenido se ha cambiado: ya no tiene la huella que declara.',
  },
  unsigned: { en: 'It has no signature.', es: 'No tiene ninguna firma.' },
  badSignature: {
    en: 'Signature {number} is not valid for this payload.',
    es: 'La firma {number} no es válida para este contenido.',
  },
  unlistedKey: {
    en: 'Signature {number} is by a key that is not in the list of keys.',
    es: 'La firma {number} es de una clave que no está en la lista de claves.',
  },
  unknownCosigner: {
    en: 'Signature {number} is valid, but the keys.json beside the release does not know its signer yet. Ask the committee for its latest list.',
    es: 'La firma {number} es válida, pero el keys.json que acompaña a la publicación aún no conoce a su firmante. Pida al comité su lista más reciente.',
  },
  signedTwice: {
    en: 'Signature {number} repeats an earlier one.',
    es: 'La firma {number} repite otra anterior.',
  },
  missing: { en: 'This file is missing.', es: 'Falta este archivo.' },
  changed: {
    en: 'This file was changed after signing.',
    es: 'Este archivo se cambió después de la firma.',
  },
  added: {
    en: 'This file was added after signing.',
    es: 'Este archivo se añadió después de la firma.',
  },
  addedBySystem: {
    en: 'Windows or macOS adds this hidden file to a folder that someone has browsed. Delete it, or verify the zip.',
    es: 'Windows o macOS añade este archivo oculto a las carpetas que alguien abre. Bórrelo, o verifique el zip.',
  },
  otherName: {
    en: 'It is named {name}, but what was signed is {release}.',
    es: 'Se llama {name}, pero lo que se firmó es {release}.',
  },
  broken: {
    en: 'This is not the release that was signed. Get a new copy from the committee.',
    es: 'Esta no es la publicación que se firmó. Pida una copia nueva al comité.',
  },
  test: {
    en: '{release} is intact, but it was signed with a test key, so it proves nothing.',
    es: '{release} está intacta, pero se firmó con una clave de prueba, así que no demuestra nada.',
  },
  untrusted: {
    en: '{release} is intact, but its key is not yet trusted. Confirm the fingerprint with the committee by another route.',
    es: '{release} está intacta, pero su clave aún no es de confianza. Confirme la huella con el comité por otra vía.',
  },
  trusted: {
    en: '{release} is intact, and signed by a trusted key.',
    es: '{release} está intacta y firmada con una clave de confianza.',
  },
  noTrustedSigner: {
    en: 'No key of {name} has signed this release.',
    es: 'Ninguna clave de {name} ha firmado esta publicación.',
  },
  signer: {
    en: 'Signed by {kid}, fingerprint {fingerprint}: {trusted, select, true {trusted} other {not yet trusted}}{test, select, true {, a test key} other {}}{retired, select, true {, since retired} other {}}.',
    es: 'Firmada por {kid}, huella {fingerprint}: {trusted, select, true {de confianza} other {aún no es de confianza}}{test, select, true {, clave de prueba} other {}}{retired, select, true {, ya retirada} other {}}.',
  },
  notAProof: {
    en: '{name} is not the proof of a gold.',
    es: '{name} no es la prueba de una referencia.',
  },
  proved: {
    en: 'This is the gold that {id} had when {release} was frozen.',
    es: 'Esta es la referencia que tenía {id} cuando se congeló {release}.',
  },
  disproved: {
    en: 'This is not the gold that {id} had when {release} was frozen, or the proof is another release’s.',
    es: 'Esta no es la referencia que tenía {id} cuando se congeló {release}, o la prueba es de otra publicación.',
  },
})

export const archivePhrases = definePhrases('releaseArchive', {
  noRecipient: {
    en: 'No committee member has a key yet, so nobody could open the archive. Make a key first.',
    es: 'Ningún miembro del comité tiene clave todavía, así que nadie podría abrir el archivo. Cree antes una clave.',
  },
  badRecipient: {
    en: 'A recipient is not an age public key. One starts with age1.',
    es: 'Un destinatario no es una clave pública de age. Empiezan por age1.',
  },
  insideRelease: {
    en: 'That folder is published, so nothing private is saved in it. Choose a place outside {folder}.',
    es: 'Esa carpeta se publica, así que no se guarda en ella nada privado. Elija un lugar fuera de {folder}.',
  },
  holdsPrivate: {
    en: 'That folder holds {path}, which is private and could go out with what you publish. Choose another folder, or move it first.',
    es: 'Esa carpeta contiene {path}, que es privado y podría salir con lo que publique. Elija otra carpeta, o sáquelo antes de ahí.',
  },
  withinRelease: {
    en: 'That folder is part of a signed release, which any added file would break. Choose another place.',
    es: 'Esa carpeta es parte de una publicación firmada, y cualquier archivo añadido la invalidaría. Elija otro lugar.',
  },
  cannotOpen: {
    en: '{name} was not encrypted to this key, or is damaged. Try another member’s key, or another copy.',
    es: '{name} no se cifró para esta clave, o está dañado. Pruebe con la clave de otro miembro o con otra copia.',
  },
  damaged: {
    en: '{name} is damaged. Try another copy.',
    es: '{name} está dañado. Pruebe con otra copia.',
  },
  otherId: {
    en: 'This key is {owner}’s, and you started this workspace as {id}. Type the workspace’s passphrase to go on in it as {owner}.',
    es: 'Esta clave es de {owner}, y usted creó este espacio de trabajo como {id}. Escriba la frase de paso del espacio de trabajo para continuar en él como {owner}.',
  },
  writing: { en: 'Writing the private archive', es: 'Escribiendo el archivo privado' },
  restoring: { en: 'Restoring the archive', es: 'Restaurando el archivo' },
  notEmpty: {
    en: 'An archive is restored only into a workspace with no cases and no other members. Start a new one.',
    es: 'Un archivo solo se restaura en un espacio de trabajo sin casos ni otros miembros. Cree uno nuevo.',
  },
})
