import { definePhrases } from '#core/lib/text/message'

export const anonymizePhrases = definePhrases('anonymize', {
  textChanged: {
    en: 'The text has changed since it was checked. Try again.',
    es: 'El texto ha cambiado desde que se revisó. Inténtelo de nuevo.',
  },
  termTooShort: {
    en: '“{name}” is too short to look for. Write at least two letters or digits.',
    es: '«{name}» es demasiado corto para buscarlo. Escriba al menos dos letras o cifras.',
  },
  termTaken: {
    en: '“{name}” is already in the glossary, under {term}.',
    es: '«{name}» ya está en el glosario, en {term}.',
  },
  notText: {
    en: 'This is not a text file, so it was not checked. Save it as plain text, or start a case from it in the app.',
    es: 'No es un archivo de texto, así que no se ha revisado. Guárdelo como texto, o cree un caso a partir de él en la aplicación.',
  },
  found: {
    en: '{count, plural, =0 {No identifier} one {# identifier} other {# identifiers}} found.',
    es: '{count, plural, =0 {No se ha encontrado ningún identificador} one {Se ha encontrado # identificador} other {Se han encontrado # identificadores}}.',
  },
  doubtful: {
    en: '{count, plural, =0 {No word} one {# word} other {# words}} to look at.',
    es: '{count, plural, =0 {Ninguna palabra} one {# palabra} other {# palabras}} que revisar.',
  },
  reasonNeeded: {
    en: 'Say why this text can stay.',
    es: 'Indique por qué puede quedarse este texto.',
  },
})

export const kindPhrases = definePhrases('identifier', {
  plant: { en: 'Plant', es: 'Planta' },
  place: { en: 'Place', es: 'Lugar' },
  organisation: { en: 'Organisation', es: 'Entidad' },
  person: { en: 'Person', es: 'Persona' },
  date: { en: 'Date', es: 'Fecha' },
  product: { en: 'Commercial product', es: 'Producto comercial' },
  contact: { en: 'Contact details', es: 'Datos de contacto' },
  asset: { en: 'Serial number or coordinates', es: 'Número de serie o coordenadas' },
})
