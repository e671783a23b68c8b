import { defineTerms } from '#app/ui/term'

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
      en: 'The acceptance test, written down before it is run: which judges, which responses and which limits. It sets some models aside for tuning the judges, and seals the rest to conclude on. Without one the report is only exploratory.',
      es: 'La prueba de aceptación, escrita antes de hacerla: qué jueces, qué respuestas y qué límites. Aparta unos modelos para ajustar a los jueces y sella los demás para concluir. Sin él, el informe es solo exploratorio.',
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
