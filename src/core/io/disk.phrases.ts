import { definePhrases } from '#core/lib/text/message'

export const diskPhrases = definePhrases('disk', {
  missing: {
    en: '{path} cannot be found. Check the name, and that its drive is connected.',
    es: 'No se encuentra {path}. Compruebe el nombre y que la unidad esté conectada.',
  },
  full: {
    en: 'The disk that holds {path} is full. Free some space and try again.',
    es: 'El disco de {path} está lleno. Libere espacio y vuelva a intentarlo.',
  },
  forbidden: {
    en: '{path} is read-only, or in use by another program. Close that program, or choose another place.',
    es: '{path} es de solo lectura o lo usa otro programa. Cierre ese programa o elija otro lugar.',
  },
  wrongKind: {
    en: '{path} is a file where a folder is needed, or the other way round. Choose another name.',
    es: '{path} es un archivo donde hace falta una carpeta, o al revés. Elija otro nombre.',
  },
  failed: {
    en: '{path} could not be read or written ({code}). Check the drive and try again.',
    es: 'No se pudo leer o escribir {path} ({code}). Compruebe la unidad y vuelva a intentarlo.',
  },
})
