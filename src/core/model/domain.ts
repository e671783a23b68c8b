import type { Language, Localized, Message } from '#core/lib/text/message'
import type { NumberNotes } from './number-notes.schema'
import type { WholePack } from './whole-pack'

/** What is known of one part of the plant, beyond a pack's data. A pack names its domain. */
export interface Domain {
  /** Lazily, since a caller may only ask whether there is any. */
  checks(numbers: CaseNumbers, pack: WholePack): Iterable<NumberCheck>
  /** Two names of one variable have the same `identity`. */
  readName(name: string): { identity: string; measure?: string }
  calculators: Calculator[]
  resizing?(numbers: CaseNumbers, language: Language): Resizing
}

/** How to tell a case as if its plant were of another size. */
export interface Resizing {
  /** Those that leave its counts whole. */
  factors: number[]
  resize(text: string, factor: number): string
}

export type Domains = Record<WholePack['domain'], Domain>

/** The parts of a case that hold numbers, and how its author says that they are written. */
export interface CaseNumbers {
  context: string
  grid: string[][]
  /** The table of its water analysis. */
  analysis?: string[][]
  history: string
  separators?: NumberNotes['separators']
}

export function textOfNumbers({ context, grid, analysis = [], history }: CaseNumbers): string {
  return [context, ...grid.flat(), ...analysis.flat(), history].join('\n')
}

/** A contradiction cannot hold as written. A doubt rests on an assumption, or on what is usual. */
export type Outcome = 'agrees' | 'doubt' | 'contradiction'

export interface NumberCheck {
  kind: string
  outcome: Outcome
  /** Made of its numbers alone: a mark outlives rewording and moved rows, but not a new number. */
  key: string
  /** The row and column, or the line, that it is about. Empty for the plant as a whole. */
  subject: string
  message: Message
  working: Localized[]
  cells: { row: number; column: number }[]
  /** It is about the water analysis, and so has no cells. */
  ofAnalysis?: boolean
}

export interface Calculator {
  key: string
  name: Message
  /** Its results stand under a case's water analysis. */
  ofAnalysis?: boolean
  fields: CalculatorField[]
  /** Where each formula comes from, and where it holds. */
  methods: Message[]
  /** The case's own numbers, written as a person would type them. */
  typedFrom(numbers: CaseNumbers, language: Language): Record<string, string>
  calculate(typed: Record<string, string>): Attempt
}

export interface CalculatorField {
  key: string
  name: Message
  unit?: string
  optional?: boolean
  /** Asked for twice, under `key` and under `referenceKey(key)`. */
  paired?: boolean
}

export const referenceKey = (key: string): string => `reference.${key}`

export interface Attempt {
  /** By input key. */
  faults: Record<string, Message>
  missing: string[]
  refusal?: Message
  calculation?: Calculation
}

export interface Calculation {
  /** An `alert` is past the point at which an operator would act. */
  results: { name: Message; value: Localized; remark?: Message; alert?: boolean }[]
  steps: { name: Message; working: Localized }[]
  /** Where these inputs leave the range in which the method holds. */
  cautions: Message[]
}
