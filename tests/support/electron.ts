import { EventEmitter } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { runInNewContext } from 'node:vm'
import { vi } from 'vitest'

/** Emits an event as Electron does, and says whether a listener prevented it. */
export function prevents(emitter, name, fields = {}, ...args) {
  const event = { ...fields, preventDefault: vi.fn() }
  emitter.emit(name, event, ...args)
  return event.preventDefault.mock.calls.length > 0
}

/**
 * A stand-in for the `electron` module, which refuses what Electron's documentation says is refused.
 * `seen` holds what the app gave it, and `becomeReady` lets the app start.
 */
export function standInElectron(switches = {}) {
  const seen = { handlers: new Map(), schemes: [], unsaved: false, zoom: 0 }
  const keep = (name) => (value) => void (seen[name] = value)
  let ready = false
  let becomeReady
  const whenReady = new Promise((resolve) => (becomeReady = resolve)).then(() => (ready = true))
  const only =
    (isReady, work) =>
    (...args) => {
      if (ready !== isReady) throw new Error(`Not allowed ${ready ? 'after' : 'before'} ready`)
      return work(...args)
    }

  const app = Object.assign(new EventEmitter(), {
    commandLine: {
      hasSwitch: () => false,
      getSwitchValue: (name) => switches[name] ?? '',
      appendSwitch: only(false, (name, value) => (seen[name] = value)),
    },
    setPath: only(false, (name, path) => {
      if (!isAbsolute(path)) throw new Error('Path must be absolute')
      if (!existsSync(path)) throw new Error(`No such folder: ${path}`)
      seen[name] = path
    }),
    enableSandbox: only(false, () => (seen.sandboxed = true)),
    requestSingleInstanceLock: () => true,
    getLocale: only(true, () => 'es-MX'),
    whenReady: () => whenReady,
    quit: vi.fn(),
    exit: vi.fn(),
    relaunch: vi.fn(),
  })
  const session = Object.assign(new EventEmitter(), {
    setPermissionRequestHandler: keep('permissionRequest'),
    setPermissionCheckHandler: keep('permissionCheck'),
    setSpellCheckerEnabled: keep('spellChecker'),
    setSpellCheckerLanguages: keep('dictionaries'),
    resolveProxy: vi.fn(async () => 'DIRECT'),
    webRequest: { onBeforeRequest: keep('beforeRequest') },
  })
  const contents = Object.assign(new EventEmitter(), {
    setWindowOpenHandler: keep('windowOpen'),
    send: (channel, ...args) => ipcRenderer.emit(channel, {}, ...args),
    getZoomLevel: () => seen.zoom,
    setZoomLevel: keep('zoom'),
    reload: vi.fn(),
  })
  const invoke = async (event, channel, argument) =>
    seen.handlers.get(channel)(
      { sender: contents, senderFrame: { url: seen.url, parent: null }, ...event },
      argument,
    )
  const ipcRenderer = Object.assign(new EventEmitter(), {
    invoke: (channel, argument) => invoke({}, channel, argument),
  })

  class BrowserWindow extends EventEmitter {
    webContents = contents
    loadURL = keep('url')
    focus = vi.fn()
    show = () => void (seen.isShown = true)
    isVisible = () => !!seen.isShown
    destroy = vi.fn()
    isDestroyed = () => false
    isMinimized = () => false
    constructor(options) {
      super()
      Object.assign(seen, { options, window: this })
      app.emit('session-created', session)
      app.emit('web-contents-created', {}, contents)
    }
    close() {
      this.emit('close')
      if (!seen.unsaved || prevents(contents, 'will-prevent-unload')) this.destroy()
    }
  }

  /** Runs the built preload, which being sandboxed can require Electron and nothing else. */
  function loadPage() {
    const page = {}
    const contextBridge = { exposeInMainWorld: (name, api) => (page[name] = api) }
    function require(name) {
      if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}`)
      return { contextBridge, ipcRenderer }
    }
    runInNewContext(readFileSync(seen.options.webPreferences.preload, 'utf8'), { require })
    return page
  }

  const module = {
    app,
    BrowserWindow,
    session: { defaultSession: session },
    dialog: { showOpenDialog: vi.fn(), showMessageBox: vi.fn() },
    ipcMain: { handle: (channel, handler) => seen.handlers.set(channel, handler) },
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: keep('menu') },
    protocol: {
      registerSchemesAsPrivileged: only(false, keep('schemes')),
      handle: only(true, (_, handler) => (seen.serve = handler)),
    },
    screen: {
      getPrimaryDisplay: only(true, () => ({ workAreaSize: { width: 1366, height: 728 } })),
    },
  }
  return { module, seen, session, contents, invoke, loadPage, becomeReady }
}
