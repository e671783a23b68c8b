import { join } from 'node:path'
import { app, BrowserWindow, Menu, screen } from 'electron'
import type { Language } from '#core/lib/text/message'
import { editItems } from './menu'
import { PAGE_URL } from './protocol'
import { askBeforeLosingText, offerReloadAfterCrash } from './recovery'

// The step of the View menu's own zoom.
const ZOOM_STEP = 0.5

export function createWindow(root: string, language: () => Language, query = ''): BrowserWindow {
  const { workAreaSize } = screen.getPrimaryDisplay()
  const window = new BrowserWindow({
    name: 'main',
    windowStatePersistence: true,
    width: Math.min(1440, workAreaSize.width),
    height: Math.min(900, workAreaSize.height),
    minWidth: 680,
    minHeight: 440,
    show: false,
    webPreferences: {
      preload: join(root, 'out/preload/index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
      // Autosave runs on timers, also while the window is hidden.
      backgroundThrottling: false,
    },
  })
  const { webContents } = window
  const show = () => window.isVisible() || window.show()
  window.once('ready-to-show', show)
  // Wayland may never say that a hidden window is ready.
  webContents.once('did-stop-loading', show)
  // Windows ends a session with no `will-quit`, and so with no last backup. It waits for a quit.
  window.on('query-session-end', (event) => {
    event.preventDefault()
    app.quit()
  })

  webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (isEditable || selectionText) Menu.buildFromTemplate(editItems(language())).popup({ window })
  })
  // Electron only reports Ctrl with the wheel; it does not zoom.
  webContents.on('zoom-changed', (_, direction) =>
    webContents.setZoomLevel(
      webContents.getZoomLevel() + (direction === 'in' ? ZOOM_STEP : -ZOOM_STEP),
    ),
  )
  askBeforeLosingText(window, language)
  offerReloadAfterCrash(window, language)

  void window.loadURL(PAGE_URL + query)
  return window
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.show()
  window.focus()
}
