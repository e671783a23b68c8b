import type { Phrase } from '#core/lib/text/message'
import { t } from '#app/ui/language'
import { keyNames } from './shell.phrases'

const isMac = navigator.userAgent.includes('Macintosh')
const NAMES: Partial<Record<string, Phrase>> = keyNames

/** `Ctrl+Enter` as this laptop's keyboard has it: `Ctrl+Intro` in Spanish, `⌘+Enter` on a Mac. */
export function keyLabel(keys: string): string {
  return keys.replace(/\w+/g, (key) => {
    if (key === 'Ctrl' && isMac) return '⌘'
    const name = NAMES[key]
    return name ? t(name) : key
  })
}
