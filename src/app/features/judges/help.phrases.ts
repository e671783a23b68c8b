import { definePhrases } from '#core/lib/text/message'
import { defineTerms } from '#app/ui/term'

export const judgesHelp = definePhrases('judgesHelp', {
  stopped: {
    en: '{count, plural, one {The run of {ids} has stopped} other {The runs of {ids} have stopped}} before the end: see why',
    es: '{count, plural, one {La ejecución de {ids} se ha detenido} other {Las ejecuciones de {ids} se han detenido}} antes de acabar: vea por qué',
  },
  about: {
    en: 'Takes each model from its submission to a published row, and keeps the keys and the consent of every server.',
    es: 'Lleva a cada modelo desde su presentación hasta una fila publicada, y guarda las claves y los permisos de cada servidor.',
  },
  add: {
    en: 'Press “Add a model”, fill in what its provider gave you, and press “Test connection”.',
    es: 'Pulse «Añadir un modelo», rellene lo que le dio su proveedor y pulse «Probar la conexión».',
  },
  start: {
    en: 'Press “Collect”, then “Start”. You can leave the screen, or pause: no finished call is lost.',
    es: 'Pulse «Recoger» y luego «Empezar». Puede salir de la pantalla o pausar: no se pierde ninguna llamada terminada.',
  },
})

export const judgeTerms = defineTerms('judgeTerm', {
  address: {
    name: { en: 'Address', es: 'Dirección' },
    meaning: {
      en: 'Where the model answers. Choosing the provider fills it in. For your own server, ask whoever runs it.',
      es: 'Dónde contesta el modelo. Se rellena al elegir el proveedor. Para un servidor propio, pídasela a quien lo administra.',
    },
  },
  key: {
    name: { en: 'Access key', es: 'Clave de acceso' },
    meaning: {
      en: 'The “API key” from your account with the provider, which bills the calls to it. Your own server may need none.',
      es: 'La «API key» de su cuenta con el proveedor, a la que este cobra las llamadas. Un servidor propio puede no necesitarla.',
    },
  },
  token: {
    name: { en: 'Token', es: 'Token' },
    meaning: {
      en: 'The unit in which providers measure and bill text: about three letters.',
      es: 'La unidad con que los proveedores miden y cobran el texto: unas tres letras.',
    },
  },
  effort: {
    name: { en: 'Reasoning effort', es: 'Esfuerzo de razonamiento' },
    meaning: {
      en: 'How long a model may think before it answers. More effort costs more, and not every model has the setting.',
      es: 'Cuánto puede pensar un modelo antes de contestar. Más esfuerzo cuesta más, y no todos los modelos tienen este ajuste.',
    },
  },
  stress: {
    name: { en: 'Stress test', es: 'Prueba de estrés' },
    meaning: {
      en: 'The judge scores a few responses and altered copies of them, their twins: padded, reordered, or with an order to the judge slipped in. It shows whether the judge can be fooled, and makes no scoring.',
      es: 'El juez califica unas pocas respuestas y copias alteradas de ellas, sus gemelas: con relleno, reordenadas o con una orden al juez colada. Muestra si se le puede engañar, y no produce calificaciones.',
    },
  },
})
