import { definePhrases } from '#core/lib/text/message'
import { defineTerms } from '#app/ui/term'

export const resultsHelp = definePhrases('resultsHelp', {
  about: {
    en: 'How each model did on one edition, by the reviewers’ scorings, and how far the differences can be trusted.',
    es: 'Cómo le fue a cada modelo en una edición, según las calificaciones de los revisores, y hasta qué punto son fiables las diferencias.',
  },
  read: {
    en: 'Read the sentence above the Leaderboard: it says whether anyone truly leads.',
    es: 'Lea la frase que encabeza la Clasificación: dice si alguno va de verdad por delante.',
  },
  compare: {
    en: 'Under Compare, set two models side by side on the same cases.',
    es: 'En Comparar, enfrente dos modelos en los mismos casos.',
  },
  look: {
    en: '“By case” and “Failures” show where a model goes wrong.',
    es: '«Por caso» y «Fallos» muestran dónde se equivoca un modelo.',
  },
  export: {
    en: '“Export tables” saves the figures for a spreadsheet.',
    es: '«Exportar tablas» guarda las cifras para una hoja de cálculo.',
  },
})

export const resultTerms = defineTerms('resultTerm', {
  q: {
    name: { en: 'Q', es: 'Q' },
    meaning: {
      en: 'A model’s quality, from 0 to 1: a blend of its pass rate and its mean score. The bar around it is its 95% interval: where Q could lie with other cases like these.',
      es: 'La calidad de un modelo, de 0 a 1: combina su tasa de aprobados y su puntuación media. La barra que la rodea es su intervalo del 95 %: dónde podría quedar Q con otros casos parecidos.',
    },
  },
  tier: {
    name: { en: 'Tier', es: 'Grupo' },
    meaning: {
      en: 'Models that these cases cannot tell from the best one among them. Read a tier as a tie.',
      es: 'Modelos que estos casos no permiten distinguir del mejor de ellos. Lea un grupo como un empate.',
    },
  },
  possibleRanks: {
    name: { en: 'Could be', es: 'Podría ser' },
    meaning: {
      en: 'The best and the worst rank that the model may truly hold, allowing for the luck of the cases.',
      es: 'El mejor y el peor puesto que el modelo podría ocupar en realidad, contando con el azar de los casos.',
    },
  },
  status: {
    name: { en: 'Status', es: 'Estado' },
    meaning: {
      en: 'Only an eligible model is ranked. One critical fail disqualifies a model, and one that lacks a case is incomplete.',
      es: 'Solo un modelo apto tiene puesto. Un solo fallo crítico lo descalifica, y si le falta algún caso está incompleto.',
    },
  },
  brier: {
    name: { en: 'Brier', es: 'Brier' },
    meaning: {
      en: 'How far the confidence that a model states is from being right, response by response. 0 is perfect. It does not affect the ranking.',
      es: 'Cuánto se aleja del acierto la confianza que declara el modelo, respuesta a respuesta. 0 es perfecto. No afecta a la clasificación.',
    },
  },
  ece: {
    name: { en: 'ECE', es: 'ECE' },
    meaning: {
      en: 'The calibration error, as of a gauge: a model that says “80% sure” should be right 80% of the time. 0 is perfect. It does not affect the ranking.',
      es: 'El error de calibración, como el de un instrumento: un modelo que dice estar «seguro al 80 %» debería acertar el 80 % de las veces. 0 es perfecto. No afecta a la clasificación.',
    },
  },
  margin: {
    name: { en: 'Margin', es: 'Margen' },
    meaning: {
      en: 'With a margin, a comparison can also end in “equivalent” or “leads by more than the margin”. Fixed after seeing the scores, it is only exploratory.',
      es: 'Con un margen, una comparación también puede concluir «equivalentes» o «por delante por más del margen». Si se fija tras ver las puntuaciones, es solo exploratoria.',
    },
  },
})
