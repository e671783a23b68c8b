import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron'
import { EXTENSION } from '#core/features/packets/extension'
import { say, type Language } from '#core/lib/text/message'
import { CHANNELS, type MenuCommand } from '#host/contract/desktop'
import { askForPath } from './dialogs'
import { menuPhrases } from './menu.phrases'

type Role = Extract<Item['role'], keyof typeof menuPhrases>

const SEPARATOR: Item = { type: 'separator' }

/** Shows a key that the page takes itself. */
const hint = (item: Item): Item => ({ ...item, registerAccelerator: false })

// Electron's own labels for its roles are in English.
function roleItems(language: Language, ...roles: Role[]): Item[] {
  return roles.map((role) => ({ role, label: say(menuPhrases[role], language) }))
}

export function editItems(language: Language): Item[] {
  return [
    ...roleItems(language, 'undo', 'redo'),
    SEPARATOR,
    ...roleItems(language, 'cut', 'copy', 'paste', 'selectAll'),
  ]
}

export function installMenu(
  window: BrowserWindow,
  language: Language,
  openPacket: (path: string) => Promise<void>,
): void {
  const label = (name: keyof typeof menuPhrases) => say(menuPhrases[name], language)
  const roles = (...names: Role[]) => roleItems(language, ...names)
  const command = (name: MenuCommand, accelerator?: string): Item => ({
    label: label(`${name}Command`),
    accelerator,
    click: () => window.webContents.send(CHANNELS.menu, name),
  })
  async function pickPacket() {
    const title = label('openPacket')
    const path = await askForPath(window, { kind: 'file', title, extensions: [EXTENSION] })
    if (path) await openPacket(path)
  }

  const isMac = process.platform === 'darwin'
  const onMac = (...items: Item[]) => (isMac ? items : [])
  const elsewhere = (...items: Item[]) => (isMac ? [] : items)
  const template: Item[] = [
    ...onMac({
      label: 'Osmark',
      submenu: [
        command('about'),
        SEPARATOR,
        ...roles('hide', 'hideOthers', 'unhide'),
        SEPARATOR,
        ...roles('quit'),
      ],
    }),
    {
      label: label('file'),
      submenu: [
        { label: label('openPacket'), accelerator: 'CmdOrCtrl+O', click: () => void pickPacket() },
        command('import'),
        command('export'),
        SEPARATOR,
        command('lock', 'CmdOrCtrl+L'),
        command('close'),
        ...elsewhere(SEPARATOR, ...roles('quit')),
      ],
    },
    { label: label('edit'), submenu: editItems(language) },
    {
      label: label('view'),
      submenu: [
        ...roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'),
        // The role's own key is Ctrl+Shift+= on many keyboards, and it ignores the number pad.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
        { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
      ],
    },
    ...onMac({ role: 'window', label: label('window'), submenu: roles('minimize', 'close') }),
    {
      role: 'help',
      label: label('help'),
      submenu: [
        hint(command('help', 'F1')),
        hint(command('keys', 'CmdOrCtrl+/')),
        hint(command('palette', 'CmdOrCtrl+K')),
        SEPARATOR,
        command('check'),
        ...elsewhere(command('about')),
      ],
    },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
