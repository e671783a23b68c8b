import { IntlMessageFormat } from 'intl-messageformat'

export const LANGUAGES = ['es', 'en'] as const
export type Language = (typeof LANGUAGES)[number]

/** Plain text in every language, such as a label from a rubric pack. */
export type Localized = Record<Language, string>

/** A sentence in every language, in ICU MessageFormat, under a stable code. */
export interface Phrase extends Localized {
  code: string
}

export type Params = Record<string, string | number | Message | Localized>

/** A phrase with its blanks filled. Plain data, so it crosses any process or worker boundary. */
export interface Message extends Phrase {
  params?: Params
}

export const LOCALES: Record<Language, string> = { es: 'es-ES', en: 'en-GB' }

export function definePhrases<Name extends string>(
  scope: string,
  phrases: Record<Name, Localized>,
): Record<Name, Phrase> {
  const entries = Object.entries<Localized>(phrases)
  return Object.fromEntries(
    entries.map(([name, text]) => [name, { code: `${scope}.${name}`, ...text }]),
  ) as Record<Name, Phrase>
}

export function message(phrase: Phrase, params?: Params): Message {
  return params ? { ...phrase, params } : phrase
}

const formats = new Map<string, IntlMessageFormat>()

/** Only our own phrases are templates: users' text and pack labels pass through as they are. */
export function say(text: Message | Localized, language: Language, params?: Params): string {
  // Most phrases have no blank, and compiling one is slow.
  if (!('code' in text) || !/[{']/.test(text[language])) return text[language]
  const values = Object.entries({ ...text.params, ...params }).map(([name, value]) => [
    name,
    typeof value === 'object' ? say(value, language) : value,
  ])
  return String(formatOf(text[language], language).format(Object.fromEntries(values)))
}

function formatOf(template: string, language: Language) {
  const key = language + template
  let format = formats.get(key)
  if (!format) {
    format = new IntlMessageFormat(template, LOCALES[language], undefined, { ignoreTag: true })
    formats.set(key, format)
  }
  return format
}

/** The language of a locale tag such as `es-MX` or `es_ES.UTF-8`; English for any other. */
export function languageOf(locale: string | undefined): Language {
  return locale?.toLowerCase().startsWith('es') ? 'es' : 'en'
}

export const inBoth = (textIn: (language: Language) => string): Localized => ({
  en: textIn('en'),
  es: textIn('es'),
})
