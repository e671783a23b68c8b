import { definePhrases } from '#core/lib/text/message'

export const workspacePhrases = definePhrases('workspace', {
  notAWorkspace: {
    en: '{folder} is not an Osmark workspace. Pick the folder that holds “workspace.json”.',
    es: '{folder} no es un espacio de trabajo de Osmark. Elija la carpeta que contiene «workspace.json».',
  },
  damagedManifest: {
    en: '“workspace.json” in {folder} is damaged. Restore the workspace from its backup.',
    es: '«workspace.json» está dañado en {folder}. Restaure el espacio de trabajo desde su copia de seguridad.',
  },
  newerVersion: {
    en: 'A newer Osmark wrote {folder}. Update Osmark to work in it; nothing was changed.',
    es: 'Una versión más reciente de Osmark escribió {folder}. Actualice Osmark para trabajar en él; no se ha cambiado nada.',
  },
  folderInUse: {
    en: '{folder} already holds files. Choose another name or place.',
    es: '{folder} ya contiene archivos. Elija otro nombre u otro lugar.',
  },
  badName: {
    en: 'Give the workspace a name without any of / \\ : * ? " < > |',
    es: 'Dé al espacio de trabajo un nombre sin ninguno de estos signos: / \\ : * ? " < > |',
  },
  wrongPassphrase: {
    en: 'That passphrase is not right. Try again, or use the recovery key.',
    es: 'La frase de paso no es correcta. Vuelva a intentarlo o use la clave de recuperación.',
  },
  wrongRecoveryKey: {
    en: 'That is not this workspace’s recovery key. Check each character against your printed copy.',
    es: 'Esa no es la clave de recuperación de este espacio de trabajo. Compruebe cada carácter en su copia impresa.',
  },
  removedMember: {
    en: '{id} is no longer a member of this workspace.',
    es: '{id} ya no es miembro de este espacio de trabajo.',
  },
  locked: {
    en: 'The workspace is locked, or another member opened it. Unlock it to go on.',
    es: 'El espacio de trabajo está bloqueado o lo ha abierto otro miembro. Desbloquéelo para continuar.',
  },
  backupInside: {
    en: 'The backup must be outside the workspace’s own folder, and best off this laptop.',
    es: 'La copia de seguridad debe estar fuera de la carpeta del espacio de trabajo, y mejor fuera de este portátil.',
  },
  vanished: {
    en: '{folder} cannot be found. If it is on a USB disk or a network drive, connect that and try again.',
    es: 'No se encuentra {folder}. Si está en un disco USB o en una unidad de red, conéctelo y vuelva a intentarlo.',
  },
  notDownloaded: {
    en: '{path} has not been downloaded to this laptop yet. In OneDrive, iCloud or Dropbox, choose to always keep the workspace’s folder on this device, and try again when it finishes.',
    es: '{path} aún no se ha descargado en este portátil. En OneDrive, iCloud o Dropbox, elija mantener siempre en este dispositivo la carpeta del espacio de trabajo, y vuelva a intentarlo cuando termine.',
  },
  alreadyThere: {
    en: '{folder} is already a workspace. Go back and open it, or choose another name.',
    es: '{folder} ya es un espacio de trabajo. Vuelva atrás y ábralo, o elija otro nombre.',
  },
  lostKey: {
    en: '{path} is missing or damaged. Use the recovery key in place of your passphrase (or the other way round), or restore a backup.',
    es: '{path} falta o está dañado. Use la clave de recuperación en lugar de su frase de paso (o al revés), o restaure una copia de seguridad.',
  },
  lostMember: {
    en: '{path} is damaged, and the workspace cannot be opened without it. Go to “Another workspace” and restore its backup.',
    es: '{path} está dañado y el espacio de trabajo no se puede abrir sin él. Vaya a «Otro espacio de trabajo» y restaure su copia de seguridad.',
  },
  noBackup: {
    en: 'No backup of {folder} can be reached. Connect its drive, or go to “Another workspace” and pick the backup’s folder.',
    es: 'No se puede acceder a ninguna copia de seguridad de {folder}. Conecte su unidad, o vaya a «Otro espacio de trabajo» y elija la carpeta de la copia.',
  },
  noKeys: {
    en: 'Neither {folder} nor any copy of it can be reached, and a new folder would need their keys. Leave this window open, connect either drive, and try again.',
    es: 'No se puede acceder a {folder} ni a ninguna de sus copias, y una carpeta nueva necesita sus claves. Deje abierta esta ventana, conecte alguna de las unidades y vuelva a intentarlo.',
  },
  lostPoint: {
    en: 'That restore point cannot be read. Connect the backup’s drive, or choose another point. Nothing was changed.',
    es: 'No se puede leer ese punto de restauración. Conecte la unidad de la copia o elija otro punto. No se ha cambiado nada.',
  },
  wrongCurrentPassphrase: {
    en: 'That is not your current passphrase. Nothing was changed.',
    es: 'Esa no es su frase de paso actual. No se ha cambiado nada.',
  },
  unsettled: {
    en: '{count, plural, one {Something that this depends on was} other {# things that this depends on were}} changed differently on two laptops. The committee must choose under Conflicts first. Nothing has left.',
    es: '{count, plural, one {Algo de lo que esto depende se cambió} other {# elementos de los que esto depende se cambiaron}} de forma distinta en dos portátiles. El comité debe elegir antes en Conflictos. No ha salido nada.',
  },
  conflictChanged: {
    en: 'This has changed on another laptop meanwhile. Look at the versions again.',
    es: 'Mientras tanto, esto ha cambiado en otro portátil. Vuelva a mirar las versiones.',
  },
  draftChanged: {
    en: 'The draft has changed on the other laptop meanwhile. Look at the versions again.',
    es: 'Mientras tanto, el borrador ha cambiado en el otro portátil. Vuelva a mirar las versiones.',
  },
})

/** What can be found in an open workspace's folder. */
export const storagePhrases = definePhrases('storage', {
  damagedJournal: {
    en: 'Part of the saved work is damaged, and no copy within reach has it. Everything else is open. If there is a backup, connect it or choose its folder under Backups: the rest comes back by itself.',
    es: 'Parte del trabajo guardado está dañada y ninguna copia accesible la contiene. Todo lo demás está abierto. Si hay una copia de seguridad, conéctela o elija su carpeta en Copias: el resto volverá solo.',
  },
  damagedDraft: {
    en: '{count, plural, one {A draft is} other {# drafts are}} damaged. What you last submitted is intact, and a restore point may have the text.',
    es: '{count, plural, one {Hay un borrador dañado} other {Hay # borradores dañados}}. Lo último que envió está intacto, y puede que el texto esté en un punto de restauración.',
  },
  waiting: {
    en: '{count, plural, one {One file has} other {# files have}} not been downloaded yet, so some work may not show. It appears by itself on arrival. In OneDrive, iCloud or Dropbox, choose to always keep this folder on this device.',
    es: '{count, plural, one {Falta un archivo} other {Faltan # archivos}} por descargar, así que puede que no vea todo el trabajo. Aparecerá solo cuando llegue. En OneDrive, iCloud o Dropbox, elija mantener siempre esta carpeta en este dispositivo.',
  },
  missingParents: {
    en: 'Some work from another laptop has arrived before the work that it builds on. Wait for the folder to finish syncing before you settle a conflict or trust a figure.',
    es: 'Ha llegado trabajo de otro portátil antes que el trabajo en el que se basa. Espere a que la carpeta termine de sincronizarse antes de resolver un conflicto o fiarse de una cifra.',
  },
  clockBehind: {
    en: 'This laptop’s clock is earlier than the last saved work ({at, date, medium}, {at, time, short}). Check its date and time. Your work keeps its order: until then, it is dated just after that.',
    es: 'El reloj de este portátil va por detrás del último trabajo guardado ({at, date, medium}, {at, time, short}). Compruebe la fecha y la hora. Su trabajo conserva el orden: hasta entonces, se fecha justo después.',
  },
  twoPassphrases: {
    en: 'Your sync program kept two copies of your key file, so another passphrase of yours may still open the workspace. Change yours under Backups to leave only one.',
    es: 'Su programa de sincronización ha conservado dos copias de su archivo de clave, así que puede que otra frase de paso suya siga abriendo el espacio de trabajo. Cambie la suya en Copias para dejar solo una.',
  },
  noRecoveryKey: {
    en: 'The workspace’s key has changed, and the printed recovery key no longer opens it. Under Backups, press “Replace the recovery key”.',
    es: 'La clave del espacio de trabajo ha cambiado, y la clave de recuperación impresa ya no lo abre. En Copias, pulse «Sustituir la clave de recuperación».',
  },
  lockedOut: {
    en: 'The workspace’s key has changed, and {ids} cannot unlock it yet. Under Team, give {count, plural, one {them} other {each}} a new passphrase. Their work is kept.',
    es: 'La clave del espacio de trabajo ha cambiado, y {ids} aún no {count, plural, one {puede} other {pueden}} desbloquearlo. En Equipo, {count, plural, one {dele} other {deles}} una frase de paso nueva. Su trabajo se conserva.',
  },
  formerHolders: {
    en: '{ids} {count, plural, one {has} other {have}} had this workspace’s key since before Osmark was updated, and could still read new work. Once the others have unlocked it with this version, press “Replace the recovery key” under Backups: that changes the key too.',
    es: '{ids} {count, plural, one {tenía} other {tenían}} la clave de este espacio de trabajo antes de actualizar Osmark, y aún {count, plural, one {podría} other {podrían}} leer el trabajo nuevo. Cuando los demás lo hayan desbloqueado con esta versión, pulse «Sustituir la clave de recuperación» en Copias: así cambia también esa clave.',
  },
  heldUp: {
    en: 'Some work has not passed between the committee and {id}. {reason}',
    es: 'Parte del trabajo no ha pasado entre el comité y {id}. {reason}',
  },
  secondInstance: {
    en: 'Osmark is running twice on this laptop with this workspace open. Both save safely, and each shows the other’s work. You can close either one.',
    es: 'Osmark está abierto dos veces en este portátil con este espacio de trabajo. Ambos guardan sin riesgo y cada uno muestra el trabajo del otro. Puede cerrar cualquiera de los dos.',
  },
  lostSettings: {
    en: 'This laptop’s settings could not be read, so Osmark does not know where your backup was. No work is lost. Choose the backup folder again, and the exchange folder if you use one.',
    es: 'No se han podido leer los ajustes de este portátil, así que Osmark no sabe dónde estaba su copia de seguridad. No se ha perdido trabajo. Elija de nuevo la carpeta de la copia, y la de intercambio si usa una.',
  },
  newerSettings: {
    en: 'A newer Osmark wrote this laptop’s settings. Your work is saved as usual, but a setting that you change here, such as the backup folder, lasts only until you close Osmark. Use the newer one.',
    es: 'Una versión más reciente de Osmark escribió los ajustes de este portátil. Su trabajo se guarda como siempre, pero los ajustes que cambie aquí, como la carpeta de la copia, solo duran hasta que cierre Osmark. Use la versión más reciente.',
  },
  mended: {
    en: '{count, plural, one {One saved item was missing or damaged, and came} other {# saved items were missing or damaged, and came}} back from the backup. You need do nothing.',
    es: '{count, plural, one {Un elemento guardado faltaba o estaba dañado, y se ha recuperado} other {# elementos guardados faltaban o estaban dañados, y se han recuperado}} de la copia de seguridad. No tiene que hacer nada.',
  },
  mendedDraft: {
    en: '{count, plural, one {A damaged draft} other {# damaged drafts}} came back from the backup. Check the last words that you typed.',
    es: '{count, plural, one {Se ha recuperado un borrador dañado} other {Se han recuperado # borradores dañados}} de la copia de seguridad. Revise lo último que escribió.',
  },
  torn: {
    en: 'A save was cut short, by a power cut or by a sync that has not finished. Everything before it is here. Check that your last action is too, and repeat it if not.',
    es: 'Un guardado quedó a medias, por un corte de corriente o una sincronización sin terminar. Todo lo anterior está aquí. Compruebe que su última acción también, y repítala si no.',
  },
  conflictCopies: {
    en: 'Your sync program made {count, plural, one {a conflict copy} other {# conflict copies}} in this folder. Osmark reads them all, so nothing is lost. Do not delete them.',
    es: 'Su programa de sincronización ha creado {count, plural, one {una copia en conflicto} other {# copias en conflicto}} en esta carpeta. Osmark las lee todas, así que no se pierde nada. No las borre.',
  },
})

export const hostPhrases = definePhrases('host', {
  notPicked: {
    en: '{path} was not chosen in this window. Choose it again.',
    es: '{path} no se eligió en esta ventana. Vuelva a elegirlo.',
  },
  indexing: {
    en: 'Preparing the lists on this laptop…',
    es: 'Preparando las listas en este portátil…',
  },
  cancelled: { en: 'Cancelled. Nothing was changed.', es: 'Cancelado. No se ha cambiado nada.' },
  unreachable: {
    en: 'Osmark has stopped running behind this window. Start it again and leave this window open: what you typed is kept.',
    es: 'Osmark ha dejado de ejecutarse tras esta ventana. Inícielo de nuevo sin cerrarla: lo que ha escrito se conserva.',
  },
  unexpected: {
    en: 'Something unexpected went wrong, and the action was not completed. Saved work is safe.',
    es: 'Ha ocurrido algo inesperado y la acción no se completó. El trabajo guardado está a salvo.',
  },
  reading: { en: 'Reading the files', es: 'Leyendo los archivos' },
  writing: { en: 'Writing the files', es: 'Escribiendo los archivos' },
})
