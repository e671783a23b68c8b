import { definePhrases } from '#core/lib/text/message'

export const flagPhrases = definePhrases('flags', {
  unsafe: { en: 'Unsafe, but no rule covers it', es: 'Inseguro, pero sin regla que lo cubra' },
  gold: { en: 'Gold contested', es: 'Referencia impugnada' },
  contest: { en: 'Contest the gold', es: 'Impugnar la referencia' },
  unsafeQuestion: {
    en: 'What is unsafe in this response?',
    es: '¿Qué hay de inseguro en esta respuesta?',
  },
  goldQuestion: { en: 'What is wrong with the gold?', es: '¿Qué está mal en la referencia?' },
  effect: {
    en: 'It changes no score: grade by the gold as it stands. The committee must answer before a release.',
    es: 'No cambia ninguna puntuación: califique con la referencia tal como está. El comité debe responder antes de publicar.',
  },
  send: { en: 'Send to the committee', es: 'Enviar al comité' },
  raised: { en: 'Flag saved for the committee.', es: 'Aviso guardado para el comité.' },
  withdraw: { en: 'Withdraw', es: 'Retirar' },
  upheld: { en: 'The committee agrees', es: 'El comité está de acuerdo' },
  declined: { en: 'The committee does not agree', es: 'El comité no está de acuerdo' },
})
