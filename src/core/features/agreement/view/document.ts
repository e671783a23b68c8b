import type { Language } from '#core/lib/text/message'
import type { Drill } from '../drill'

/**
 * A report in one language, as plain data. The screen, the HTML file and the PDF all draw this,
 * so they cannot say different things.
 */
export interface ReportDocument {
  language: Language
  title: string
  scope: string
  summary: Summary
  sections: Section[]
}

export interface Summary {
  question: string
  answer: string
  tone: Tone
  reasons: Cell[]
  /** Exploratory, provisional or simulated, each with its explanation as the detail. */
  labels: Cell[]
  tiles: { name: string; figure: Cell }[]
}

interface Section {
  id: string
  title: string
  /** It details one rater, where the report has a focus. */
  byRater: boolean
  blocks: Block[]
}

export type Tone = 'ink' | 'muted' | 'line' | 'accent' | 'good' | 'warn' | 'bad'

export interface Cell {
  text: string
  /** A smaller line beneath, such as an interval. */
  detail?: string
  /** Shown on hovering. */
  hint?: string
  tone?: Tone
  drill?: Drill
}

export type Block =
  | { kind: 'heading' | 'text' | 'note'; text: string }
  | { kind: 'list'; items: Cell[] }
  | { kind: 'terms'; title: string; terms: Cell[] }
  | { kind: 'pictures'; pictures: Picture[] }
  | Table

export interface Table {
  kind: 'table'
  title?: string
  /** Closed until asked for, where the medium allows. */
  folded?: boolean
  columns: Column[]
  rows: Cell[][]
  notes: string[]
}

export interface Column {
  title: string
  hint?: string
  numeric?: boolean
}

export interface Picture {
  title: string
  width: number
  height: number
  marks: Mark[]
}

/** Shapes that stand for one thing, and open it together. */
export interface Mark {
  shapes: Shape[]
  hint?: string
  drill?: Drill
}

export type Shape = { tone: Tone } & (
  | { kind: 'box'; x: number; y: number; width: number; height: number; opacity: number }
  | {
      kind: 'line'
      x1: number
      y1: number
      x2: number
      y2: number
      width: number
      dashed?: boolean
    }
  | { kind: 'dot'; x: number; y: number; hollow?: boolean }
  | { kind: 'text'; x: number; y: number; text: string; anchor: Anchor; bold?: boolean }
)

export type Anchor = 'start' | 'middle' | 'end'

export const PICTURE_TEXT_SIZE = 12
export const DOT_RADIUS = 4
