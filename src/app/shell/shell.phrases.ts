import { definePhrases } from '#core/lib/text/message'

export const shell = definePhrases('shell', {
  navigation: { en: 'Sections', es: 'Secciones' },
  language: { en: 'Language', es: 'Idioma' },
  appearance: { en: 'Appearance', es: 'Aspecto' },
  auto: { en: 'System', es: 'Sistema' },
  light: { en: 'Light', es: 'Claro' },
  dark: { en: 'Dark', es: 'Oscuro' },
  memberMenu: { en: 'Member and settings', es: 'Miembro y ajustes' },
  example: { en: 'Example', es: 'Ejemplo' },
  switchMember: { en: 'Lock or switch member', es: 'Bloquear o cambiar de miembro' },
  closeWorkspace: { en: 'Close workspace', es: 'Cerrar el espacio de trabajo' },
  waiting: { en: '{count, number} waiting', es: '{count, number} en espera' },
  skip: { en: 'Skip to the content', es: 'Saltar al contenido' },
  more: { en: 'More', es: 'Más' },
  menu: { en: 'Menu', es: 'Menú' },
  search: { en: 'Search', es: 'Buscar' },
  help: { en: 'Help', es: 'Ayuda' },
  helpOn: { en: 'Help: {screen}', es: 'Ayuda: {screen}' },
  keys: { en: 'Keys', es: 'Teclas' },
  check: { en: 'Check this installation', es: 'Comprobar esta instalación' },
  aboutOsmark: {
    en: 'In Osmark a committee writes cases of faults in reverse-osmosis plants, scores how AI models diagnose them, and publishes the results. If the committee e-mailed you a file, choose “Open an invitation or a packet”. If you run the committee, start a workspace or import your benchmark. To look around, open the example.',
    es: 'En Osmark un comité redacta casos de averías en plantas de ósmosis inversa, califica cómo los diagnostican los modelos de IA y publica los resultados. Si el comité le envió un archivo, elija «Abrir una invitación o un paquete». Si dirige el comité, cree un espacio de trabajo o importe su benchmark. Para conocer Osmark, abra el ejemplo.',
  },
})

export const palette = definePhrases('palette', {
  prompt: {
    en: 'A screen, an action or a case’s number',
    es: 'Una pantalla, una acción o el número de un caso',
  },
  here: { en: 'On this screen', es: 'En esta pantalla' },
  found: { en: 'Matches', es: 'Coincidencias' },
  count: {
    en: '{count, plural, =0 {Nothing has that name. Try fewer words.} one {One match. Enter opens it.} other {# matches. Choose with ↑ ↓ and press Enter.}}',
    es: '{count, plural, =0 {No hay nada con ese nombre. Pruebe con menos palabras.} one {Una coincidencia. Se abre con Intro.} other {# coincidencias. Elija con ↑ ↓ y pulse Intro.}}',
  },
  many: {
    en: '{count, number} matches. Type more to narrow them down.',
    es: '{count, number} coincidencias. Siga escribiendo para acotarlas.',
  },
})

export const shellKeys = definePhrases('shellKeys', {
  everywhere: { en: 'On every screen', es: 'En todas las pantallas' },
  palette: {
    en: 'Search for a screen, an action or a case.',
    es: 'Buscar una pantalla, una acción o un caso.',
  },
  help: { en: 'Help on this screen.', es: 'Ayuda sobre esta pantalla.' },
  sheet: { en: 'This sheet of keys.', es: 'Esta lista de teclas.' },
  move: { en: 'Next or previous control.', es: 'Control siguiente o anterior.' },
  choose: { en: 'Another tab, or another option.', es: 'Otra pestaña u otra opción.' },
  close: { en: 'Close a dialog or a menu.', es: 'Cerrar un diálogo o un menú.' },
  zoom: { en: 'Larger, smaller, usual size.', es: 'Ampliar, reducir, tamaño normal.' },
})

/** The keys that a Spanish keyboard labels differently. */
export const keyNames = definePhrases('keyName', {
  Enter: { en: 'Enter', es: 'Intro' },
  Space: { en: 'Space', es: 'Espacio' },
  Delete: { en: 'Delete', es: 'Supr' },
  Shift: { en: 'Shift', es: 'Mayús' },
})

export const formPhrases = definePhrases('form', {
  fill: { en: 'Fill in this field.', es: 'Rellene este campo.' },
  tick: { en: 'Tick this box to go on.', es: 'Marque esta casilla para continuar.' },
  choose: { en: 'Choose one.', es: 'Elija una opción.' },
  longer: {
    en: 'Use at least {least, number} characters.',
    es: 'Use al menos {least, number} caracteres.',
  },
  atLeast: { en: 'The least is {least, number}.', es: 'El mínimo es {least, number}.' },
  atMost: { en: 'The most is {most, number}.', es: 'El máximo es {most, number}.' },
  whole: { en: 'Write a whole number.', es: 'Escriba un número entero.' },
  number: { en: 'Write a number, such as 0.5.', es: 'Escriba un número, como 0,5.' },
  invalid: { en: 'This field does not take that value.', es: 'Este campo no admite ese valor.' },
})

export const picker = definePhrases('picker', {
  path: { en: 'Path', es: 'Ruta' },
  hint: {
    en: 'Click through the folders, or paste a path.',
    es: 'Navegue por las carpetas o pegue una ruta.',
  },
  newFolder: { en: 'New folder', es: 'Nueva carpeta' },
  folderName: { en: 'Name of the new folder', es: 'Nombre de la carpeta nueva' },
  make: { en: 'Create', es: 'Crear' },
  up: { en: 'Up one folder', es: 'Subir una carpeta' },
  empty: {
    en: 'Nothing to choose inside this folder.',
    es: 'No hay nada que elegir dentro de esta carpeta.',
  },
  folder: { en: 'Use this folder', es: 'Usar esta carpeta' },
  file: { en: 'Use this file', es: 'Usar este archivo' },
})
