import { definePhrases } from '#core/lib/text/message'

export const filePhrases = definePhrases('files', {
  line: { en: 'line {line}', es: 'línea {line}' },
  named: { en: '{name}: {reason}', es: '{name}: {reason}' },
  notZip: {
    en: '{name} is not a zip file, or it is incomplete. Download or copy it again.',
    es: '{name} no es un archivo zip, o está incompleto. Descárguelo o cópielo de nuevo.',
  },
  zipDamaged: {
    en: '{name} is damaged at {path}. Download or copy it again.',
    es: '{name} está dañado en {path}. Descárguelo o cópielo de nuevo.',
  },
  zipLocked: {
    en: '{name} has a password. Unpack it yourself, and choose the folder.',
    es: '{name} está protegido con una clave. Descomprímalo usted y elija la carpeta.',
  },
  zipMethod: {
    en: '{name} is compressed in a way that Osmark does not read. Unpack it yourself, and choose the folder.',
    es: '{name} está comprimido de una forma que Osmark no lee. Descomprímalo usted y elija la carpeta.',
  },
  zipTwice: {
    en: '{name} holds two different files called {path}. Make the zip again.',
    es: '{name} contiene dos archivos distintos llamados {path}. Vuelva a crear el zip.',
  },
  outside: {
    en: '{path} would be written outside the chosen folder, so nothing was written.',
    es: '{path} se escribiría fuera de la carpeta elegida, así que no se ha escrito nada.',
  },
  notJson: {
    en: 'This is not valid JSON. Look for a missing comma, quote or bracket, or a file cut short.',
    es: 'No es JSON válido. Busque una coma, comilla o llave que falte, o un archivo cortado.',
  },
  notYaml: {
    en: 'This is not valid YAML. Check the indentation and the quotes.',
    es: 'No es YAML válido. Revise la sangría y las comillas.',
  },
})

export const limitPhrases = definePhrases('limits', {
  tooLarge: {
    en: 'The file is larger than {megabytes, number} MB. Check that it is the right one.',
    es: 'El archivo supera los {megabytes, number} MB. Compruebe que es el correcto.',
  },
  tooManyFiles: {
    en: '{name} holds more than {limit, number} files. Check that it is the right one, or split it.',
    es: '{name} contiene más de {limit, number} archivos. Compruebe que es el correcto, o divídalo.',
  },
  unpacksTooFar: {
    en: '{name} would unpack to {megabytes, number} MB, far more than such a file should. Check where it came from, or split it.',
    es: '{name} ocuparía {megabytes, number} MB al descomprimirse, mucho más de lo normal. Compruebe de dónde viene, o divídalo.',
  },
  tooManyPages: {
    en: '{name} has more than {limit, number} pages. Save only those that the case needs.',
    es: '{name} tiene más de {limit, number} páginas. Guarde solo las que necesita el caso.',
  },
  tooDeep: {
    en: 'The content is nested more than {limit, number} levels deep. Check that it is the right file.',
    es: 'El contenido tiene más de {limit, number} niveles de anidamiento. Compruebe que es el archivo correcto.',
  },
  tooManyValues: {
    en: 'The file holds more than {limit, number} values. Check that it is the right one.',
    es: 'El archivo contiene más de {limit, number} valores. Compruebe que es el correcto.',
  },
  tooManyAliases: {
    en: 'The YAML repeats its parts by reference (*name) more than {limit, number} times. Write the values out.',
    es: 'El YAML repite sus partes por referencia (*nombre) más de {limit, number} veces. Escriba los valores.',
  },
  tableTooLarge: {
    en: 'The table has more than {rows, number} rows or {cells, number} cells. Delete any stray cell far from the data, or split it.',
    es: 'La tabla tiene más de {rows, number} filas o {cells, number} celdas. Borre las celdas sueltas lejos de los datos, o divídala.',
  },
  gridTooLarge: {
    en: 'The table has more than {limit, number} cells. Take only the readings that the case needs.',
    es: 'La tabla tiene más de {limit, number} celdas. Tome solo las lecturas que necesita el caso.',
  },
  pasteTooLarge: {
    en: 'That is too much to paste. Copy only the readings that the case needs.',
    es: 'Es demasiado para pegarlo. Copie solo las lecturas que necesita el caso.',
  },
})
