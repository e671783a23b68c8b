import { definePhrases } from '#core/lib/text/message'
import { defineTerms } from '#app/ui/term'

export const packetsHelp = definePhrases('packetsHelp', {
  about: {
    en: 'Work travels between the committee and each remote member in “.osmark” files, by e-mail. Drop them anywhere on this window, several at once if you like.',
    es: 'El trabajo viaja entre el comité y cada miembro remoto en archivos «.osmark», por correo. Suéltelos en cualquier parte de esta ventana, varios a la vez si quiere.',
  },
  invite: {
    en: 'The committee invites the member under Team, and e-mails the invitation.',
    es: 'El comité invita al miembro en Equipo y le envía la invitación.',
  },
  card: {
    en: 'The member opens it, and answers with their card.',
    es: 'El miembro la abre y responde con su tarjeta.',
  },
  words: {
    en: 'The committee opens the card, and they compare six words by phone. This is done once.',
    es: 'El comité abre la tarjeta y comparan seis palabras por teléfono. Solo se hace una vez.',
  },
  send: {
    en: 'The committee assigns work, presses “Save the packet” and e-mails it.',
    es: 'El comité asigna trabajo, pulsa «Guardar el paquete» y lo envía.',
  },
  back: {
    en: 'The member does the work, presses “Save my packet” and e-mails it back.',
    es: 'El miembro hace el trabajo, pulsa «Guardar mi paquete» y lo devuelve por correo.',
  },
})

export const packetTerms = defineTerms('packetTerm', {
  card: {
    name: { en: 'Card', es: 'Tarjeta' },
    meaning: {
      en: 'A small file with which a member answers their invitation. It lets the committee write packets that only they can open.',
      es: 'Un archivo pequeño con el que un miembro responde a su invitación. Permite al comité preparar paquetes que solo ese miembro puede abrir.',
    },
  },
})
