import { splitAnalysis } from '#core/io/intake/analysis'
import {
  separatorQuestions,
  styleOf,
  type NumberStyle,
  type SeparatorQuestion,
} from '#core/io/intake/numerals'
import { splitOperatingData } from '#core/io/intake/operating-table'
import { oncePerObject } from '#core/lib/collections'
import { textOfKinds, type WithSections } from '#core/model/case-sections'
import type { CaseContent, CaseDocument } from '#core/model/case.schema'
import {
  textOfNumbers,
  type CaseNumbers,
  type Domain,
  type Domains,
  type NumberCheck,
} from '#core/model/domain'
import type { NumberNotes } from '#core/model/number-notes.schema'
import type { WholePack } from '#core/model/whole-pack'

export interface NumberReport {
  domain: Domain
  numbers: CaseNumbers
  style: NumberStyle
  questions: SeparatorQuestion[]
  /** What the author has yet to correct or explain, contradictions first. */
  open: NumberCheck[]
  intended: (NumberCheck & { reason: string })[]
  agreeing: NumberCheck[]
}

export function numbersOf(pack: WithSections, source: CaseDocument): CaseNumbers {
  const { readings, analysis } = splitAnalysis(textOfKinds(pack, source, 'table'))
  const { before, grid, after } = splitOperatingData(readings)
  return {
    context: [textOfKinds(pack, source, 'text'), before, after].filter(Boolean).join('\n'),
    grid,
    analysis: splitOperatingData(analysis).grid,
    history: textOfKinds(pack, source, 'history'),
  }
}

export function checkNumbers(
  domains: Domains,
  pack: WholePack,
  written: CaseNumbers,
  notes?: NumberNotes,
): NumberReport {
  const [domain, numbers] = [domains[pack.domain], { ...written, separators: notes?.separators }]
  const checks = [...domain.checks(numbers, pack)]
  const anomalies = [
    ...checks.filter(({ outcome }) => outcome === 'contradiction'),
    ...checks.filter(({ outcome }) => outcome === 'doubt'),
  ]
  const style = styleOf(textOfNumbers(numbers), numbers.separators)
  return {
    domain,
    numbers,
    style,
    questions: separatorQuestions(textOfNumbers(numbers), style),
    open: anomalies.filter(({ key }) => !notes?.intended[key]),
    intended: anomalies.flatMap((check) => {
      const reason = notes?.intended[check.key]
      return reason ? { ...check, reason } : []
    }),
    agreeing: checks.filter(({ outcome }) => outcome === 'agrees'),
  }
}

/** Whether a case has figures for a third expert to validate. Each revision is checked once. */
export function isCalculated(domains: Domains, pack: WholePack, content: CaseContent): boolean {
  return calculatedIn(domains[pack.domain])(pack)(content.document)(content.details)
}

const calculatedIn = oncePerObject((domain: Domain) =>
  oncePerObject((pack: WholePack) =>
    oncePerObject((source: CaseDocument) =>
      oncePerObject(({ numbers: notes }: CaseContent['details']) => {
        const numbers = { ...numbersOf(pack, source), separators: notes?.separators }
        const [first] = domain.checks(numbers, pack)
        return !!first
      }),
    ),
  ),
)

/** Marks an anomaly as intended. An empty reason takes the mark away. */
export function markIntended(notes: NumberNotes, key: string, reason: string): NumberNotes {
  const others = Object.entries(notes.intended).filter(([marked]) => marked !== key)
  const marks = reason.trim() ? [...others, [key, reason.trim()] as const] : others
  return { ...notes, intended: Object.fromEntries(marks) }
}
