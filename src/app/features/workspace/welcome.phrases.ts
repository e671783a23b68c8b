import { definePhrases } from '#core/lib/text/message'

export const welcome = definePhrases('welcome', {
  tagline: {
    en: 'Write cases, grade responses blind and validate judges for your reverse-osmosis benchmark.',
    es: 'Redacte casos, califique respuestas a ciegas y valide jueces para su benchmark de ósmosis inversa.',
  },
  example: { en: 'Open the example', es: 'Abrir el ejemplo' },
  exampleText: {
    en: 'Five fictional cases to try every screen. No passphrase.',
    es: 'Cinco casos ficticios para probar cada pantalla. Sin frase de paso.',
  },
  mail: { en: 'Open an invitation or a packet', es: 'Abrir una invitación o un paquete' },
  mailText: {
    en: 'The “.osmark” file in your e-mail. You can drop it here.',
    es: 'El archivo «.osmark» de su correo. Puede soltarlo aquí.',
  },
  opening: { en: 'Opening', es: 'Abriendo' },
  create: { en: 'Start a workspace', es: 'Crear un espacio de trabajo' },
  createText: {
    en: 'For the committee: an encrypted folder for all its work.',
    es: 'Para el comité: una carpeta cifrada con todo su trabajo.',
  },
  import: { en: 'Import a benchmark', es: 'Importar un benchmark' },
  importText: {
    en: 'Start a workspace from the committee’s folders or zips.',
    es: 'Cree un espacio de trabajo a partir de las carpetas o los zips del comité.',
  },
  open: {
    en: 'Open a workspace or restore a backup',
    es: 'Abrir un espacio de trabajo o restaurar una copia',
  },
  recent: { en: 'Recent', es: 'Recientes' },

  otherwise: { en: 'Something new', es: 'Algo nuevo' },
  workspaceName: { en: 'Workspace name', es: 'Nombre del espacio de trabajo' },
  parent: { en: 'Keep it in', es: 'Guardarlo en' },
  yourName: { en: 'Your name', es: 'Su nombre' },
  yourId: { en: 'Your id', es: 'Su identificador' },
  yourIdHint: {
    en: 'If you already score in the benchmark, use that id.',
    es: 'Si ya califica en el benchmark, use ese identificador.',
  },
  passphrase: { en: 'Passphrase', es: 'Frase de paso' },
  newPassphrase: { en: 'New passphrase', es: 'Nueva frase de paso' },
  repeat: { en: 'Repeat it', es: 'Repítala' },
  passphraseHint: { en: 'At least {length} characters.', es: 'Al menos {length} caracteres.' },
  mismatch: { en: 'The two do not match.', es: 'Las dos no coinciden.' },
  backup: { en: 'Backup copy, off this laptop', es: 'Copia de seguridad, fuera de este portátil' },
  backupHint: {
    en: 'A network drive, a OneDrive folder or a USB disk. The copy is encrypted, and updated as you work.',
    es: 'Una unidad de red, una carpeta de OneDrive o un disco USB. La copia va cifrada y se actualiza mientras trabaja.',
  },
  createButton: { en: 'Create workspace', es: 'Crear el espacio de trabajo' },
  createWithoutBackup: { en: 'Create without a backup', es: 'Crear sin copia de seguridad' },

  recoveryTitle: { en: 'Keep this recovery key', es: 'Guarde esta clave de recuperación' },
  recoveryText: {
    en: 'It opens the workspace if a passphrase is forgotten, and nothing else can. Print it and keep it away from this laptop. Once you continue, it is never shown again.',
    es: 'Es lo único que abre el espacio de trabajo si se olvida una frase de paso. Imprímala y guárdela lejos de este portátil. Cuando continúe, no volverá a mostrarse.',
  },
  recoveryKey: { en: 'Recovery key', es: 'Clave de recuperación' },
  print: { en: 'Print', es: 'Imprimir' },
  copy: { en: 'Copy', es: 'Copiar' },
  copied: { en: 'Copied', es: 'Copiada' },
  kept: { en: 'I have put it somewhere safe', es: 'La he guardado en un lugar seguro' },
  continue: { en: 'Continue', es: 'Continuar' },

  unlock: { en: 'Unlock', es: 'Desbloquear' },
  enter: { en: 'Enter', es: 'Entrar' },
  forgot: { en: 'I forgot my passphrase', es: 'He olvidado mi frase de paso' },
  remembered: { en: 'Use my passphrase', es: 'Usar mi frase de paso' },
  otherWorkspace: { en: 'Another workspace', es: 'Otro espacio de trabajo' },
})
