import type { Language } from '#core/lib/text/message'
import type {
  CasePrivacy,
  GlossaryEntry,
  IdentifierKind,
  KeptFinding,
} from '#core/model/privacy.schema'

/** Texts that are scanned together and share their labels, by field name. */
export type Fields = Record<string, string>

export interface Located {
  field: string
  text: string
  /** Offsets in the field's text, in UTF-16 units. */
  start: number
  end: number
}

export interface Finding extends Located {
  kind: IdentifierKind
  /** What it names, without case, accents or titles. */
  name: string
  /** The same for every mention of one thing in a case. */
  label: string
  /** The label as it fits this sentence. */
  replacement: string
  /** How a date was read, where day and month could be swapped. */
  readAs?: string
  /** The names that it joins, each of which is private too. */
  parts?: Pick<Finding, 'text' | 'name'>[]
}

/** A word that no detector took, and that may be a name all the same. */
export interface Doubt extends Located {
  /** What it would likeliest name. */
  kind: IdentifierKind
  /** Whether it is also an ordinary word. */
  isWord: boolean
}

export interface Scan {
  open: Finding[]
  kept: (Finding & { keeping: KeptFinding })[]
  /** Every mention of a doubtful word, if the scan was given those that are `cleared`. */
  doubtful?: Doubt[]
  /** That of the labels. */
  language: Language
  /** The date that relative days count from, if the texts have any. */
  dayZero?: string
}

export interface ScanOptions {
  glossary?: readonly GlossaryEntry[]
  privacy?: CasePrivacy
  /** The doubtful words that a person has let pass. Without it, none is looked for. */
  cleared?: readonly string[]
  /** The language of the labels; that of the texts by default. */
  language?: Language
}

export type Scanner = (fields: Fields, options?: ScanOptions) => Scan

export const NEUTRAL_DATE = '2000-01-01'

export function emptyPrivacy(): CasePrivacy {
  return { labels: [], kept: [], originals: {} }
}
