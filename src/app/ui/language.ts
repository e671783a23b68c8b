import { useLocalStorage } from '@vueuse/core'
import { watchEffect } from 'vue'
import {
  languageOf,
  LOCALES,
  say,
  type Language,
  type Localized,
  type Message,
  type Params,
} from '#core/lib/text/message'
import { formatCount, formatNumber, formatPercent } from '#core/lib/text/numbers'

/** Each language goes by its own name, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Localized = { es: 'Español', en: 'English' }

export const language = useLocalStorage<Language>('osmark.language', languageOf(navigator.language))

watchEffect(() => {
  document.documentElement.lang = language.value
  window.osmark?.setLanguage(language.value)
})

/** A phrase, a message or a pack's label, in the chosen language. */
export function t(text: Message | Localized, params?: Params): string {
  return say(text, language.value, params)
}

export function number(value: number, digits = 0): string {
  return formatNumber(value, language.value, digits)
}

export function weightedCount(count: number): string {
  return formatCount(count, language.value)
}

/** A difference, with a plus sign unless it rounds to zero. */
export function signed(value: number, digits = 0): string {
  return (Number(value.toFixed(digits)) > 0 ? '+' : '') + number(value, digits)
}

export function percent(share: number, digits = 0): string {
  return formatPercent(share, language.value, digits)
}

/** Making a format takes fifty times as long as using it. */
function dateFormat(options: Intl.DateTimeFormatOptions) {
  const formats: Partial<Record<Language, Intl.DateTimeFormat>> = {}
  return (moment: string | number): string => {
    const format = (formats[language.value] ??= new Intl.DateTimeFormat(
      LOCALES[language.value],
      options,
    ))
    const read = new Date(moment)
    return Number.isNaN(read.getTime()) ? String(moment) : format.format(read)
  }
}

export const dateTime = dateFormat({ dateStyle: 'medium', timeStyle: 'short' })
export const time = dateFormat({ timeStyle: 'short' })
const dayHere = dateFormat({ dateStyle: 'medium' })
const bareDay = dateFormat({ dateStyle: 'medium', timeZone: 'UTC' })
const dayAndMonth = dateFormat({ day: 'numeric', month: 'long', timeZone: 'UTC' })

/** A moment's day here, or a bare day such as `2026-04-25`, which no time zone may move. */
export function date(iso: string): string {
  return iso.includes('T') ? dayHere(iso) : bareDay(iso)
}

/** "25 April", for a day that has no year. */
export function dayOfYear(month: number, day: number): string {
  // A leap year, so that 29 February exists.
  return dayAndMonth(Date.UTC(2004, month - 1, day))
}

/** "a, b and c" */
export function listOf(items: string[]): string {
  return new Intl.ListFormat(LOCALES[language.value]).format(items)
}
