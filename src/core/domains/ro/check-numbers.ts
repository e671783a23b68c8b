import { separatorQuestions, type SeparatorQuestion } from '#core/io/intake/numerals'
import type { NumberNotes } from '#core/model/number-notes.schema'
import type { NumberCheck } from './checks/check'
import { checkFlows } from './checks/flows'
import { checkLayout } from './checks/layout'
import { checkRanges } from './checks/ranges'
import { checkRejection } from './checks/rejection'
import { checkSalts } from './checks/salts'
import { checkSize } from './checks/size'
import { checkTrends } from './checks/trends'
import { readPlant, textOfNumbers, type CaseNumbers, type Plant } from './plant'

const CHECKS = [
  checkRejection,
  checkFlows,
  checkTrends,
  checkSalts,
  checkSize,
  checkLayout,
  checkRanges,
]

export interface NumberReport {
  plant: Plant
  questions: SeparatorQuestion[]
  /** What the author has yet to correct or explain, contradictions first. */
  open: NumberCheck[]
  intended: (NumberCheck & { reason: string })[]
  agreeing: NumberCheck[]
}

export function checkNumbers(numbers: CaseNumbers, notes?: NumberNotes): NumberReport {
  const plant = readPlant(numbers, notes?.separators)
  const checks = CHECKS.flatMap((check) => check(plant))
  const anomalies = [
    ...checks.filter(({ outcome }) => outcome === 'contradiction'),
    ...checks.filter(({ outcome }) => outcome === 'doubt'),
  ]
  return {
    plant,
    questions: separatorQuestions(textOfNumbers(numbers), plant.style),
    open: anomalies.filter(({ key }) => !notes?.intended[key]),
    intended: anomalies.flatMap((check) => {
      const reason = notes?.intended[check.key]
      return reason ? { ...check, reason } : []
    }),
    agreeing: checks.filter(({ outcome }) => outcome === 'agrees'),
  }
}

/** Whether `checkNumbers` would find anything to work out, told as soon as one check does. */
export function hasCalculations(numbers: CaseNumbers, notes?: NumberNotes): boolean {
  const plant = readPlant(numbers, notes?.separators)
  return CHECKS.some((check) => check(plant).length > 0)
}

/** Marks an anomaly as intended. An empty reason takes the mark away. */
export function markIntended(notes: NumberNotes, key: string, reason: string): NumberNotes {
  const others = Object.entries(notes.intended).filter(([marked]) => marked !== key)
  const marks = reason.trim() ? [...others, [key, reason.trim()] as const] : others
  return { ...notes, intended: Object.fromEntries(marks) }
}
