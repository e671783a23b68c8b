import type { Language } from '#core/lib/text/message'
import type { PathRequest } from './paths'

export type MenuCommand =
  'import' | 'export' | 'lock' | 'close' | 'palette' | 'help' | 'keys' | 'check' | 'about'

/** What Electron's preload puts on `window.osmark`. */
export interface DesktopBridge {
  call(json: string): Promise<string>
  pickPath(request: PathRequest): Promise<string | undefined>
  setLanguage(language: Language): void
  onMenu(listener: (command: MenuCommand) => void): void
  /** A file now waits in `paths.nextOpened`. */
  onFileOpened(listener: () => void): void
}

export const CHANNELS = {
  call: 'osmark:call',
  pickPath: 'osmark:pick-path',
  language: 'osmark:language',
  menu: 'osmark:menu',
  fileOpened: 'osmark:file-opened',
} as const
