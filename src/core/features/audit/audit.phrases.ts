import { definePhrases } from '#core/lib/text/message'

export const scorerPhrases = definePhrases('audit.scorer', {
  title: { en: 'Scored by', es: 'Calificado por' },
  humans: { en: 'Reviewers', es: 'Revisores' },
  audited: {
    en: 'Panel, audited by reviewers on {humanCases, number} of {cases, number} cases',
    es: 'Panel, auditado por revisores en {humanCases, number} de {cases, number} casos',
  },
  panel: { en: 'Panel alone, with no audit', es: 'Solo el panel, sin auditoría' },
  about: {
    en: 'An audited Q is the panel’s, corrected by the reviewers’ scores on a random sample. A row with no audit has no rank, and its interval allows for the panel’s error on other models.',
    es: 'Un Q auditado es el del panel, corregido con las puntuaciones de los revisores en una muestra aleatoria. Una fila sin auditoría no tiene puesto, y su intervalo incluye el error del panel con otros modelos.',
  },
})

export const auditPhrases = definePhrases('audit', {
  nobody: {
    en: 'No model awaits an audit: one must be scored by the panel, and not in full by people.',
    es: 'Ningún modelo espera auditoría: debe estar calificado por el panel, y no del todo por personas.',
  },
  notAwaiting: {
    en: '{subject} awaits no audit: it must be scored by the panel, and not in full by people.',
    es: '{subject} no espera auditoría: debe estar calificado por el panel, y no del todo por personas.',
  },
  drawnBefore: {
    en: '{subject} already has its draw, which stands.',
    es: '{subject} ya tiene su sorteo, que se mantiene.',
  },
  tooFew: {
    en: 'An audit takes at least {least, number} cases.',
    es: 'Una auditoría necesita al menos {least, number} casos.',
  },
  byPanel: {
    en: '{subject} is in leaderboard.csv as “{scoredBy}”. The other tables hold only the reviewers’ scorings.',
    es: '{subject} figura en leaderboard.csv como «{scoredBy}». Las demás tablas solo recogen las calificaciones de los revisores.',
  },
})
