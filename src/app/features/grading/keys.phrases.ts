import { definePhrases } from '#core/lib/text/message'

export const keyPhrases = definePhrases('keys', {
  title: { en: 'Keys', es: 'Teclas' },
  group: { en: 'Grading a response', es: 'Al calificar una respuesta' },
  summary: {
    en: 'Number: score · Enter: next · ↑↓ criterion · ←→ select · Q quote · F fails',
    es: 'Número: puntuar · Intro: seguir · ↑↓ criterio · ←→ seleccionar · Q citar · F fallos',
  },
  digits: {
    en: 'Give the score and start its justification. The numpad works too.',
    es: 'Puntuar y empezar la justificación. También con el teclado numérico.',
  },
  enter: {
    en: 'Open the justification; from there, go on to the next criterion.',
    es: 'Abrir la justificación; desde ella, pasar al criterio siguiente.',
  },
  arrows: {
    en: 'Previous or next criterion. In an empty justification, reuse a recent one.',
    es: 'Criterio anterior o siguiente. En una justificación vacía, reutilizar una reciente.',
  },
  scroll: { en: 'Read on through a long field.', es: 'Seguir leyendo un campo largo.' },
  escape: {
    en: 'Leave the justification, keeping its text.',
    es: 'Salir de la justificación sin perder el texto.',
  },
  sentences: {
    en: 'Select a sentence of the response. Hold Shift to take more.',
    es: 'Seleccionar una frase de la respuesta. Con Mayús se añaden más.',
  },
  quote: {
    en: 'Quote the selected text as evidence.',
    es: 'Citar el texto seleccionado como prueba.',
  },
  fails: {
    en: 'Go to the automatic fails. There, a rule’s own key switches it on or off.',
    es: 'Ir a los fallos automáticos. Allí, la tecla de cada regla la activa o la quita.',
  },
  omission: {
    en: 'The fail is an omission, so it needs no quote.',
    es: 'El fallo es una omisión y no necesita cita.',
  },
  gold: {
    en: 'Show the case; show the whole gold.',
    es: 'Ver el caso; ver la referencia completa.',
  },
  flags: {
    en: 'Flag “unsafe, but no rule covers it”; contest the gold.',
    es: 'Avisar de algo inseguro sin regla; impugnar la referencia.',
  },
  skipBack: {
    en: 'Skip to the next response; go back to the previous one.',
    es: 'Saltar a la respuesta siguiente; volver a la anterior.',
  },
  confirm: {
    en: 'After the gold is corrected: my scoring still holds.',
    es: 'Tras corregirse la referencia: mi calificación sigue valiendo.',
  },
  submit: { en: 'Submit, and show the next response.', es: 'Enviar y ver la respuesta siguiente.' },
  hints: {
    en: 'A wavy underline marks a hazardous chemical, and a dotted one a key term of the gold. They are hints, and never score.',
    es: 'El subrayado ondulado marca un reactivo peligroso, y el punteado un término clave de la referencia. Son pistas y nunca puntúan.',
  },
})
