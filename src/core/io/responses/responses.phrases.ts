import { definePhrases } from '#core/lib/text/message'

export const responseFields = definePhrases('responseField', {
  case_id: { en: 'Case', es: 'Caso' },
  subject_id: { en: 'Model', es: 'Modelo' },
  subject_version: { en: 'Model’s version', es: 'Versión del modelo' },
  provider: { en: 'Model’s maker', es: 'Fabricante del modelo' },
  served_model: { en: 'Model as its server named it', es: 'Modelo según su servidor' },
  run_id: { en: 'Run', es: 'Ejecución' },
  timestamp_utc: { en: 'Date', es: 'Fecha' },
  benchmark_version: { en: 'Edition', es: 'Edición' },
  track: { en: 'Track (classic or reasoning)', es: 'Modalidad (classic o reasoning)' },
  confidence: { en: 'Confidence', es: 'Confianza' },
  reply: { en: 'The model’s whole reply', es: 'La respuesta completa del modelo' },
})

export const responsePhrases = definePhrases('responses', {
  row: { en: 'row {row}', es: 'fila {row}' },
  entry: { en: 'entry {entry}', es: 'entrada {entry}' },
  inColumn: { en: '{place}, column “{column}”', es: '{place}, columna «{column}»' },
  inField: { en: '{place}, {field}', es: '{place}, {field}' },
  within: { en: 'In {path}: {why}', es: 'En {path}: {why}' },
  reading: { en: 'Reading the responses', es: 'Leyendo las respuestas' },
  noRows: {
    en: 'The file has no responses. It needs a row of column titles, and a row for each response.',
    es: 'El archivo no tiene respuestas. Necesita una fila con los títulos de las columnas, y una fila por respuesta.',
  },
  notAnObject: {
    en: 'This is not a response. Each one must be an object, between curly brackets.',
    es: 'Esto no es una respuesta. Cada una debe ser un objeto, entre llaves.',
  },
  notLines: {
    en: 'Too many lines cannot be read. A JSONL file has one whole response on each line.',
    es: 'Hay demasiadas líneas que no se pueden leer. Un archivo JSONL tiene una respuesta entera en cada línea.',
  },
  tooManyRows: {
    en: 'The file has more than {limit, number} rows of responses. Split it, and import each part.',
    es: 'El archivo tiene más de {limit, number} filas de respuestas. Divídalo e importe cada parte.',
  },
  tooManyColumns: {
    en: 'The table has more than {limit, number} columns. Delete those that are not needed.',
    es: 'La tabla tiene más de {limit, number} columnas. Borre las que no hagan falta.',
  },
  noSubject: {
    en: 'Say which model answered: choose its column, or name it for the whole file.',
    es: 'Indique qué modelo respondió: elija su columna, o escríbalo para todo el archivo.',
  },
  noDate: {
    en: 'Say when the model answered: choose the date’s column, or give one date for the whole file.',
    es: 'Indique cuándo respondió el modelo: elija la columna de la fecha, o dé una fecha para todo el archivo.',
  },
  noColumn: {
    en: 'Choose the column that holds “{field}”.',
    es: 'Elija la columna que contiene «{field}».',
  },
  twoColumns: {
    en: 'Only one column can hold “{field}”.',
    es: 'Solo una columna puede contener «{field}».',
  },
  noCase: {
    en: 'There is no case {id}. Correct the id, or import that case first.',
    es: 'No existe el caso {id}. Corrija el identificador, o importe antes ese caso.',
  },
  noCaseIn: {
    en: 'There is no case {id} in edition {version}. Correct the id or the edition.',
    es: 'No existe el caso {id} en la edición {version}. Corrija el identificador o la edición.',
  },
  severalEditions: {
    en: '{id} is in several editions ({versions}). Say which one was answered.',
    es: '{id} está en varias ediciones ({versions}). Indique cuál se respondió.',
  },
  twinCases: {
    en: 'Two cases have the id {id}. Renumber one of them first.',
    es: 'Hay dos casos con el identificador {id}. Cambie antes el número de uno.',
  },
  otherCase: {
    en: 'The row is for {id}, but its reply says {other}. Check that the rows have not slipped.',
    es: 'La fila es de {id}, pero su respuesta dice {other}. Compruebe que las filas no se han desplazado.',
  },
  severalVersions: {
    en: '{subject} has several versions ({versions}). Say which one answered.',
    es: '{subject} tiene varias versiones ({versions}). Indique cuál respondió.',
  },
  notADate: {
    en: '“{found}” is not a date. Write it as 2026-05-13.',
    es: '«{found}» no es una fecha. Escríbala como 2026-05-13.',
  },
  ambiguousDate: {
    en: 'In “{found}”, the day and the month could change places. Write year-month-day, or give one date for the whole file.',
    es: 'En «{found}», el día y el mes podrían intercambiarse. Escriba año-mes-día, o dé una fecha para todo el archivo.',
  },
  ambiguousConfidence: {
    en: '{found} could be a share or a percentage. Write it from 0 to 100, or say that this file’s confidence runs from 0 to 1.',
    es: '{found} podría ser una proporción o un porcentaje. Escríbalo de 0 a 100, o indique que la confianza de este archivo va de 0 a 1.',
  },
  notAConfidence: {
    en: '“{found}” is not a confidence. Write a whole number from 0 to 100.',
    es: '«{found}» no es una confianza. Escriba un número entero de 0 a 100.',
  },
  notAShare: {
    en: '“{found}” is not a number from 0 to 1 with two decimals at most.',
    es: '«{found}» no es un número de 0 a 1 con dos decimales como mucho.',
  },
  notAReply: {
    en: 'The reply is not in the form that the prompt asks for. Copy its parts into a column each.',
    es: 'La respuesta no tiene la forma que se pidió al modelo. Copie cada parte en su propia columna.',
  },
  replyCut: {
    en: 'The reply is cut short. A cell in Excel holds 32,767 characters at most.',
    es: 'La respuesta está cortada. En una celda de Excel caben 32.767 caracteres como mucho.',
  },
  twoAnswers: {
    en: 'The reply answers twice, and differently. Keep one answer.',
    es: 'La respuesta contesta dos veces, y de forma distinta. Deje solo una.',
  },
  notAList: {
    en: 'This starts like a list in brackets, but cannot be read as one. Write one entry on each line.',
    es: 'Empieza como una lista entre corchetes, pero no se puede leer así. Escriba una entrada en cada línea.',
  },
  notGroups: {
    en: 'Its parts cannot be told apart. Write one entry on each line with | between its parts, or give each part a column.',
    es: 'No se distinguen sus partes. Escriba una entrada en cada línea con | entre sus partes, o dé una columna a cada parte.',
  },
  twoRows: {
    en: 'There is another answer for the same case, model and run in {other}. Give each its own run, or delete one.',
    es: 'Hay otra respuesta del mismo caso, modelo y ejecución en la {other}. Dé a cada una su ejecución, o borre una.',
  },
  differs: {
    en: 'This case already has a different response from {run}, which is kept. If this is a new run, give it another number.',
    es: 'Este caso ya tiene otra respuesta de {run}, que se conserva. Si esta es una ejecución nueva, dele otro número.',
  },
  unregistered: {
    en: 'The maker of {names} is not known. Name it, so that it is hidden from reviewers and a judge’s favouritism can be measured.',
    es: 'No se conoce el fabricante de {names}. Indíquelo, para ocultarlo a los revisores y poder medir el favoritismo de un juez.',
  },
  otherPrompt: {
    en: 'The log shows another prompt than the edition’s, or another text of the case, so these responses will not be ranked: {names}.',
    es: 'El registro muestra un enunciado distinto del de la edición, u otro texto del caso, así que estas respuestas no entrarán en la clasificación: {names}.',
  },
  columnsLeftOut: {
    en: 'These columns are not imported: {names}.',
    es: 'Estas columnas no se importan: {names}.',
  },
  fieldsLeftOut: {
    en: 'The rubric has no place for these parts of the replies, so they are not imported: {names}.',
    es: 'La rúbrica no tiene sitio para estas partes de las respuestas, así que no se importan: {names}.',
  },
})

export const logPhrases = definePhrases('responses.log', {
  sample: { en: 'sample {id}, epoch {epoch}', es: 'muestra {id}, repetición {epoch}' },
  noSamples: {
    en: 'This log of Inspect has no samples. Run it again without --no-log-samples, and let it finish.',
    es: 'Este registro de Inspect no tiene muestras. Ejecútelo de nuevo sin --no-log-samples y deje que termine.',
  },
  failed: {
    en: 'The call got no answer, so this case must be run again ({detail}).',
    es: 'La llamada no obtuvo contestación, así que hay que repetir este caso ({detail}).',
  },
  cut: {
    en: 'The reply was cut at the tool’s limit on tokens. Run this case again with a higher one.',
    es: 'La contestación se cortó en el límite de tokens de la herramienta. Repita este caso con uno mayor.',
  },
})

export const responseCommand = definePhrases('responsesCommand', {
  progress: {
    en: 'Reading {done, number} of {total, number} rows',
    es: 'Leyendo {done, number} de {total, number} filas',
  },
  tally: {
    en: 'New: {added, number}. Already there: {same, number}. With errors: {leftOut, number}.',
    es: 'Nuevas: {added, number}. Ya presentes: {same, number}. Con errores: {leftOut, number}.',
  },
  noSuchSheet: {
    en: 'There is no sheet “{name}” with rows. The sheets are: {names}.',
    es: 'No hay ninguna hoja «{name}» con filas. Las hojas son: {names}.',
  },
  otherSheets: {
    en: 'Only the sheet “{name}” is read. Choose another of {names} with --sheet.',
    es: 'Solo se lee la hoja «{name}». Elija otra de {names} con --sheet.',
  },
  noSuchColumn: {
    en: 'There is no column “{name}”. The columns are: {names}.',
    es: 'No hay ninguna columna «{name}». Las columnas son: {names}.',
  },
  noSuchField: {
    en: 'There is no field “{name}”. The fields are: {names}.',
    es: 'No hay ningún campo «{name}». Los campos son: {names}.',
  },
  nothingWritten: {
    en: 'Nothing was written. Mend the errors, correct the mapping with --column, --subject, --date or --confidence-as-share, or take the other rows with --skip-invalid.',
    es: 'No se ha escrito nada. Corrija los errores, ajuste las columnas con --column, --subject, --date o --confidence-as-share, o tome las demás filas con --skip-invalid.',
  },
})
