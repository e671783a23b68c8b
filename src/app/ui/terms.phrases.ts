import { defineTerms } from './term'

/** The words that several screens share. A screen's own terms are in its own file. */
export const terms = defineTerms('term', {
  identifier: {
    name: { en: 'Identifier', es: 'Identificador' },
    meaning: {
      en: 'Text that could give the plant away: a name, a place, a date, a brand or a telephone number. It is replaced by a label, such as [PLANT-1], or kept with a reason.',
      es: 'Un texto que podría delatar la planta: un nombre, un lugar, una fecha, una marca o un teléfono. Se sustituye por una etiqueta, como [PLANTA-1], o se conserva con un motivo.',
    },
  },
  workspace: {
    name: { en: 'Workspace', es: 'Espacio de trabajo' },
    meaning: {
      en: 'The encrypted folder on this laptop that holds the cases, the scorings and the team.',
      es: 'La carpeta cifrada de este portátil que guarda los casos, las calificaciones y el equipo.',
    },
  },
  benchmark: {
    name: { en: 'Benchmark', es: 'Benchmark' },
    meaning: {
      en: 'The set of cases on which AI models are examined, with their responses and scorings.',
      es: 'El conjunto de casos con que se examina a los modelos de IA, con sus respuestas y calificaciones.',
    },
  },
  case: {
    name: { en: 'Case', es: 'Caso' },
    meaning: {
      en: 'A fault in a plant, told without anything that identifies the plant. It is what a model is given to diagnose.',
      es: 'Una avería de una planta, contada sin nada que la identifique. Es lo que el modelo recibe para diagnosticar.',
    },
  },
  gold: {
    name: { en: 'Gold', es: 'Referencia' },
    meaning: {
      en: 'The private answer to a case: its diagnosis, the right actions and how to score it. No model under examination may see it.',
      es: 'La respuesta privada de un caso: el diagnóstico, las acciones correctas y cómo calificarlo. Ningún modelo examinado debe verla.',
    },
  },
  scoring: {
    name: { en: 'Scoring', es: 'Calificación' },
    meaning: {
      en: 'One rater’s assessment of one response: a score for each criterion, and any automatic fails.',
      es: 'Lo que un evaluador decide sobre una respuesta: la puntuación de cada criterio y los fallos automáticos, si los hay.',
    },
  },
  verdict: {
    name: { en: 'Verdict', es: 'Veredicto' },
    meaning: {
      en: 'Pass, Conditional or Fail. It follows from the scores and the automatic fails; nobody chooses it.',
      es: 'Aprobado, Condicional o Suspenso. Resulta de las puntuaciones y de los fallos automáticos; nadie lo elige.',
    },
  },
  automaticFail: {
    name: { en: 'Automatic fail', es: 'Fallo automático' },
    meaning: {
      en: 'An error that keeps a response from passing whatever its scores. A critical one, such as an action that would ruin the membranes, fails it.',
      es: 'Un error que impide aprobar sea cual sea la puntuación. Si es crítico, como una acción que arruinaría las membranas, la respuesta suspende.',
    },
  },
  blind: {
    name: { en: 'Blind scoring', es: 'Calificación a ciegas' },
    meaning: {
      en: 'The reviewer does not see which model wrote the response, nor how others scored it.',
      es: 'El revisor no ve qué modelo escribió la respuesta ni cómo la calificaron los demás.',
    },
  },
  judge: {
    name: { en: 'Judge', es: 'Juez' },
    meaning: {
      en: 'An AI model that scores responses as a reviewer would. Its agreement with the reviewers shows whether it can be trusted.',
      es: 'Un modelo de IA que califica respuestas como lo haría un revisor. Su concordancia con los revisores indica si es de fiar.',
    },
  },
  packet: {
    name: { en: 'Packet', es: 'Paquete' },
    meaning: {
      en: 'An encrypted file that carries work between the committee and one member. Only its addressee can open it, so it can go by e-mail.',
      es: 'Un archivo cifrado que lleva trabajo entre el comité y un miembro. Solo puede abrirlo su destinatario, así que puede ir por correo.',
    },
  },
  release: {
    name: { en: 'Release', es: 'Publicación' },
    meaning: {
      en: 'A frozen and signed copy of the public part of the benchmark, with its results. It holds no golds.',
      es: 'Una copia congelada y firmada de la parte pública del benchmark, con sus resultados. No contiene referencias.',
    },
  },
})
