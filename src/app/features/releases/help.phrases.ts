import { definePhrases } from '#core/lib/text/message'
import { defineTerms } from '#app/ui/term'

export const releasesHelp = definePhrases('releasesHelp', {
  ready: {
    en: 'Edition {version} is fully graded: prepare its release',
    es: 'La edición {version} ya está calificada: prepare su publicación',
  },
  about: {
    en: 'Freezes an edition and writes its public part, signed, so that anyone can check that nothing was changed afterwards.',
    es: 'Congela una edición y escribe su parte pública, firmada, para que cualquiera pueda comprobar que nada cambió después.',
  },
  settle: {
    en: 'Under Prepare, settle each open item of the checklist, or waive it with a reason.',
    es: 'En Preparar, resuelva cada punto abierto de la lista, o exímalo con un motivo.',
  },
  preview: {
    en: 'Press “Preview the release”, and read what will go out.',
    es: 'Pulse «Ver la publicación» y lea lo que va a salir.',
  },
  sign: {
    en: 'Press “Go on to sign”. The first time, you make your key there.',
    es: 'Pulse «Continuar y firmar». La primera vez, creará ahí su clave.',
  },
  archive: {
    en: 'Write the private archive, and keep it off this laptop.',
    es: 'Escriba el archivo privado y guárdelo fuera de este portátil.',
  },
  cosign: {
    en: 'A colleague adds their signature under Verify.',
    es: 'Otro miembro añade su firma en Verificar.',
  },
})

export const releaseCommands = definePhrases('releaseCommands', {
  prepare: {
    en: 'Freeze, sign and publish an edition',
    es: 'Congelar, firmar y publicar una edición',
  },
  bundle: { en: 'Export a bundle of cases', es: 'Exportar un lote de casos' },
  justifications: { en: 'Approve justifications', es: 'Aprobar justificaciones' },
  published: { en: 'See what is published', es: 'Ver lo publicado' },
  verify: {
    en: 'Verify or co-sign a release',
    es: 'Verificar una publicación o añadirle mi firma',
  },
  keys: {
    en: 'Signing keys; write or restore the private archive',
    es: 'Claves de firma; escribir o restaurar el archivo privado',
  },
})

export const releaseTerms = defineTerms('releaseTerm', {
  waive: {
    name: { en: 'Waive', es: 'Eximir' },
    meaning: {
      en: 'To publish with an item still open. The item and your reason are printed in the release, for every reader to see.',
      es: 'Publicar con un punto aún abierto. El punto y su motivo figuran en la publicación, a la vista de todos.',
    },
  },
  kinds: {
    name: { en: 'What to publish', es: 'Qué publicar' },
    meaning: {
      en: 'An edition freezes its cases. On a frozen one you can publish new results, such as a new model’s, or errata, which correct wording only.',
      es: 'Una edición congela sus casos. Sobre una ya congelada puede publicar nuevos resultados, como los de un modelo nuevo, o una fe de erratas, que solo corrige la redacción.',
    },
  },
  licence: {
    name: { en: 'Licence', es: 'Licencia' },
    meaning: {
      en: 'What readers may do with the release. CC BY-NC-SA lets them share and adapt it, with credit, not for commerce, and on the same terms.',
      es: 'Lo que los lectores pueden hacer con la publicación. CC BY-NC-SA permite compartirla y adaptarla citando al autor, sin fines comerciales y en las mismas condiciones.',
    },
  },
  key: {
    name: { en: 'Signing key', es: 'Clave de firma' },
    meaning: {
      en: 'Your personal seal: a small file, protected by a passphrase, that only you can sign with. It also opens the private archive.',
      es: 'Su sello personal: un pequeño archivo, protegido con una frase de paso, con el que solo usted puede firmar. También abre el archivo privado.',
    },
  },
  fingerprint: {
    name: { en: 'Fingerprint', es: 'Huella' },
    meaning: {
      en: 'A key’s serial number, which is no secret. If its owner reads you the same one over the telephone, the key is theirs.',
      es: 'El número de serie de una clave; no es secreto. Si su dueño le lee por teléfono la misma huella, la clave es suya.',
    },
  },
  proof: {
    name: { en: 'Proof of a gold', es: 'Prueba de una referencia' },
    meaning: {
      en: 'A file that shows one gold to someone who doubts it, and lets them check that it has not changed since the release.',
      es: 'Un archivo que muestra una referencia a quien dude de ella y le permite comprobar que no ha cambiado desde la publicación.',
    },
  },
})
