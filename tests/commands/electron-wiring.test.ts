import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { ROOT } from '#tests/support/command'
import { companyNetwork, hasProxy } from '#tests/support/company-network'
import { prevents, standInElectron } from '#tests/support/electron'
import { standIn, startJudging } from '#tests/support/judging'

// The built main and preload, with the real Host, against a stand-in for Electron. This shows that
// the parts are wired to each other; it cannot show that Electron behaves as the stand-in does.

const electron = vi.hoisted(() => ({}))
vi.mock('electron', () => electron)

const { module, seen, session, contents, invoke, loadPage, becomeReady } = standInElectron()
const { app, dialog } = Object.assign(electron, module)
const threads = []
let bridge

const call = async (area, method, ...args) =>
  JSON.parse(await bridge.call(JSON.stringify({ area, method, args })))
// Vitest's own wait is a second, which a busy machine outlasts.
const PATIENCE = { timeout: 60_000, interval: 10 }
const until = (condition) => vi.waitUntil(condition, PATIENCE)
const menuItems = () => seen.menu.flatMap(({ submenu }) => submenu)
const click = (label) =>
  menuItems()
    .find((item) => item.label === label)
    .click()

async function openedFiles() {
  const { value } = await call('paths', 'nextOpened')
  return value ? [value, ...(await openedFiles())] : []
}

beforeAll(async () => {
  const home = mkdtempSync(join(tmpdir(), 'osmark-'))
  vi.stubEnv('OSMARK_HOME', relative(process.cwd(), join(home, 'first launch')))
  process.argv = ['osmark', '--allow-file-access-from-files', '.', 'Invitación R02.OSMARK']
  process.on('worker', (thread) => threads.push(thread))
  await import(join(ROOT, 'out/main/index.js'))
  app.emit('open-file', { preventDefault: vi.fn() }, resolve('before ready.osmark'))
  becomeReady()
  await until(() => seen.handlers.size)
  bridge = loadPage().osmark

  return () => rmSync(home, { recursive: true, force: true })
})

beforeEach(() => void vi.clearAllMocks())

test('the window is isolated and sandboxed, on a standard and secure origin, and fits the screen', async () => {
  expect(seen['js-flags']).toBe('--optimize-for-size --initial-old-space-size=8 --no-compact')
  expect(seen.options).toMatchObject({
    width: 1366,
    height: 728,
    webPreferences: { contextIsolation: true, sandbox: true, nodeIntegration: false },
  })
  expect(seen).toMatchObject({
    sandboxed: true,
    spellChecker: false,
    dictionaries: [],
    schemes: [{ scheme: 'osmark', privileges: { standard: true, secure: true } }],
  })
  const response = await seen.serve({ url: seen.url })
  expect(response.headers.get('content-security-policy')).toContain("default-src 'none'")
  expect(await response.text()).toContain('<title>Osmark</title>')
})

test('the page gets the bridge alone, and only that page reaches the Host', async () => {
  expect(Object.keys(bridge).sort().join()).toBe('call,onFileOpened,onMenu,pickPath,setLanguage')
  expect((await call('workspace', 'state')).value.recent).toEqual([])
  for (const stranger of [
    { senderFrame: { url: 'https://other.example/' } },
    { senderFrame: { url: seen.url, parent: {} } },
    { senderFrame: null },
    { sender: {} },
  ])
    for (const channel of seen.handlers.keys())
      await expect(invoke(stranger, channel, '{}')).rejects.toThrow('own page')
})

test('packets that started the app wait for the page, and later ones are announced', async () => {
  expect(await openedFiles()).toEqual([
    resolve('Invitación R02.OSMARK'),
    resolve('before ready.osmark'),
  ])

  const announced = vi.fn()
  bridge.onFileOpened(announced)
  const [nearby, asUrl, fromFinder] = ['a.osmark', 'b c.osmark', 'd.osmark'].map((name) =>
    join(tmpdir(), name),
  )
  const argv = ['osmark', '--start-time=1', 'a.osmark', pathToFileURL(asUrl).href, 'notes.txt']
  app.emit('second-instance', {}, argv, tmpdir())
  expect(prevents(app, 'open-file', {}, fromFinder)).toBe(true)
  await until(() => announced.mock.calls.length === 3)
  expect(announced.mock.calls.flat()).toEqual([])
  expect(seen.window.focus).toHaveBeenCalled()
  expect(await openedFiles()).toEqual([nearby, asUrl, fromFinder])
  expect((await call('packets', 'inspect', nearby)).refusal.code).not.toBe('host.notPicked')
})

test('a path is usable only once the native dialog has given it', async () => {
  await call('workspace', 'openExample')
  const folder = join(ROOT, 'cases')
  dialog.showOpenDialog.mockResolvedValue({ filePaths: [folder] })
  expect((await call('paths', 'pick', folder, 'folder')).refusal.code).toBe('host.notPicked')
  expect((await call('transfer', 'previewImport', [folder])).refusal.code).toBe('host.notPicked')
  expect(await bridge.pickPath({ kind: 'folder', title: 'Import' })).toBe(folder)
  expect((await call('transfer', 'previewImport', [folder])).value.tally.cases.same).toBe(5)

  dialog.showOpenDialog.mockResolvedValue({ filePaths: [] })
  expect(await bridge.pickPath({ kind: 'folder', title: 'Import' })).toBeUndefined()
  expect(dialog.showOpenDialog.mock.lastCall[1].defaultPath).toBe(ROOT)
})

test('other sites, new windows, the network, downloads and devices are refused', () => {
  expect(prevents(contents, 'will-frame-navigate', { url: 'https://other.example/' })).toBe(true)
  expect(prevents(contents, 'will-frame-navigate', { url: seen.url })).toBe(false)
  expect(prevents(contents, 'will-attach-webview')).toBe(true)
  expect(prevents(session, 'will-download')).toBe(true)
  expect(seen.windowOpen()).toEqual({ action: 'deny' })
  const replies = vi.fn()
  seen.beforeRequest({ url: 'https://other.example/' }, replies)
  seen.beforeRequest({ url: `${seen.url}icon.svg` }, replies)
  seen.permissionRequest(contents, 'media', replies)
  expect(replies.mock.calls.flat()).toEqual([{ cancel: true }, { cancel: false }, false])
  expect(seen.permissionCheck(contents, 'geolocation')).toBe(false)
})

test.each(['darwin', 'win32'])('on %s the menu follows the page’s language', async (platform) => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
  onTestFinished(() => vi.restoreAllMocks())
  const labelsIn = async (language) => {
    await invoke({}, 'osmark:language', language)
    const shown = menuItems().filter((item) => item.visible !== false && item.type !== 'separator')
    return shown.map(({ label }) => label)
  }
  const [english, spanish] = [await labelsIn('en'), await labelsIn('es')]
  expect(spanish).toContain('Salir')
  expect(spanish.filter((label, index) => label === english[index])).toEqual([])
})

test('the menu’s commands reach the page, and a packet picked there comes as a double click does', async () => {
  const listener = vi.fn()
  bridge.onMenu(listener)
  click('Importar…')
  expect(listener.mock.calls).toEqual([['import']])

  dialog.showOpenDialog.mockResolvedValue({ filePaths: [resolve('picked.osmark')] })
  click('Abrir un paquete…')
  await expect.poll(openedFiles, PATIENCE).toEqual([resolve('picked.osmark')])
})

test('the window is shown where it is never said to be ready, and by a second launch', () => {
  for (const event of [
    () => contents.emit('did-stop-loading'),
    () => app.emit('second-instance', {}, [], ''),
  ]) {
    seen.isShown = false
    event()
    expect(seen.isShown).toBe(true)
  }
})

test('Windows is asked to wait at the end of a session, while Osmark quits', () => {
  expect(prevents(seen.window, 'query-session-end')).toBe(true)
  expect(app.quit).toHaveBeenCalledOnce()
})

test('Ctrl with the wheel zooms', () => {
  for (const direction of ['in', 'in', 'out']) contents.emit('zoom-changed', {}, direction)
  expect(seen.zoom).toBe(0.5)
})

test('closing gives the last keystrokes time to be saved, and asks only if they are not', async () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  async function close({ savedInTime, response }) {
    vi.clearAllMocks()
    dialog.showMessageBox.mockResolvedValue({ response })
    seen.unsaved = true
    seen.window.close()
    expect(seen.window.destroy).not.toHaveBeenCalled()
    seen.unsaved = !savedInTime
    await vi.advanceTimersByTimeAsync(1000)
    return {
      asked: dialog.showMessageBox.mock.lastCall?.[1].buttons[response],
      closed: seen.window.destroy.mock.calls.length > 0,
    }
  }
  expect(await close({ response: 0 })).toEqual({
    asked: 'Mantener la ventana abierta',
    closed: false,
  })
  expect(await close({ response: 1 })).toEqual({ asked: 'Cerrar y perderlo', closed: true })
  expect(await close({ savedInTime: true })).toEqual({ asked: undefined, closed: true })
})

test('a crashed page is loaded again', async () => {
  dialog.showMessageBox.mockResolvedValue({ response: 0 })
  contents.emit('render-process-gone', {}, { reason: 'oom' })
  await until(() => contents.reload.mock.calls.length)
  expect(dialog.showMessageBox.mock.lastCall[1].message).toContain('ha dejado de funcionar')
})

test('a crashed Host answers the calls it had, and starts again with the work it saved', async () => {
  await call('drafts', 'save', 'note', 'salmuera')
  void threads[0].terminate()
  expect((await call('workspace', 'openExample')).refusal.code).toBe('host.unreachable')

  await call('workspace', 'openExample')
  expect((await call('drafts', 'load', 'note')).value).toBe('salmuera')
})

test.skipIf(!hasProxy)('a call to a model takes the proxy that the system names', async () => {
  const network = await companyNetwork()
  session.resolveProxy.mockResolvedValueOnce(`PROXY ${network.proxy}; DIRECT`)
  await call('workspace', 'openExample')
  const { refusal } = await call('judges', 'testConnection', network.server.endpoint, '')
  expect(session.resolveProxy.mock.calls).toEqual([[network.server.origin]])
  expect(JSON.stringify(refusal)).toContain('proxy: HTTP 407')
})

// The last test: the app quits once.
test('quitting says that it waits for the calls under way, and saves them', async () => {
  let release
  const held = new Promise((resolve) => (release = resolve))
  const server = await standIn(() => held)
  await startJudging(call, server)
  dialog.showMessageBox.mockResolvedValue({ response: 0 })
  expect(prevents(app, 'will-quit')).toBe(true)
  await until(async () => (await call('workspace', 'state')).value.locked)
  expect(dialog.showMessageBox.mock.lastCall[0].message).toContain('4')
  app.emit('second-instance', {}, [], '', {})
  expect([app.exit.mock.calls.length, app.relaunch.mock.calls.length]).toEqual([0, 1])
  release()
  await until(() => app.exit.mock.calls.length)
  await call('workspace', 'openExample')
  expect((await call('judges', 'overview')).value.runs[0].tally.valid).toBe(4)
  await call('workspace', 'lock')
})
