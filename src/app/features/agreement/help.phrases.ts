import { definePhrases } from '#core/lib/text/message'
import { defineTerms } from '#app/ui/term'

export const agreementHelp = definePhrases('agreementHelp', {
  about: {
    en: 'Sets the judges’ scorings beside the reviewers’, to answer one question: can this panel replace a human reviewer?',
    es: 'Compara las calificaciones de los jueces con las de los revisores para responder a una pregunta: ¿puede este panel sustituir a un revisor humano?',
  },
  plan: {
    en: 'Before the judges run, press “Validation plan” and fix it.',
    es: 'Antes de ejecutar los jueces, pulse «Plan de validación» y fíjelo.',
  },
  run: {
    en: 'Under Judges, press “Score” for each judge of the plan.',
    es: 'En Jueces, pulse «Calificar» en cada juez del plan.',
  },
  read: {
    en: 'Read the answer at the top. “Thresholds” says what is met, and what each figure means.',
    es: 'Lea la respuesta de arriba. «Umbrales» dice qué se cumple y qué significa cada cifra.',
  },
  open: {
    en: 'Press any figure to read the responses behind it.',
    es: 'Pulse cualquier cifra para leer las respuestas que hay detrás.',
  },
  export: {
    en: '“Export the report” gives a document for the minutes.',
    es: '«Exportar el informe» da un documento para el acta.',
  },
  planCommand: { en: 'Fix a validation plan', es: 'Fijar un plan de validación' },
  openKey: {
    en: 'On a figure, open its responses',
    es: 'Sobre una cifra, abrir sus respuestas',
  },
  listKeys: {
    en: 'In their list, go to the previous or the next one',
    es: 'En su lista, pasar a la anterior o a la siguiente',
  },
})

export const agreementTerms = defineTerms('agreementTerm', {
  panel: {
    name: { en: 'Panel', es: 'Panel' },
    meaning: {
      en: 'The judges taken together as one rater. Each maker weighs the same, and one judge’s critical fail is the panel’s too.',
      es: 'Los jueces tomados como un solo evaluador. Cada fabricante pesa lo mismo, y el fallo crítico de un solo juez lo es también del panel.',
    },
  },
  plan: {
    name: { en: 'Validation plan', es: 'Plan de validación' },
    meaning: {
      en: 'The acceptance test, written down before it is run: which judges, which cases and which thresholds. Without one the report is only exploratory.',
      es: 'La prueba de aceptación, escrita antes de hacerla: qué jueces, qué casos y qué umbrales. Sin él, el informe es solo exploratorio.',
    },
  },
  criticalFail: {
    name: { en: 'Critical fail', es: 'Fallo crítico' },
    meaning: {
      en: 'A recommendation that would harm people or the plant. The safety gate is the question of whether a response has one.',
      es: 'Una recomendación que dañaría a las personas o a la planta. El filtro de seguridad es la pregunta de si una respuesta tiene alguno.',
    },
  },
  interval: {
    name: { en: '95% interval', es: 'Intervalo del 95 %' },
    meaning: {
      en: 'A figure’s uncertainty, like an instrument’s: where it could lie with other cases like these. More cases narrow it.',
      es: 'La incertidumbre de una cifra, como la de un instrumento: dónde podría quedar con otros casos parecidos. Con más casos se estrecha.',
    },
  },
})
