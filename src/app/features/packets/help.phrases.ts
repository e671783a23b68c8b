import { definePhrases } from '#core/lib/text/message'

export const packetsHelp = definePhrases('packetsHelp', {
  about: {
    en: 'Work travels between the committee and each remote member in “.osmark” files, by e-mail. Drop them anywhere on this window, several at once if you like.',
    es: 'El trabajo viaja entre el comité y cada miembro remoto en archivos «.osmark», por correo. Suéltelos en cualquier parte de esta ventana, varios a la vez si quiere.',
  },
  invite: {
    en: 'The committee invites the member under Team, and e-mails the invitation.',
    es: 'El comité invita al miembro en Equipo y le envía la invitación.',
  },
  words: {
    en: 'The member opens it, and types the six words that the committee reads them by phone. This is done once.',
    es: 'El miembro la abre y escribe las seis palabras que el comité le lee por teléfono. Solo se hace una vez.',
  },
  send: {
    en: 'The committee assigns work, presses “Save the packet” and e-mails it.',
    es: 'El comité asigna trabajo, pulsa «Guardar el paquete» y lo envía.',
  },
  back: {
    en: 'The member does the work, presses “Send and receive” and e-mails their packet back.',
    es: 'El miembro hace el trabajo, pulsa «Enviar y recibir» y devuelve su paquete por correo.',
  },
})
