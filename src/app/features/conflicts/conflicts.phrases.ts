import { definePhrases } from '#core/lib/text/message'

export const conflicts = definePhrases('conflicts', {
  name: { en: 'Conflicts', es: 'Conflictos' },
  about: {
    en: 'What two laptops changed differently before they synced. Osmark joins what it safely can, and lists here what a person must choose.',
    es: 'Lo que dos portátiles cambiaron de forma distinta antes de sincronizarse. Osmark une lo que puede sin riesgo y muestra aquí lo que debe elegir una persona.',
  },
  meanwhile: {
    en: 'These were changed differently on two laptops. Until you choose, what depends on them goes into no bundle, release, packet or model call.',
    es: 'Esto se cambió de forma distinta en dos portátiles. Hasta que usted elija, lo que dependa de ello no sale en lotes, publicaciones, paquetes ni llamadas a modelos.',
  },
  stepChoose: {
    en: 'Compare the versions and keep one. The other stays in the workspace’s history.',
    es: 'Compare las versiones y conserve una. La otra queda en el historial del espacio de trabajo.',
  },
  waiting: {
    en: '{count, plural, one {One change made on two laptops needs} other {# changes made on two laptops need}} your choice',
    es: '{count, plural, one {Un cambio hecho en dos portátiles espera} other {# cambios hechos en dos portátiles esperan}} su decisión',
  },
  noneTitle: { en: 'No conflicts', es: 'No hay conflictos' },
  none: {
    en: 'If two laptops change the same thing in ways that cannot be joined, you choose here.',
    es: 'Si dos portátiles cambian lo mismo de formas que no se pueden unir, usted elige aquí.',
  },
  differs: { en: 'What differs', es: 'Qué cambia' },
  whole: { en: 'Content', es: 'Contenido' },
  keep: { en: 'Keep this one', es: 'Conservar esta' },
  keepOf: { en: 'Keep this one: {side}', es: 'Conservar esta: {side}' },
  kept: { en: 'Conflict settled.', es: 'Conflicto resuelto.' },
  editedBy: { en: 'Edited by {sides}.', es: 'Lo editaron {sides}.' },
  compare: { en: 'Compare and choose', es: 'Comparar y elegir' },
  blind: {
    en: 'You have a response to score in this case. Finish it first, or ask another committee member to choose.',
    es: 'Tiene una respuesta por calificar en este caso. Termínela antes, o pida a otro miembro del comité que elija.',
  },
  twoPeople: {
    en: 'If these are two different people, keep one and add the other again under Team, with another id.',
    es: 'Si son dos personas distintas, conserve una y vuelva a añadir a la otra en Equipo, con otro identificador.',
  },
  yes: { en: 'Yes', es: 'Sí' },
  no: { en: 'No', es: 'No' },
})

/** By the stored name of the kind. */
export const titles = definePhrases('conflictTitle', {
  pack: { en: 'The rubric', es: 'La rúbrica' },
  edition: { en: 'The rubric of {name}', es: 'La rúbrica de {name}' },
  case: { en: 'Case {name}', es: 'Caso {name}' },
  response: { en: 'A response to {name}', es: 'Una respuesta a {name}' },
  member: { en: 'Member {name}', es: 'Miembro {name}' },
  link: { en: 'The invitation to {name}', es: 'La invitación de {name}' },
  'gold-review': { en: 'Who reviews {name}', es: 'Quién revisa {name}' },
  subject: { en: 'Model {name}', es: 'Modelo {name}' },
  judge: { en: 'Judge {name}', es: 'Juez {name}' },
  attachment: { en: 'The file {name}', es: 'El archivo {name}' },
  other: { en: 'A note or a setting', es: 'Una nota o un ajuste' },
})

/** By the stored name of the field, where no other screen has a label for it. */
export const fieldNames = definePhrases('conflictField', {
  name: { en: 'Name', es: 'Nombre' },
  text: { en: 'Text', es: 'Texto' },
  version: { en: 'Version', es: 'Versión' },
  member: { en: 'Member', es: 'Miembro' },
  provider: { en: 'Provider', es: 'Proveedor' },
  model: { en: 'Model', es: 'Modelo' },
  base_url: { en: 'Server address', es: 'Dirección del servidor' },
  confidence: { en: 'Confidence', es: 'Confianza' },
  invitedAt: { en: 'Invited on', es: 'Fecha de la invitación' },
  answered: { en: 'Their card has arrived', es: 'Ha llegado su tarjeta' },
  confirmed: { en: 'Confirmed', es: 'Confirmada' },
})
