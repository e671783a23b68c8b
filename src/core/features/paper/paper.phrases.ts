import { definePhrases } from '#core/lib/text/message'

export const paperPhrases = definePhrases('paper', {
  private: { en: 'PRIVATE', es: 'PRIVADO' },
  holdsGold: {
    en: 'It holds the gold. Do not publish it or give it to a model.',
    es: 'Contiene la referencia. No lo publique ni se lo dé a un modelo.',
  },
  heldOut: {
    en: 'This case is held out. Do not publish it.',
    es: 'Este caso es reservado. No lo publique.',
  },
  hasNames: {
    en: 'It is not anonymized yet. Do not publish it.',
    es: 'Aún no está anonimizado. No lo publique.',
  },
  gold: { en: 'Gold', es: 'Referencia' },
})
