import type { Language } from '#core/lib/text/message'
import type {
  CasePrivacy,
  GlossaryEntry,
  IdentifierKind,
  KeptFinding,
} from '#core/model/privacy.schema'

/** Texts that are scanned together and share their labels, by field name. */
export type Fields = Record<string, string>

export interface Finding {
  field: string
  kind: IdentifierKind
  text: string
  /** Offsets in the field's text, in UTF-16 units. */
  start: number
  end: number
  /** What it names, without case, accents or titles. */
  name: string
  /** The same for every mention of one thing in a case. */
  label: string
  /** The label as it fits this sentence. */
  replacement: string
  /** How a date was read, where day and month could be swapped. */
  readAs?: string
}

export interface Scan {
  open: Finding[]
  kept: (Finding & { keeping: KeptFinding })[]
  /** The date that relative days count from, if the texts have any. */
  dayZero?: string
}

export interface ScanOptions {
  glossary?: readonly GlossaryEntry[]
  privacy?: CasePrivacy
  /** The language of the labels; that of the texts by default. */
  language?: Language
}

export type Scanner = (fields: Fields, options?: ScanOptions) => Scan

export const NEUTRAL_DATE = '2000-01-01'

export function emptyPrivacy(): CasePrivacy {
  return { labels: [], kept: [], originals: {} }
}
