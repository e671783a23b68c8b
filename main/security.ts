import { app, type Session, type WebContents } from 'electron'
import { isOwnUrl } from './protocol'

// For the "Copy" buttons. Electron grants every permission that no handler refuses.
const ALLOWED_PERMISSION = 'clipboard-sanitized-write'

/** The page reaches no network, no other page and no device. Call it before `ready`. */
export function lockDown(): void {
  // An AppImage passes this switch where the kernel allows no sandbox, and it must then stand.
  if (!app.commandLine.hasSwitch('no-sandbox')) app.enableSandbox()
  app.on('session-created', lockSession)
  app.on('web-contents-created', (_, contents) => lockContents(contents))
}

function lockSession(session: Session) {
  session.setPermissionRequestHandler((_, permission, reply) =>
    reply(permission === ALLOWED_PERMISSION),
  )
  session.setPermissionCheckHandler((_, permission) => permission === ALLOWED_PERMISSION)
  session.setSpellCheckerEnabled(false)
  // Even switched off, the spell checker downloads a dictionary for each of its languages.
  session.setSpellCheckerLanguages([])
  session.webRequest.onBeforeRequest(({ url }, reply) =>
    reply({ cancel: !isOwnUrl(url) && !/^(data|blob|devtools):/.test(url) }),
  )
  // Files leave through the Host, which checks what they hold.
  session.on('will-download', (event) => event.preventDefault())
}

function lockContents(contents: WebContents) {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  contents.on('will-attach-webview', (event) => event.preventDefault())
  contents.on('will-frame-navigate', (event) => {
    if (!isOwnUrl(event.url)) event.preventDefault()
  })
}
