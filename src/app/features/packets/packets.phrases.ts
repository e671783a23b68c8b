import { definePhrases } from '#core/lib/text/message'

export const packets = definePhrases('packetsScreen', {
  name: { en: 'Packets', es: 'Paquetes' },
  sendAndReceive: { en: 'Send and receive', es: 'Enviar y recibir' },
  whatIsHere: { en: 'this laptop’s latest changes', es: 'los últimos cambios de este portátil' },
  invitationAgain: {
    en: 'Save the invitation of {id} again',
    es: 'Volver a guardar la invitación de {id}',
  },
  open: { en: 'Open a packet', es: 'Abrir un paquete' },
  openOrCard: { en: 'Open packets', es: 'Abrir paquetes' },
  dropHere: { en: 'Drop it to open it', es: 'Suéltelo para abrirlo' },
  waitsForUnlock: {
    en: '{files} will open once you unlock {count, plural, one {its} other {their}} workspace.',
    es: '{files} se {count, plural, one {abrirá} other {abrirán}} en cuanto desbloquee su espacio de trabajo.',
  },
  waitsForWords: {
    en: '{files} {count, plural, one {opens} other {open}} once you have had the six words by phone.',
    es: '{files} se {count, plural, one {abrirá} other {abrirán}} cuando tenga las seis palabras, por teléfono.',
  },
  openThere: { en: 'Open it in its workspace', es: 'Abrirlo en su espacio de trabajo' },
  joinWithIt: { en: 'It is for me: join', es: 'Es para mí: unirme' },
  where: { en: 'Where should it be saved?', es: '¿Dónde se guarda?' },
  elsewhere: { en: 'Save in another folder…', es: 'Guardar en otra carpeta…' },
  sendInvitation: {
    en: 'Saved. E-mail this invitation to {to}, and then call to read them the six words. Their first packet can go in the same e-mail.',
    es: 'Guardada. Envíe esta invitación por correo a {to} y llame después para leerle las seis palabras. Su primer paquete puede ir en el mismo correo.',
  },
  sendFile: {
    en: 'Saved. Attach this file to an e-mail to {to, select, committee {the committee} other {{to}}}.',
    es: 'Guardado. Adjunte este archivo a un correo para {to, select, committee {el comité} other {{to}}}.',
  },
  sendEach: {
    en: 'Saved. E-mail each member the file that has their id. Nobody else can open it.',
    es: 'Guardados. Envíe a cada miembro el archivo con su identificador. Nadie más puede abrirlo.',
  },
  seeDisagreements: { en: 'See the disagreements', es: 'Ver los desacuerdos' },
  seeCases: { en: 'See the cases', es: 'Ver los casos' },

  receive: { en: 'From the committee', es: 'Del comité' },
  receiveText: {
    en: 'Drop the packet attached to the committee’s e-mail on this window, or open it here.',
    es: 'Suelte en esta ventana el paquete adjunto al correo del comité, o ábralo aquí.',
  },
  lastReceived: { en: 'Last opened: {at}', es: 'Último abierto: {at}' },
  sendBack: { en: 'To the committee', es: 'Para el comité' },
  unsent: { en: 'Not sent yet: {contents}.', es: 'Aún sin enviar: {contents}.' },
  unsentText: {
    en: 'Your work is only on this laptop until you e-mail your packet to the committee.',
    es: 'Su trabajo solo está en este portátil hasta que envíe su paquete al comité por correo.',
  },
  nothingUnsent: { en: 'You have nothing new to send.', es: 'No tiene nada nuevo que enviar.' },
  lastSent: { en: 'Last saved: {at}', es: 'Último guardado: {at}' },
  acknowledged: { en: 'Arrived', es: 'Ha llegado' },
  unacknowledged: { en: 'Not known to have arrived', es: 'Aún no consta que haya llegado' },
  otherWays: { en: 'Without e-mail, or on another laptop', es: 'Sin correo, o en otro portátil' },
  saveMine: { en: 'Save my packet', es: 'Guardar mi paquete' },

  latest: { en: 'Latest packets', es: 'Últimos paquetes' },
  sent: { en: 'Saved: {at}', es: 'Guardado: {at}' },
  received: { en: 'Received: {at}', es: 'Recibido: {at}' },
  saveInvitation: { en: 'Save the invitation', es: 'Guardar la invitación' },
  assign: { en: 'Assign work', es: 'Asignar trabajo' },
  saveTheirs: { en: 'Save the packet', es: 'Guardar el paquete' },
  saveFor: { en: 'Save the packet for {id}', es: 'Guardar el paquete de {id}' },
  saveAll: {
    en: '{count, plural, one {Save the packet} other {Save the # packets}}',
    es: '{count, plural, one {Guardar el paquete} other {Guardar los # paquetes}}',
  },
  emptyTitle: { en: 'No remote members yet', es: 'Aún no hay miembros remotos' },
  emptyText: {
    en: 'Any member can work on their own laptop. Each gets an encrypted packet with what their roles need.',
    es: 'Cualquier miembro puede trabajar en su propio portátil. Cada uno recibe un paquete cifrado con lo que piden sus funciones.',
  },
  guestTitle: { en: 'You need no packets', es: 'No necesita paquetes' },
  guestText: {
    en: 'You work in the committee’s own workspace, so what you do is already there.',
    es: 'Trabaja en el espacio de trabajo del comité, así que lo que hace ya está allí.',
  },

  move: { en: 'Moving to another laptop', es: 'Cambiar de portátil' },
  moveText: {
    en: 'Save an encrypted copy of this workspace, on a USB stick for example. It keeps your id, your passphrase and all your work.',
    es: 'Guarde una copia cifrada de este espacio de trabajo, por ejemplo en una memoria USB. Conserva su identificador, su frase de paso y todo su trabajo.',
  },
  copy: { en: 'Save a copy', es: 'Guardar una copia' },
  copied: {
    en: 'Saved. Copy this folder to the new laptop, and there choose “Open a workspace or restore a backup”.',
    es: 'Guardada. Copie esta carpeta al portátil nuevo y elija allí «Abrir un espacio de trabajo o restaurar una copia».',
  },
})

export const joining = definePhrases('joining', {
  title: { en: 'Join “{team}”', es: 'Unirse a «{team}»' },
  text: {
    en: 'The committee invites you as {id} ({roles}). Make up a passphrase, a few words that you will remember: it protects your work on this laptop.',
    es: 'El comité le invita como {id} ({roles}). Invente una frase de paso, unas palabras que vaya a recordar: protege su trabajo en este portátil.',
  },
  join: { en: 'Join', es: 'Unirse' },
  joinWithoutBackup: { en: 'Join without a backup', es: 'Unirse sin copia de seguridad' },
  place: { en: 'Name and folder of the workspace', es: 'Nombre y carpeta del espacio de trabajo' },
  typeTitle: { en: 'Type the six words', es: 'Escriba las seis palabras' },
  typeText: {
    en: 'The committee will read them to you by phone. They open your invitation, and prove that nobody changed it on the way. Never take them from an e-mail.',
    es: 'El comité se las leerá por teléfono. Abren su invitación y prueban que nadie la cambió por el camino. No las acepte nunca por correo.',
  },
  finish: { en: 'Finish joining', es: 'Terminar de unirse' },
  readText: {
    en: 'Read these words to {id} by voice, and never send them in writing: with the invitation, they open that member’s packets.',
    es: 'Lea estas palabras a {id} de viva voz, y no las envíe nunca por escrito: junto con la invitación, abren los paquetes de ese miembro.',
  },
  eitherLanguage: { en: 'These Spanish words serve too:', es: 'También valen estas, en inglés:' },
  cardStep: { en: '1. Send your card to the committee', es: '1. Envíe su tarjeta al comité' },
  cardText: {
    en: 'It is a small file that lets them write packets that only you can open. It holds no name and no secret.',
    es: 'Es un archivo pequeño con el que prepararán paquetes que solo usted puede abrir. No contiene nombres ni secretos.',
  },
  cardInFolder: {
    en: 'It travels by itself through the exchange folder. Go on to step 2.',
    es: 'Viaja sola por la carpeta de intercambio. Siga con el paso 2.',
  },
  saveCard: { en: 'Save my card', es: 'Guardar mi tarjeta' },
  phraseStep: {
    en: '2. Compare these words by phone',
    es: '2. Comparen estas palabras por teléfono',
  },
  phraseText: {
    en: 'The committee will call once it has your card. The words prove that nobody changed the files on the way. If any differs, ask for a new invitation.',
    es: 'El comité le llamará cuando tenga su tarjeta. Las palabras prueban que nadie cambió los archivos por el camino. Si alguna difiere, pida una invitación nueva.',
  },
  words: { en: 'The six words', es: 'Las seis palabras' },
  youRead: { en: 'You read out', es: 'Lea usted' },
  youHear: { en: 'You should hear', es: 'Debe oír' },
  otherLanguage: {
    en: 'If their Osmark is in Spanish, they see:',
    es: 'Si la otra persona usa Osmark en inglés, verá:',
  },
  same: { en: 'The words are the same', es: 'Las palabras coinciden' },
  differ: { en: 'They differ', es: 'No coinciden' },
  packetStep: { en: '3. Open your packet', es: '3. Abra su paquete' },
  packetText: {
    en: 'After the call, the committee e-mails you a packet with your work. A new invitation opens here too.',
    es: 'Tras la llamada, el comité le enviará por correo un paquete con su trabajo. Una invitación nueva también se abre aquí.',
  },
  compare: { en: 'Compare the words', es: 'Comparar las palabras' },
  callTitle: { en: 'Call {id}', es: 'Llame a {id}' },
  callText: {
    en: 'Compare the words by voice, not by e-mail: it proves that the card is {id}’s.',
    es: 'Comparen las palabras de viva voz, no por correo: así se comprueba que la tarjeta es de {id}.',
  },
  newKeys: { en: 'New keys for {id}', es: 'Claves nuevas para {id}' },
  newKeysText: {
    en: 'For a lost laptop, or words that someone else may know. {id} joins again under the same id, and their next packet brings back their tasks and all that they had sent.',
    es: 'Para un portátil perdido, o unas palabras que alguien más pueda conocer. {id} vuelve a unirse con el mismo identificador, y su próximo paquete le devuelve sus tareas y todo lo que había enviado.',
  },
  newKeysWarning: {
    en: 'The old keys stop working at once. First open any packet that {id} has already sent.',
    es: 'Las claves antiguas dejan de valer en el acto. Abra antes cualquier paquete que {id} ya haya enviado.',
  },
  saveNewInvitation: { en: 'Save a new invitation', es: 'Guardar una invitación nueva' },
})

export const peerStates = definePhrases('peerState', {
  local: { en: 'Works here', es: 'Trabaja aquí' },
  uninvited: { en: 'Not invited yet', es: 'Aún sin invitar' },
  welcomed: { en: 'Invited', es: 'Invitación guardada' },
  otherRole: {
    en: 'New role: needs a new invitation',
    es: 'Otra función: necesita una invitación nueva',
  },
  invited: { en: 'Waiting for their card', es: 'A la espera de su tarjeta' },
  toConfirm: { en: 'Card received', es: 'Tarjeta recibida' },
  idle: { en: 'Joined, with no work yet', es: 'Ya unido, aún sin trabajo' },
  news: { en: 'Packet to send', es: 'Paquete por enviar' },
  upToDate: { en: 'Nothing new to send', es: 'Nada nuevo que enviar' },
})

export const receipts = definePhrases('receipt', {
  taken: {
    en: 'From {from, select, committee {the committee} other {{from}}}: {contents}.',
    es: '{from, select, committee {Del comité} other {De {from}}}: {contents}.',
  },
  nothingNew: {
    en: '{file} was opened. It brings no new work.',
    es: 'Se ha abierto {file}. No trae trabajo nuevo.',
  },
  repeated: {
    en: '{file} had already been opened. Nothing has changed.',
    es: '{file} ya se había abierto. No ha cambiado nada.',
  },
  late: {
    en: '{file} is older than a packet already opened. Nothing has changed.',
    es: '{file} es anterior a un paquete ya abierto. No ha cambiado nada.',
  },
  card: {
    en: 'The card of {from} has arrived. Call them to compare the words.',
    es: 'Ha llegado la tarjeta de {from}. Llame para comparar las palabras.',
  },
  newKeys: {
    en: 'You have new keys, and all your work is kept. The committee will call with the six words.',
    es: 'Tiene claves nuevas y conserva todo su trabajo. El comité le llamará con las seis palabras.',
  },
  refused: { en: '{file} was not opened', es: 'No se ha abierto {file}' },
})

export const tallies = definePhrases('packetTally', {
  tasks: {
    en: '{count, plural, one {# response} other {# responses}} to grade',
    es: '{count, plural, one {# respuesta} other {# respuestas}} por calificar',
  },
  scorings: {
    en: '{count, plural, one {# scoring} other {# scorings}}',
    es: '{count, plural, one {# calificación} other {# calificaciones}}',
  },
  cases: {
    en: '{count, plural, one {# case} other {# cases}}',
    es: '{count, plural, one {# caso} other {# casos}}',
  },
  corrected: {
    en: '{count, plural, one {# updated case} other {# updated cases}}',
    es: '{count, plural, one {# caso actualizado} other {# casos actualizados}}',
  },
  flags: {
    en: '{count, plural, one {# flag} other {# flags}}',
    es: '{count, plural, one {# aviso} other {# avisos}}',
  },
  flagAnswers: {
    en: '{count, plural, one {# answer to a flag} other {# answers to flags}}',
    es: '{count, plural, one {# contestación a un aviso} other {# contestaciones a avisos}}',
  },
  comments: {
    en: '{count, plural, one {# comment on a case} other {# comments on cases}}',
    es: '{count, plural, one {# comentario sobre un caso} other {# comentarios sobre casos}}',
  },
  evidence: {
    en: '{count, plural, one {# piece} other {# pieces}} of evidence',
    es: '{count, plural, one {# evidencia} other {# evidencias}}',
  },
  signatures: {
    en: '{count, plural, one {# step} other {# steps}} in a case’s review',
    es: '{count, plural, one {# paso} other {# pasos}} en la revisión de un caso',
  },
  notes: {
    en: '{count, plural, one {# note} other {# notes}}',
    es: '{count, plural, one {# anotación} other {# anotaciones}}',
  },
})

export const exchange = definePhrases('exchange', {
  title: { en: 'Exchange folder', es: 'Carpeta de intercambio' },
  text: {
    en: 'If your team already shares a folder (OneDrive, Dropbox, Syncthing), packets can travel through it by themselves, with no e-mail.',
    es: 'Si su equipo ya comparte una carpeta (OneDrive, Dropbox, Syncthing), los paquetes pueden viajar solos por ella, sin correo.',
  },
  inUse: {
    en: 'Packets come and go through this folder while Osmark is unlocked.',
    es: 'Los paquetes van y vienen por esta carpeta mientras Osmark está desbloqueado.',
  },
  choose: { en: 'Choose the folder', es: 'Elegir la carpeta' },
  checked: { en: 'Last checked: {at}', es: 'Última comprobación: {at}' },
  checkNow: { en: 'Check now', es: 'Comprobar ahora' },
  stop: { en: 'Stop using it', es: 'Dejar de usarla' },
})

export const packetTasks = definePhrases('packetTask', {
  join: {
    en: 'Finish joining, with the six words',
    es: 'Termine de unirse, con las seis palabras',
  },
  first: {
    en: 'Open your first packet when it arrives',
    es: 'Abra su primer paquete cuando llegue',
  },
  sendBack: {
    en: 'You have work to send back to the committee',
    es: 'Tiene trabajo por devolver al comité',
  },
  cards: {
    en: '{count, plural, one {# card} other {# cards}} to confirm by phone',
    es: '{count, plural, one {# tarjeta} other {# tarjetas}} por confirmar por teléfono',
  },
  toSend: {
    en: '{count, plural, one {# packet} other {# packets}} to send',
    es: '{count, plural, one {# paquete} other {# paquetes}} por enviar',
  },
  heldBack: {
    en: 'A case cannot travel until it is anonymized',
    es: 'Hay un caso que no puede viajar hasta que se anonimice',
  },
  trouble: {
    en: 'Something in the exchange folder needs a look',
    es: 'Hay algo que revisar en la carpeta de intercambio',
  },
})
