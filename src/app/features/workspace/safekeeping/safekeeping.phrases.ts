import { definePhrases } from '#core/lib/text/message'
import { defineTerms } from '#app/ui/term'

export const safekeeping = definePhrases('safekeeping', {
  name: { en: 'Backups', es: 'Copias' },
  title: { en: 'Backups and passphrase', es: 'Copias de seguridad y frase de paso' },
  about: {
    en: 'Where your work is copied, how to go back to an earlier day, and what keeps others out. Osmark makes the copies by itself as you work.',
    es: 'Dónde se copia su trabajo, cómo volver a un día anterior y qué impide que entren otros. Osmark hace las copias por sí solo mientras trabaja.',
  },
  stepChoose: {
    en: 'Choose a backup folder off this laptop: a network drive, OneDrive or a USB disk.',
    es: 'Elija una carpeta para la copia fuera de este portátil: una unidad de red, OneDrive o un disco USB.',
  },
  stepRestore: {
    en: 'To get back something that you changed or deleted, restore an earlier point. Your present work is not touched.',
    es: 'Para recuperar algo que cambió o borró, restaure un punto anterior. Su trabajo actual no se toca.',
  },
  stepNewLaptop: {
    en: 'On a new laptop, pick the backup’s folder on the first screen.',
    es: 'En un portátil nuevo, elija la carpeta de la copia en la primera pantalla.',
  },

  folder: { en: 'This workspace’s folder', es: 'Carpeta de este espacio de trabajo' },
  sound: {
    en: 'All saved work was checked on opening, and is sound.',
    es: 'Todo el trabajo guardado se comprobó al abrir y está en buen estado.',
  },
  indexMended: {
    en: 'This laptop’s lists were missing or behind, and were rebuilt from the saved work. Nothing was lost.',
    es: 'Las listas de este portátil faltaban o estaban atrasadas, y se han rehecho a partir del trabajo guardado. No se ha perdido nada.',
  },
  files: {
    en: '{count, plural, one {The file} other {The # files}}',
    es: '{count, plural, one {El archivo} other {Los # archivos}}',
  },

  keptHere: {
    en: 'What you type is kept in this window, and is saved as soon as it can be. Do not close it.',
    es: 'Lo que escriba se conserva en esta ventana y se guardará en cuanto sea posible. No la cierre.',
  },
  cannotSave: {
    en: 'Nothing can be saved in this folder',
    es: 'No se puede guardar en esta carpeta',
  },
  move: { en: 'Go on in another folder', es: 'Continuar en otra carpeta' },
  moved: {
    en: 'All your work is now in {folder}.',
    es: 'Todo su trabajo está ahora en {folder}.',
  },
  understood: { en: 'Understood', es: 'Entendido' },
  seeBackups: { en: 'Go to Backups', es: 'Ir a Copias' },
})

export const backup = definePhrases('backup', {
  title: { en: 'Backup copy', es: 'Copia de seguridad' },
  none: { en: 'There is no backup copy', es: 'No hay copia de seguridad' },
  noneText: {
    en: 'If this laptop is lost, so is the work. Choose a folder off it.',
    es: 'Si se pierde este portátil, se pierde el trabajo. Elija una carpeta fuera de él.',
  },
  example: {
    en: 'The example needs no backup. Choose a folder if you want to see how one works.',
    es: 'El ejemplo no necesita copia de seguridad. Elija una carpeta si quiere ver cómo funciona.',
  },
  failed: { en: 'The backup copy is not up to date', es: 'La copia de seguridad no está al día' },
  copied: { en: 'Backed up on {when}', es: 'Copiado el {when}' },
  copying: { en: 'Backing up…', es: 'Copiando…' },
  how: {
    en: 'The copy is encrypted, includes drafts, and follows your work by a few seconds.',
    es: 'La copia va cifrada, incluye los borradores y sigue a su trabajo con unos segundos de retraso.',
  },
  choose: { en: 'Choose a folder', es: 'Elegir una carpeta' },
  change: { en: 'Change the folder', es: 'Cambiar de carpeta' },
  now: { en: 'Back up now', es: 'Copiar ahora' },
})

export const restoring = definePhrases('restoring', {
  command: { en: 'Restore an earlier day', es: 'Restaurar un día anterior' },
  points: { en: 'Restore points', es: 'Puntos de restauración' },
  how: {
    en: 'Restoring opens the workspace as it was, drafts included, in a new folder. Your present work stays as it is.',
    es: 'Al restaurar se abre el espacio de trabajo tal como estaba, con sus borradores, en una carpeta nueva. Su trabajo actual queda como está.',
  },
  noPoints: {
    en: 'None yet. One is made every hour that you work, once there is a backup.',
    es: 'Aún no hay ninguno. Cuando hay copia de seguridad, se crea uno por cada hora de trabajo.',
  },
  when: { en: 'Date', es: 'Fecha' },
  drafts: { en: 'Your drafts', es: 'Sus borradores' },
  restore: { en: 'Restore', es: 'Restaurar' },
  restorePoint: { en: 'Restore {when}', es: 'Restaurar {when}' },
  earlier: {
    en: 'This is a copy of the workspace as it was on {when}. Later work is in “{name}”, which does not get what you do here.',
    es: 'Esta es una copia del espacio de trabajo tal como estaba el {when}. El trabajo posterior está en «{name}», adonde no llega lo que haga aquí.',
  },
  goBack: { en: 'Back to the present', es: 'Volver al presente' },

  isBackup: { en: 'This is a backup copy', es: 'Esto es una copia de seguridad' },
  hasBackup: { en: 'There is a backup copy', es: 'Hay una copia de seguridad' },
  offer: {
    en: 'Restoring puts all its work, drafts included, in a new folder in {parent}. Nothing is overwritten.',
    es: 'Al restaurarla, todo su trabajo, con los borradores, pasa a una carpeta nueva en {parent}. No se sobrescribe nada.',
  },
  restoreHere: { en: 'Restore on this laptop', es: 'Restaurar en este portátil' },
  elsewhere: { en: 'In another folder…', es: 'En otra carpeta…' },
  restored: {
    en: 'Restored. Unlock it with your usual passphrase.',
    es: 'Restaurado. Desbloquéelo con su frase de paso de siempre.',
  },
})

export const access = definePhrases('access', {
  printCommand: {
    en: 'Replace the recovery key, and print the new one',
    es: 'Sustituir la clave de recuperación e imprimir la nueva',
  },
  title: { en: 'Passphrase and lock', es: 'Frase de paso y bloqueo' },
  example: {
    en: 'The example has no passphrase, so it does not lock. In a workspace of your own you can change yours here, and have the screen lock when you are away.',
    es: 'El ejemplo no tiene frase de paso, así que no se bloquea. En un espacio de trabajo propio podrá cambiar aquí la suya y hacer que la pantalla se bloquee cuando se ausente.',
  },
  change: { en: 'Change my passphrase', es: 'Cambiar mi frase de paso' },
  changeText: {
    en: 'The old one will not open anything written from now on, even from a copy of this folder. Your other laptops will ask for the new one.',
    es: 'La anterior no abrirá nada de lo que se escriba a partir de ahora, ni siquiera desde una copia de esta carpeta. Sus otros portátiles le pedirán la nueva.',
  },
  current: { en: 'Current passphrase', es: 'Frase de paso actual' },
  changed: { en: 'Your passphrase was changed.', es: 'Se ha cambiado su frase de paso.' },
  replaceKey: { en: 'Replace the recovery key', es: 'Sustituir la clave de recuperación' },
  replaceKeyText: {
    en: 'Do this if the printed key is lost, or someone else has seen it. The old one stops opening this workspace.',
    es: 'Hágalo si se ha perdido la clave impresa o la ha visto otra persona. La anterior dejará de abrir este espacio de trabajo.',
  },
  makeKey: { en: 'Make a new key', es: 'Crear una clave nueva' },
  idle: { en: 'Lock when I am away for', es: 'Bloquear si me ausento' },
  idleHint: {
    en: 'On this laptop. Drafts are saved first, and an import or a judge’s run goes on.',
    es: 'En este portátil. Antes se guardan los borradores, y una importación o la ejecución de un juez siguen adelante.',
  },
  minutes: {
    en: '{minutes, plural, =0 {Never} =60 {1 hour} other {# minutes}}',
    es: '{minutes, plural, =0 {Nunca} =60 {1 hora} other {# minutos}}',
  },
  lockedIdle: {
    en: 'Locked while you were away. Your work is saved, and anything that was running goes on.',
    es: 'Se ha bloqueado mientras no estaba. Su trabajo está guardado, y lo que estaba en marcha sigue adelante.',
  },
  noKey: {
    en: 'Type the key that was printed when the workspace was created; in a shared workspace, the committee keeps it. Then choose a new passphrase.',
    es: 'Escriba la clave que se imprimió al crear el espacio de trabajo; si es compartido, la guarda el comité. Después elija una frase de paso nueva.',
  },
})

export const rivals = definePhrases('rivals', {
  notice: {
    en: '{count, plural, one {One of your drafts was} other {# of your drafts were}} also changed on another laptop or in another window. Both versions are kept.',
    es: '{count, plural, one {Uno de sus borradores se ha cambiado} other {# de sus borradores se han cambiado}} también en otro portátil o en otra ventana. Se conservan las dos versiones.',
  },
  compare: { en: 'Compare and choose', es: 'Comparar y elegir' },
  title: {
    en: 'Which version do you want to go on with?',
    es: '¿Con qué versión quiere continuar?',
  },
  how: {
    en: 'Only what differs is shown. You can copy text from the other version before you choose.',
    es: 'Solo se muestra lo que difiere. Antes de elegir, puede copiar texto de la otra versión.',
  },
  here: { en: 'This laptop', es: 'Este portátil' },
  there: { en: 'Another laptop', es: 'Otro portátil' },
  use: { en: 'Go on with this one', es: 'Continuar con esta' },
  later: { en: 'Keep both for now', es: 'Conservar ambas por ahora' },
  blank: { en: '(blank)', es: '(en blanco)' },
  noText: {
    en: 'The text is the same. They differ in a mark or a setting.',
    es: 'El texto es el mismo. Difieren en alguna marca o ajuste.',
  },
  text: { en: 'Text', es: 'Texto' },
  source: { en: 'Source text', es: 'Texto fuente' },
  otherText: { en: 'Notes and automatic fails', es: 'Notas y fallos automáticos' },
  case: { en: 'Case {id}', es: 'Caso {id}' },
  scoring: { en: 'Scoring of a response to {id}', es: 'Calificación de una respuesta a {id}' },
  note: { en: 'Note on {id}', es: 'Nota sobre {id}' },
  other: { en: 'Unfinished form', es: 'Formulario sin terminar' },
})

export const safekeepingTerms = defineTerms('safekeeping.term', {
  point: {
    name: { en: 'Restore point', es: 'Punto de restauración' },
    meaning: {
      en: 'The workspace as it was at one moment. Recent ones are kept hourly, and older ones daily, weekly and monthly, for two years.',
      es: 'El espacio de trabajo tal como estaba en un momento dado. Se guarda uno por hora de los recientes, y de los antiguos uno por día, semana y mes, durante dos años.',
    },
  },
  recoveryKey: {
    name: { en: 'Recovery key', es: 'Clave de recuperación' },
    meaning: {
      en: 'A long code, printed when the workspace was created, that opens it if a passphrase is forgotten.',
      es: 'Un código largo, impreso al crear el espacio de trabajo, que lo abre si se olvida una frase de paso.',
    },
  },
})
