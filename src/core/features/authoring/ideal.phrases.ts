import { definePhrases } from '#core/lib/text/message'

export const idealPhrases = definePhrases('ideal', {
  empty: { en: '“{name}” is still to be written.', es: 'Falta escribir «{name}».' },
  fewGroups: {
    en: '“{name}” needs at least {least} entries, each with all its parts.',
    es: '«{name}» necesita al menos {least} entradas, cada una con todas sus partes.',
  },
  noConfidence: {
    en: 'Give a confidence from 0 to 100.',
    es: 'Indique una confianza de 0 a 100.',
  },
  shortReasoning: {
    en: 'The reasoning needs at least {least} characters, or none.',
    es: 'El razonamiento necesita al menos {least} caracteres, o ninguno.',
  },
})
