import { definePhrases } from '#core/lib/text/message'

export const schemaPhrases = definePhrases('schema', {
  required: { en: 'This field is missing. Add it.', es: 'Falta este campo. Añádalo.' },
  empty: { en: 'This is empty. Fill it in.', es: 'Está vacío. Rellénelo.' },
  unknownField: {
    en: 'This field is not known. Check its spelling, or remove it.',
    es: 'Este campo no se conoce. Revise cómo está escrito o quítelo.',
  },
  twice: {
    en: 'The field “{field}” is given twice, with different values. Keep one.',
    es: 'El campo «{field}» aparece dos veces, con valores distintos. Deje uno.',
  },
  ambiguousDate: {
    en: 'In {found}, the day and the month could change places. Write year-month-day, like 2026-05-13.',
    es: 'En {found}, el día y el mes podrían intercambiarse. Escriba año-mes-día, como 2026-05-13.',
  },
  ambiguousNumber: {
    en: 'In {found}, the mark could be for thousands or for decimals. Write a whole number, or at most two decimals.',
    es: 'En {found}, el separador podría ser de miles o de decimales. Escriba un número entero, o dos decimales como máximo.',
  },
  newer: {
    en: 'A newer Osmark wrote this file. Update Osmark to read it.',
    es: 'Este archivo lo escribió un Osmark más reciente. Actualice Osmark para leerlo.',
  },
  repeated: {
    en: 'This field is given twice. Keep one.',
    es: 'Este campo aparece dos veces. Deje uno.',
  },
  severalBlocks: {
    en: 'The file holds {count, number} blocks of code, and any could be the one meant. Keep one.',
    es: 'El archivo contiene {count, number} bloques de código, y cualquiera podría ser el bueno. Deje uno.',
  },
  type: {
    en: 'Found {found}; write {type, select, string {text} integer {a whole number} number {a number} boolean {true or false} array {a list} other {a group of fields}} here.',
    es: 'Se encontró {found}; escriba aquí {type, select, string {un texto} integer {un número entero} number {un número} boolean {true o false} array {una lista} other {un grupo de campos}}.',
  },
  oneOf: {
    en: 'Found {found}; use one of: {allowed}.',
    es: 'Se encontró {found}; use uno de estos valores: {allowed}.',
  },
  minimum: {
    en: 'Found {found}; the least allowed is {limit}.',
    es: 'Se encontró {found}; el mínimo es {limit}.',
  },
  maximum: {
    en: 'Found {found}; the most allowed is {limit}.',
    es: 'Se encontró {found}; el máximo es {limit}.',
  },
  tooFew: {
    en: 'Add at least {limit, plural, one {one entry} other {# entries}}.',
    es: 'Añada al menos {limit, plural, one {un elemento} other {# elementos}}.',
  },
  tooMany: { en: 'Keep at most {limit} entries.', es: 'Deje como máximo {limit} elementos.' },
  tooShort: {
    en: 'Write at least {limit} characters.',
    es: 'Escriba al menos {limit} caracteres.',
  },
  form: {
    en: 'Found {found}; write it like {example}.',
    es: 'Se encontró {found}; escríbalo como {example}.',
  },
  invalid: {
    en: 'The value {found} is not allowed here.',
    es: 'El valor {found} no se admite aquí.',
  },
})
