import { watchSyncEffect } from 'vue'
import { language } from '#app/ui/language'

export type Monaco = typeof import('./setup')

let loading: Promise<Monaco> | undefined

export function loadMonaco(): Promise<Monaco> {
  return (loading ??= followLanguage().then(() => import('./setup')))
}

/**
 * Monaco looks its wording up in a global, and falls back on English. Only the labels of its find
 * box are read once, as it loads, and so stay in the language of that moment.
 */
async function followLanguage() {
  await import('monaco-editor/nls/lang/es')
  const wording = globalThis as { _VSCODE_NLS_MESSAGES?: string[] }
  const spanish = wording._VSCODE_NLS_MESSAGES
  watchSyncEffect(() => {
    wording._VSCODE_NLS_MESSAGES = language.value === 'es' ? spanish : undefined
  })
}
