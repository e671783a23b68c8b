import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

// Plain JavaScript, because the start and test scripts need it before anything is installed or built.

const ON_PATH = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
]
const ON_MAC = ['Google Chrome', 'Microsoft Edge', 'Chromium']
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']

/** The path of an installed Chromium, Chrome or Edge. `OSMARK_BROWSER` names one outright. */
export function findBrowser() {
  const { OSMARK_BROWSER, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env
  const programFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA]
  return [
    OSMARK_BROWSER,
    ...ON_PATH.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((path) => programFolders.map((folder) => folder && join(folder, path))),
  ].find((path) => path && existsSync(path))
}

export function hasDisplay() {
  return process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}
