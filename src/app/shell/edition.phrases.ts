import { definePhrases } from '#core/lib/text/message'

export const editionPhrases = definePhrases('edition', {
  name: { en: 'Edition', es: 'Edición' },
  start: { en: 'New edition', es: 'Nueva edición' },
  startOption: { en: 'New…', es: 'Nueva…' },
  startText: {
    en: 'It starts with no cases, and with the latest edition’s rubric, which you can then change. To bring along the cases of a frozen edition, start it from that edition’s card under Publish.',
    es: 'Empieza sin casos y con la rúbrica de la última edición, que después podrá cambiar. Para llevarse los casos de una edición congelada, iníciela desde la ficha de esa edición en Publicar.',
  },
  version: { en: 'Version', es: 'Versión' },
  confirm: { en: 'Start it', es: 'Iniciarla' },
  waiting: {
    en: '{count, plural, one {One thing waits} other {# things wait}} for you in {version}.',
    es: '{count, plural, one {Tiene una tarea pendiente} other {Tiene # tareas pendientes}} en {version}.',
  },
  goTo: { en: 'Go to {version}', es: 'Ir a {version}' },
})
