import { LOCALES, type Language } from './message'

const formats = new Map<string, Intl.NumberFormat>()

function format(value: number, language: Language, digits: number, style: 'decimal' | 'percent') {
  const key = `${language} ${digits} ${style}`
  let numberFormat = formats.get(key)
  if (!numberFormat) {
    numberFormat = new Intl.NumberFormat(LOCALES[language], {
      style,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      signDisplay: 'negative',
    })
    formats.set(key, numberFormat)
  }
  return numberFormat.format(value)
}

export function formatNumber(value: number, language: Language, digits = 0): string {
  return format(value, language, digits, 'decimal')
}

/** A count in which a case's repeated runs are one between them, so it may be a fraction. */
export function formatCount(count: number, language: Language): string {
  return formatNumber(count, language, Math.abs(count - Math.round(count)) < 0.05 ? 0 : 1)
}

/** `share` runs from 0 to 1. */
export function formatPercent(share: number, language: Language, digits = 0): string {
  return format(share, language, digits, 'percent')
}

/** A number with either decimal sign and no thousands separator; NaN for any other text. */
export function readDecimal(typed = ''): number {
  return /^\s*[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?\s*$/i.test(typed)
    ? Number(typed.replace(',', '.'))
    : NaN
}
