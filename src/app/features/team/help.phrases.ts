import { definePhrases } from '#core/lib/text/message'
import { defineTerms } from '#app/ui/term'

export const teamHelp = definePhrases('teamHelp', {
  about: {
    en: 'Invite someone who works on their own laptop: they get only what their tasks need. Add someone who will unlock this same workspace, as committee members do.',
    es: 'Invite a quien trabaje en su propio portátil: recibe solo lo que piden sus tareas. Añada a quien vaya a desbloquear este mismo espacio de trabajo, como los miembros del comité.',
  },
  assigning: {
    en: 'Tick who takes part, and check what each would get before you assign. Assigning again adds only what is still missing, so work can go out in batches.',
    es: 'Marque quién participa y compruebe qué recibiría cada uno antes de asignar. Asignar otra vez solo añade lo que falta, así que puede repartir el trabajo por tandas.',
  },
})

export const teamTerms = defineTerms('teamTerm', {
  calibration: {
    name: { en: 'Calibration set', es: 'Serie de calibración' },
    meaning: {
      en: 'Settled responses that a new reviewer scores first, to compare their judgement with the committee’s.',
      es: 'Respuestas ya resueltas que un revisor nuevo califica primero, para comparar su criterio con el del comité.',
    },
  },
  arbitration: {
    name: { en: 'Arbitration', es: 'Arbitraje' },
    meaning: {
      en: 'A third person decides what two reviewers differ on.',
      es: 'Una tercera persona decide aquello en lo que difieren dos revisores.',
    },
  },
})
