import type { Localized } from './message'
import { formatNumber } from './numbers'

/** A number in each language's notation. Without `digits`, as many as it needs up to four figures. */
export function figure(value: number, digits = digitsOf(value)): Localized {
  return { es: formatNumber(value, 'es', digits), en: formatNumber(value, 'en', digits) }
}

export function signedFigure(value: number, digits: number): Localized {
  return working`${Number(value.toFixed(digits)) > 0 ? '+' : ''}${figure(value, digits)}`
}

/** A line of arithmetic, as a tagged template: working`${a} / ${b} = ${figure(a / b, 2)}`. */
export function working(
  symbols: TemplateStringsArray,
  ...terms: (number | string | Localized)[]
): Localized {
  const texts = terms.map((term) => (typeof term === 'number' ? figure(term) : term))
  const line = (language: keyof Localized) =>
    String.raw(
      { raw: symbols },
      ...texts.map((text) => (typeof text === 'string' ? text : text[language])),
    )
  return { es: line('es'), en: line('en') }
}

function digitsOf(value: number) {
  if (!Number.isFinite(value) || Math.abs(value) < 1e-9) return 0
  return Number(value.toPrecision(4)).toFixed(9).replace(/0+$/, '').split('.')[1]?.length ?? 0
}
