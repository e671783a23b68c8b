import { definePhrases } from '#core/lib/text/message'

export const glossaryFilePhrases = definePhrases('glossaryFile', {
  empty: { en: 'The file has no names.', es: 'El archivo no contiene nombres.' },
  noNames: {
    en: 'No column is titled “Name”. Give that title to the column of names.',
    es: 'Ninguna columna se titula «Nombre». Ponga ese título a la columna de los nombres.',
  },
  tooMany: {
    en: 'The file has more than {limit, number} names. Check that it is the right one.',
    es: 'El archivo tiene más de {limit, number} nombres. Compruebe que es el correcto.',
  },
  unknownKind: {
    en: '“{found}” is not a kind that Osmark knows, so the name comes in as: {kind}.',
    es: 'Osmark no conoce el tipo «{found}», así que el nombre entra como: {kind}.',
  },
})
