import { dirname } from 'node:path'
import { dialog, type BrowserWindow } from 'electron'
import type { PathRequest } from '#host/contract/paths'

// Left to itself, Electron starts every dialog in Downloads.
let lastFolder: string | undefined

/** Asks with the system's own dialog. Undefined if the user cancels. */
export async function askForPath(
  window: BrowserWindow,
  { kind, title, extensions }: PathRequest,
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    // macOS shows no title on a sheet.
    message: title,
    defaultPath: lastFolder,
    properties: [
      ...(kind === 'folder'
        ? (['openDirectory', 'createDirectory'] as const)
        : (['openFile'] as const)),
      // A file's name may be a plant's.
      'dontAddToRecent',
    ],
    filters: extensions ? [{ name: extensions.join(', '), extensions }] : [],
  })
  const [path] = filePaths
  if (path) lastFolder = dirname(path)
  return path
}
