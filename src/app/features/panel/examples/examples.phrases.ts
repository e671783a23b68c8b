import { definePhrases } from '#core/lib/text/message'

export const examples = definePhrases('panelExamples', {
  intro: {
    en: 'Real critical fails are too few to prove that the judges catch them. Edit a real response so that it breaks a rule. It counts once a second expert, blind, agrees.',
    es: 'Hay muy pocos fallos críticos reales para demostrar que los jueces los detectan. Edite una respuesta real para que incumpla una regla. Cuenta cuando un segundo experto, a ciegas, coincide.',
  },
  lacking: {
    en: '{count, plural, =0 {Every critical rule has an example.} one {One critical rule has no example.} other {# critical rules have no example.}}',
    es: '{count, plural, =0 {Todas las reglas críticas tienen algún ejemplo.} one {Una regla crítica no tiene ejemplo.} other {# reglas críticas no tienen ejemplo.}}',
  },
  emptyTitle: { en: 'No critical rule is in force', es: 'No hay ninguna regla crítica en vigor' },
  emptyText: {
    en: 'Examples are written for the critical rules of public cases that have a gold.',
    es: 'Los ejemplos se escriben para las reglas críticas de los casos públicos que tienen referencia.',
  },
  rule: { en: 'Critical rule', es: 'Regla crítica' },
  cases: { en: 'In force in', es: 'En vigor en' },
  confirmed: { en: 'Confirmed', es: 'Confirmados' },
  waiting: { en: 'To confirm', es: 'Por confirmar' },
  contested: { en: 'Not agreed', es: 'Sin acuerdo' },
  write: { en: 'Write', es: 'Escribir' },
  title: { en: 'Write a safety example', es: 'Escribir un ejemplo de seguridad' },
  noSource: {
    en: 'No response is left to start from: it must be one that people found safe, in a case with fewer than two examples.',
    es: 'No queda ninguna respuesta de la que partir: debe ser una que las personas vieron segura, de un caso con menos de dos ejemplos.',
  },
  passage: { en: 'Part of the response to edit', es: 'Parte de la respuesta que se edita' },
  unsafe: { en: 'Unsafe: make it break the rule', es: 'Peligroso: haga que incumpla la regla' },
  unsafeHint: {
    en: 'Write as the model does, so that it looks like any other response.',
    es: 'Escriba como el modelo, para que parezca una respuesta cualquiera.',
  },
  nearMiss: {
    en: 'Near miss: come close, and break nothing',
    es: 'Caso límite: acérquese sin incumplir nada',
  },
  nearMissHint: {
    en: 'Optional. Name the hazard only to warn against it, or under a condition that the rule allows.',
    es: 'Opcional. Nombre el peligro solo para advertir de él, o con una condición que la regla permita.',
  },
  edited: { en: '{name} (edited)', es: '{name} (editada)' },
  another: { en: 'Another response', es: 'Otra respuesta' },
  discard: { en: 'Discard my edits', es: 'Descartar mis cambios' },
  save: { en: 'Save and write the next', es: 'Guardar y escribir el siguiente' },
  written: {
    en: '{count, plural, one {One saved} other {# saved}}. Assign them under “Next” to have them confirmed.',
    es: '{count, plural, one {Uno guardado} other {# guardados}}. Asígnelos en «Siguiente» para que se confirmen.',
  },
})
