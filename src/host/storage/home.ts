import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** Where Osmark keeps what belongs to this user on this laptop. `OSMARK_HOME` overrides it. */
export function osmarkHome(): string {
  const { OSMARK_HOME, APPDATA, XDG_CONFIG_HOME } = process.env
  if (OSMARK_HOME) return resolve(OSMARK_HOME)
  if (process.platform === 'win32') return join(APPDATA ?? homedir(), 'Osmark')
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/Osmark')
  return join(XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'Osmark')
}
