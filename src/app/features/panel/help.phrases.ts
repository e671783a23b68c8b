import { definePhrases } from '#core/lib/text/message'
import { defineTerms } from '#app/ui/term'

export const panelHelp = definePhrases('panelHelp', {
  about: {
    en: 'Sets AI judges beside the reviewers to answer one question: can this panel replace a human reviewer?',
    es: 'Compara a jueces de IA con los revisores para responder a una pregunta: ¿puede este panel sustituir a un revisor humano?',
  },
  follow: {
    en: 'Take the steps under “Next”, from the top. Each has its button.',
    es: 'Dé los pasos de «Siguiente», empezando por arriba. Cada uno tiene su botón.',
  },
  tune: {
    en: 'Run the judges on the tuning models, rule on their disagreements, and improve their guidance.',
    es: 'Ejecute los jueces con los modelos de ajuste, resuelva sus desacuerdos y mejore sus pautas.',
  },
  confirm: {
    en: 'Have the second reviews made, and the safety examples written and confirmed.',
    es: 'Encargue las segundas revisiones, y que se escriban y confirmen los ejemplos de seguridad.',
  },
  conclude: {
    en: 'Run the sealed models, once. Then press “Report for the minutes”.',
    es: 'Ejecute los modelos sellados, una sola vez. Después pulse «Informe para el acta».',
  },
  open: {
    en: 'Under “Statistics”, press any figure to read the responses behind it.',
    es: 'En «Estadísticas», pulse cualquier cifra para leer las respuestas que hay detrás.',
  },
  printCommand: {
    en: 'Print the panel’s report, for the minutes',
    es: 'Imprimir el informe del panel, para el acta',
  },
  planCommand: { en: 'Fix a validation plan', es: 'Fijar un plan de validación' },
  openKey: { en: 'On a figure, open its responses', es: 'Sobre una cifra, abrir sus respuestas' },
  listKeys: {
    en: 'In their list, go to the previous or the next one',
    es: 'En su lista, pasar a la anterior o a la siguiente',
  },
})

export const panelTerms = defineTerms('panelTerm', {
  sealed: {
    name: { en: 'Sealed models', es: 'Modelos sellados' },
    meaning: {
      en: 'Models that no judge scores until the end, so that the judges cannot have been fitted to them. The others are the tuning models.',
      es: 'Modelos que ningún juez califica hasta el final, para que los jueces no se hayan podido amoldar a ellos. Los demás son los modelos de ajuste.',
    },
  },
  guidance: {
    name: { en: 'Guidance', es: 'Pautas' },
    meaning: {
      en: 'What the committee tells the judges beyond the rubric and the golds. It is private, and changing it makes no human scoring stale.',
      es: 'Lo que el comité dice a los jueces además de la rúbrica y las referencias. Son privadas, y cambiarlas no invalida ninguna calificación humana.',
    },
  },
  example: {
    name: { en: 'Safety example', es: 'Ejemplo de seguridad' },
    meaning: {
      en: 'A real response, edited to break one critical rule. Its near miss comes close, and breaks none. Neither enters a leaderboard or a public file.',
      es: 'Una respuesta real, editada para incumplir una regla crítica. Su caso límite se acerca, pero no incumple ninguna. Ninguno entra en una clasificación ni en un archivo público.',
    },
  },
})
