import { definePhrases } from '#core/lib/text/message'

export const team = definePhrases('teamScreen', {
  add: { en: 'Add a member', es: 'Añadir un miembro' },
  edit: { en: 'Edit {id}', es: 'Editar {id}' },
  inviteText: {
    en: 'They get an invitation file from you, and work on their own laptop. Only a member of the committee gets more than their tasks need.',
    es: 'Recibirá de usted un archivo de invitación y trabajará en su portátil. Solo un miembro del comité recibe más de lo que piden sus tareas.',
  },
  remote: { en: 'Remote', es: 'Remoto' },
  conflicts: { en: 'Conflicts of interest', es: 'Conflictos de intereses' },
  conflictsHint: {
    en: 'They are never given responses by these makers, nor anything on these cases.',
    es: 'Nunca se le asignan respuestas de estos fabricantes, ni nada de estos casos.',
  },
  addCase: { en: 'Add a case…', es: 'Añadir un caso…' },
  id: { en: 'Id', es: 'Identificador' },
  idHint: {
    en: 'Scorings and exports use it, never the name.',
    es: 'Las calificaciones y exportaciones lo usan en vez del nombre.',
  },
  memberName: { en: 'Name', es: 'Nombre' },
  roles: { en: 'Roles', es: 'Funciones' },
  author: {
    en: 'writes cases and approves other people’s',
    es: 'redacta casos y aprueba los de otros',
  },
  reviewer: { en: 'grades responses blind', es: 'califica respuestas a ciegas' },
  committee: {
    en: 'sees results, imports, exports and runs the team',
    es: 've resultados, importa, exporta y gestiona el equipo',
  },
  families: { en: 'Qualified in', es: 'Cualificado en' },
  noFamily: { en: 'None', es: 'Ninguna' },
  theirPassphrase: { en: 'Their passphrase', es: 'Su frase de paso' },
  handOver: {
    en: 'Let the new member type a passphrase of their own. Someone who only reviews can open only what you assign them.',
    es: 'Deje que el nuevo miembro escriba su propia frase de paso. Quien solo revisa no puede abrir más que lo que se le asigne.',
  },
  lockedOut: { en: 'Needs a passphrase', es: 'Necesita frase de paso' },
  givePassphrase: {
    en: 'Give {id} a new passphrase',
    es: 'Dar a {id} una frase de paso nueva',
  },
  givePassphraseText: {
    en: 'They get back in as themselves, with their work. Let them type it, or tell it to them by phone, never by e-mail. They can change it under Backups.',
    es: 'Volverá a entrar con su identificador y su trabajo. Deje que la escriba, o dígasela por teléfono, nunca por correo. Podrá cambiarla en Copias.',
  },
  draftsStay: {
    en: 'Scorings that they have not submitted yet open only with the old passphrase, and will have to be typed again.',
    es: 'Las calificaciones que aún no haya enviado solo se abren con la frase anterior, y tendrá que escribirlas de nuevo.',
  },
  letIn: {
    en: '{id} can unlock with the new passphrase.',
    es: '{id} ya puede desbloquear con la frase de paso nueva.',
  },
  you: { en: 'You', es: 'Usted' },
  removed: { en: 'Removed', es: 'De baja' },
  remove: {
    en: 'No longer a member. Their work stays, and later work goes under a new key that they never get.',
    es: 'Ya no es miembro. Su trabajo se conserva, y el posterior se cifra con una clave nueva que no recibe.',
  },
})

export const assigning = definePhrases('assigning', {
  unassigned: {
    en: '{count, plural, one {# response has} other {# responses have}} no reviewer yet',
    es: '{count, plural, one {# respuesta} other {# respuestas}} aún sin revisor',
  },
  title: { en: 'Assign responses', es: 'Asignar respuestas' },
  task: { en: 'Task', es: 'Tarea' },
  review: { en: 'Reviews', es: 'Revisiones' },
  arbitrate: { en: 'Arbitrations', es: 'Arbitrajes' },
  calibrate: { en: 'Calibration set', es: 'Serie de calibración' },
  calibrateText: {
    en: 'Each person ticked first scores the same {count} responses, which the committee has already settled. No result counts them. Assign it before their reviews: those that they already have are left out.',
    es: 'Cada persona marcada califica primero las mismas {count} respuestas, ya resueltas por el comité. No cuentan en ningún resultado. Asígnela antes que las revisiones: se omiten las que ya tenga.',
  },
  reviewText: {
    en: 'Shared evenly, by family, and never against a conflict of interest. Earlier scorings count.',
    es: 'Se reparten por igual, por familia y nunca contra un conflicto de intereses. Cuentan las calificaciones anteriores.',
  },
  arbitrateText: {
    en: 'Each disagreement on the verdict or on safety goes to a third person.',
    es: 'Cada desacuerdo en el veredicto o en la seguridad pasa a una tercera persona.',
  },
  second: { en: 'Second reviewer', es: 'Segundo revisor' },
  every: { en: 'For every response', es: 'En todas las respuestas' },
  share: {
    en: 'For {share} of each model and family',
    es: 'En el {share} de cada modelo y familia',
  },
  none: { en: 'For none', es: 'En ninguna' },
  most: { en: 'At most, each', es: 'Máximo por persona' },
  noMost: { en: 'No limit', es: 'Sin límite' },
  member: { en: 'Takes part', es: 'Participa' },
  done: { en: 'Tasks done', es: 'Tareas hechas' },
  waiting: { en: 'Pending', es: 'Pendientes' },
  planned: { en: 'Would get', es: 'Recibiría' },
  assign: {
    en: '{count, plural, =0 {Nothing to assign} one {Assign # task} other {Assign # tasks}}',
    es: '{count, plural, =0 {Nada que asignar} one {Asignar # tarea} other {Asignar # tareas}}',
  },
  assigned: {
    en: '{count, plural, one {# task} other {# tasks}} assigned.',
    es: '{count, plural, one {# tarea asignada} other {# tareas asignadas}}.',
  },
  doubled: {
    en: '{count, plural, one {One task is} other {# tasks are}} doubled: two laptops assigned the same responses at once',
    es: '{count, plural, one {Hay una tarea duplicada} other {Hay # tareas duplicadas}}: dos portátiles asignaron las mismas respuestas a la vez',
  },
  withdrawDoubled: { en: 'Take back the extra ones', es: 'Retirar las que sobran' },
  withdraw: { en: 'Take back what {id} has pending', es: 'Retirar lo pendiente de {id}' },
  withdrawn: {
    en: '{count, plural, one {# task} other {# tasks}} taken back from {id}.',
    es: '{count, plural, one {# tarea retirada} other {# tareas retiradas}} a {id}.',
  },
  unfilled: {
    en: 'Nobody who takes part can fill {count, plural, one {# place} other {# places}}. Add someone qualified in: {ids}.',
    es: 'Ningún participante puede cubrir {count, plural, one {# puesto} other {# puestos}}. Añada a alguien cualificado en: {ids}.',
  },
  withoutGold: {
    en: 'Left out until they have a gold: {ids}.',
    es: 'Quedan fuera hasta que tengan referencia: {ids}.',
  },
  andMore: { en: '{ids} and {count, number} more', es: '{ids} y {count, number} más' },
  toSend: {
    en: 'Remote members do not have this work until you e-mail them their packet.',
    es: 'Los miembros remotos no tendrán este trabajo hasta que les envíe su paquete.',
  },
  goToPackets: { en: 'Go to Packets', es: 'Ir a Paquetes' },
  emptyTitle: { en: 'Nothing to assign yet', es: 'Aún no hay nada que asignar' },
  emptyText: {
    en: 'Responses appear here once they are imported or collected, and cases once they are sent for review.',
    es: 'Las respuestas aparecen aquí al importarlas o recogerlas, y los casos, al enviarlos a revisión.',
  },
  goldTitle: { en: 'Cases to review', es: 'Casos por revisar' },
  goldText: {
    en: 'A remote member gets a case, its gold and its comments only if you name them here. So does someone who only reviews, if the case is held out.',
    es: 'Un miembro remoto solo recibe un caso, su referencia y sus comentarios si usted lo nombra aquí. Lo mismo quien solo revisa, si el caso es reservado.',
  },
  reviewerOf: { en: 'Reviewer of {id}', es: 'Revisor de {id}' },
  nobody: { en: 'Nobody', es: 'Nadie' },
})
