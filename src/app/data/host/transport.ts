import { hostPhrases } from '#core/journal/workspace.phrases'
import { Refusal } from '#core/lib/text/problem'
import type { DesktopBridge } from '#host/contract/desktop'

declare global {
  interface Window {
    /** Present under Electron only. */
    osmark?: DesktopBridge
  }
}

const TOKEN = 'osmark.token'

/**
 * Moves this launch's token from the address to storage. Windows share storage, so one that
 * outlived its Host finds the next launch's token there, and can save what it still holds.
 */
export function adoptToken(): void {
  const token = new URLSearchParams(location.search).get('token')
  if (!token) return
  localStorage.setItem(TOKEN, token)
  history.replaceState(null, '', location.pathname + location.hash)
}

/** Carries one call to the Host: over IPC under Electron, and over loopback HTTP otherwise. */
export async function send(json: string): Promise<string> {
  if (window.osmark) return window.osmark.call(json)
  const headers = { Authorization: `Bearer ${localStorage.getItem(TOKEN)}` }
  const reply = await fetch('/host/call', { method: 'POST', headers, body: json })
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined)
  if (reply === undefined) throw new Refusal(hostPhrases.unreachable)
  return reply
}
