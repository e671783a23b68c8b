import { countWhere } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import { say, type Language } from '#core/lib/text/message'
import { intakePhrases as phrases } from './intake.phrases'

/** By name, and by symbol as a laboratory writes it: `Ca`, `Ca²⁺`, `SO4=`. */
const SOLUTES = {
  calcium: ['calcio|calcium|dureza calcica', 'ca'],
  magnesium: ['magnesio|magnesium|dureza magnesica', 'mg'],
  sodium: ['sodio|sodium', 'na'],
  potassium: ['potasio|potassium', 'k'],
  barium: ['bario|barium', 'ba'],
  strontium: ['estroncio|strontium', 'sr'],
  ammonium: ['amonio|ammonium', 'nh4'],
  chloride: ['cloruros?|chlorides?', 'cl'],
  sulfate: ['sulfatos?|sul(?:f|ph)ates?', 'so4'],
  bicarbonate: ['(?:bi|hidrogeno ?)carbonatos?|bicarbonates?', 'hco3'],
  carbonate: ['carbonatos?|carbonates?', 'co3'],
  alkalinity: ['alcalinidad|alkalinity', 'tac'],
  nitrate: ['nitratos?|nitrates?', 'no3'],
  fluoride: ['fluoruros?|fluorides?', 'f'],
  bromide: ['bromuros?|bromides?', 'br'],
  silica: ['silice|silica|silicio|silicon', 'sio2|si'],
  boron: ['boro|boron', 'b'],
} as const
export type Solute = keyof typeof SOLUTES

const PATTERNS = Object.entries(SOLUTES).map(
  ([solute, [name, symbol]]) =>
    [
      solute as Solute,
      new RegExp(
        `^(?:(?:ion|total|feed|permeate|concentrate|[mp]) )*(?:(?:${name})\\b|(?:${symbol})(?: ?\\d?[-+−=]+\\d?)?(?=$|[ ,([_]))`,
      ),
    ] as const,
)

export function soluteNamed(name: string): Solute | undefined {
  const words = fold(name)
  if (/\b(libre|free|residual|dosi\w+|dos(e|ing)|p alkalinity)\b/.test(words)) return undefined
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0]
}

/** Whether a table with these names is a water analysis, and not the plant's readings. */
export function isAnalysisOf(names: string[]): boolean {
  const solutes = new Set(names.flatMap((name) => soluteNamed(name) ?? []))
  const isOfPlant = (name: string) => /\b(caudal|flow|presion|pressure|q|dp)\b|δp/.test(fold(name))
  return solutes.size >= 3 && countWhere(names, isOfPlant) === 0
}

// A case keeps its analysis at the end of its operating data, under a caption.
const CAPTION = /^(?:Análisis del agua|Water analysis):[ \t]*$/m

export interface WithAnalysis {
  readings: string
  /** Absent if there is none. */
  caption?: string
  analysis: string
}

export function splitAnalysis(markdown: string): WithAnalysis {
  const found = CAPTION.exec(markdown)
  if (!found) return { readings: markdown, analysis: '' }
  const [caption] = found
  return {
    readings: markdown.slice(0, found.index).trim(),
    caption,
    analysis: markdown.slice(found.index + caption.length).trim(),
  }
}

export function joinAnalysis(
  { readings, caption, analysis }: WithAnalysis,
  language: Language,
): string {
  if (!analysis.trim()) return readings
  return [readings, caption ?? say(phrases.analysisCaption, language), analysis]
    .filter(Boolean)
    .join('\n\n')
}
