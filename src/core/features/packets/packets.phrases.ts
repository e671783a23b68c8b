import { definePhrases } from '#core/lib/text/message'

export const packetPhrases = definePhrases('packet', {
  notOurs: {
    en: 'This is not an Osmark packet, invitation or card. Their names end in “.osmark”.',
    es: 'Este archivo no es un paquete, una invitación ni una tarjeta de Osmark. Sus nombres terminan en «.osmark».',
  },
  unreadable: {
    en: 'This could not be read. Save the e-mail’s attachment in a folder first, and open it from there.',
    es: 'No se ha podido leer. Guarde antes en una carpeta el adjunto del correo y ábralo desde allí.',
  },
  incomplete: {
    en: 'This file is incomplete. Wait until it has finished downloading or syncing, or ask for it again. Nothing was changed.',
    es: 'El archivo está incompleto. Espere a que termine de descargarse o sincronizarse, o pídalo de nuevo. No se ha cambiado nada.',
  },
  altered: {
    en: 'This file was damaged or altered on the way. Ask for it again. Nothing was changed.',
    es: 'El archivo se ha dañado o alterado por el camino. Pídalo de nuevo. No se ha cambiado nada.',
  },
  badSignature: {
    en: 'This packet was not signed by the sender that it names. Ask them by phone whether they sent it. Nothing was changed.',
    es: 'Este paquete no lo firmó el remitente que indica. Pregúntele por teléfono si lo envió. No se ha cambiado nada.',
  },
  newer: {
    en: 'A newer Osmark wrote this file. Update Osmark to open it.',
    es: 'Una versión más reciente de Osmark escribió este archivo. Actualice Osmark para abrirlo.',
  },
  misaddressed: {
    en: 'This file is for {to, select, committee {the committee} other {{to}}}, and cannot be opened here. Let its sender know.',
    es: 'Este archivo es para {to, select, committee {el comité} other {{to}}} y no se puede abrir aquí. Avise a quien lo envió.',
  },
  otherTeam: {
    en: 'This file belongs to another team’s workspace. Nothing was changed.',
    es: 'Este archivo pertenece al espacio de trabajo de otro equipo. No se ha cambiado nada.',
  },
  removedSender: {
    en: '{id} is no longer a member, so nothing from this file was taken in.',
    es: '{id} ya no es miembro, así que no se ha incorporado nada de este archivo.',
  },
  otherKeys: {
    en: 'This file goes with another invitation than the one in use here. Only the latest invitation counts. Nothing was changed.',
    es: 'Este archivo corresponde a una invitación distinta de la que se usa aquí. Solo vale la última invitación. No se ha cambiado nada.',
  },
  unconfirmed: {
    en: 'First go through the six words with {peer, select, committee {the committee} other {{peer}}}. Then packets can be opened and sent.',
    es: 'Repase primero las seis palabras con {peer, select, committee {el comité} other {{peer}}}. Después podrá abrir y enviar paquetes.',
  },
  phraseChanged: {
    en: 'Another card has arrived, and the words have changed. Compare them again.',
    es: 'Ha llegado otra tarjeta y las palabras han cambiado. Compárenlas de nuevo.',
  },
  secondCard: {
    en: '{id} is already confirmed with another card. If they have lost their laptop, give them new keys.',
    es: '{id} ya está confirmado con otra tarjeta. Si ha perdido su portátil, dele claves nuevas.',
  },
  invitationElsewhere: {
    en: 'This invitation is for {to}, who opens it from Osmark’s first screen to get a workspace of their own.',
    es: 'Esta invitación es para {to}, que debe abrirla desde la primera pantalla de Osmark para tener su propio espacio de trabajo.',
  },
  noWorkspace: {
    en: 'This file is for {to, select, committee {the committee} other {{to}}}, whose workspace this laptop does not know. Open that workspace or its backup first. If it is lost, or you have not joined yet, ask the committee for an invitation.',
    es: 'Este archivo es para {to, select, committee {el comité} other {{to}}}, cuyo espacio de trabajo no consta en este portátil. Abra antes ese espacio o su copia. Si lo ha perdido, o aún no se ha unido, pida una invitación al comité.',
  },
  sixWords: {
    en: 'Type the six words, with a space between them. You have typed {count, number}.',
    es: 'Escriba las seis palabras, separadas por espacios. Ha escrito {count, number}.',
  },
  unknownWord: {
    en: '“{word}” is none of the words. Ask for it to be spelt out.',
    es: '«{word}» no es ninguna de las palabras. Pida que se la deletreen.',
  },
  wrongWords: {
    en: 'These words do not open this invitation. Check them and their order. If they are right, ask for a new invitation.',
    es: 'Estas palabras no abren esta invitación. Compruébelas, y también su orden. Si son correctas, pida una invitación nueva.',
  },
  lostKey: {
    en: 'This packet is for a key that this copy of the workspace lacks. Send its sender a packet, and their next one will open. Nothing is lost.',
    es: 'Este paquete es para una clave que esta copia del espacio de trabajo no tiene. Envíe un paquete a su remitente, y el siguiente suyo se abrirá. No se pierde nada.',
  },
  unknownSigner: {
    en: '{id} wrote this for the committee, and this laptop has not heard that they may. Open the committee’s own next packet first.',
    es: '{id} lo escribió en nombre del comité, y a este portátil no le consta que pueda hacerlo. Abra antes el próximo paquete del propio comité.',
  },
  needsInvitation: {
    en: '{id} is no longer on the committee. Save a new invitation for them: it gives them a workspace with only their tasks.',
    es: '{id} ya no está en el comité. Guárdele una invitación nueva: le dará un espacio de trabajo solo con sus tareas.',
  },
  notFromHere: {
    en: 'This is done in the committee’s own workspace, and not on a remote member’s laptop.',
    es: 'Esto se hace en el espacio de trabajo del comité, y no en el portátil de un miembro remoto.',
  },
  tooLargeToShare: {
    en: 'The committee’s records are too many for a packet. Share the workspace’s folder with this member instead.',
    es: 'Los registros del comité son demasiados para un paquete. Comparta con este miembro la carpeta del espacio de trabajo.',
  },
  exchangeInside: {
    en: 'Choose an exchange folder that neither holds the workspace nor lies inside it: the whole team can read that folder.',
    es: 'Elija una carpeta de intercambio que no contenga el espacio de trabajo ni esté dentro de él: todo el equipo puede leerla.',
  },
  heldForFindings: {
    en: '{id} is kept out of packets until its {count, plural, one {identifier is} other {# identifiers are}} replaced or kept.',
    es: '{id} no viaja en los paquetes hasta que se {count, plural, one {sustituya o conserve su identificador} other {sustituyan o conserven sus # identificadores}}.',
  },
  heldForName: {
    en: '{id} is kept out of packets: its gold still says “{name}”, which was replaced in the case.',
    es: '{id} no viaja en los paquetes: su referencia aún dice «{name}», que se sustituyó en el caso.',
  },
  heldForTerm: {
    en: '{id} is kept out of packets: its text or its gold says “{name}”, which is in the glossary.',
    es: '{id} no viaja en los paquetes: su texto o su referencia dice «{name}», que está en el glosario.',
  },
  sameNumber: {
    en: 'Two cases are numbered {id}. Both are kept: renumber one under Cases.',
    es: 'Hay dos casos con el número {id}. Se conservan ambos: renumere uno en Casos.',
  },
  concurrent: {
    en: 'Two people edited {id} at once. Both revisions are kept: choose one under Cases.',
    es: 'Dos personas editaron {id} a la vez. Se conservan ambas revisiones: elija una en Casos.',
  },
  tooLarge: {
    en: 'This packet unpacks to far more than a packet should. Ask its sender for a new one. Nothing was changed.',
    es: 'Este paquete ocupa, una vez descomprimido, mucho más de lo normal. Pida otro a quien lo envió. No se ha cambiado nada.',
  },
  tooMuchWork: {
    en: 'This packet would be too large to open. Take back some of that member’s pending tasks, and assign fewer at a time.',
    es: 'Este paquete sería demasiado grande para abrirlo. Retire parte de las tareas pendientes de ese miembro y asigne menos cada vez.',
  },
  writing: { en: 'Writing packets', es: 'Escribiendo los paquetes' },
})

/** Without accents, which some mail servers mangle in an attachment's name. */
export const fileNames = definePhrases('packetFile', {
  invitation: { en: '{member}-invitation', es: '{member}-invitacion' },
  card: { en: '{member}-card', es: '{member}-tarjeta' },
  packet: {
    en: '{from}-to-{to}-{today}',
    es: '{from, select, committee {comite} other {{from}}}-para-{to, select, committee {comite} other {{to}}}-{today}',
  },
})

export const refusalPhrases = definePhrases('packetItem', {
  leftOut: {
    en: '{count, plural, one {One item was} other {# items were}} left out: {reason}.',
    es: '{count, plural, one {Se ha dejado fuera un elemento} other {Se han dejado fuera # elementos}}: {reason}.',
  },
  notTheirs: {
    en: 'work under another person’s id',
    es: 'trabajo con el identificador de otra persona',
  },
  noRole: {
    en: 'the sender’s roles do not allow it',
    es: 'las funciones del remitente no lo permiten',
  },
  notAssigned: {
    en: 'the sender was not given that task',
    es: 'el remitente no tenía asignada esa tarea',
  },
  notTheirCase: {
    en: 'the sender was not asked to do that on that case',
    es: 'no se pidió al remitente que hiciera eso en ese caso',
  },
  conflict: {
    en: 'the sender has a declared conflict of interest',
    es: 'el remitente tiene un conflicto de intereses declarado',
  },
  frozen: { en: 'the case is frozen', es: 'el caso está congelado' },
  answered: {
    en: 'a case that has responses cannot be removed by packet',
    es: 'un caso con respuestas no se puede eliminar mediante un paquete',
  },
  otherRubric: {
    en: 'the scores do not fit the rubric',
    es: 'las puntuaciones no encajan en la rúbrica',
  },
  unusable: {
    en: 'packets do not carry that kind of item',
    es: 'los paquetes no llevan ese tipo de elemento',
  },
})
