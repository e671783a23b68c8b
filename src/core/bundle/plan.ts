import { anonymizeCase, scanCase, TEXT_SECTIONS } from '#core/anonymize/case'
import {
  NEUTRAL_DATE,
  REPORTING_DATE_FIELD,
  type Finding,
  type Scanner,
} from '#core/anonymize/finding'
import { glossaryOf } from '#core/anonymize/glossary'
import type { GlossaryEntry } from '#core/anonymize/privacy.schema'
import type { Benchmark } from '#core/benchmark/benchmark'
import type { BenchmarkCase } from '#core/benchmark/benchmark.schema'
import { blankCase } from '#core/benchmark/case-file'
import type { CaseDocument } from '#core/benchmark/case.schema'
import { caseFaults } from '#core/benchmark/faults'
import { bundlePhrases as phrases } from '#core/locales/bundle'
import { sameContent } from '#core/text/fingerprint'
import { compareText } from '#core/text/fold'
import type { Message } from '#core/text/message'
import { objectionsTo } from './gate'

interface Listed {
  key: string
  version: string
  caseId: string
}

export interface PlannedCase extends Listed {
  /** Open in the text that would go out. */
  findings: Finding[]
  asWritten: CaseDocument
  anonymized: CaseDocument
  /** What is still open in `anonymized`. */
  remaining: number
  /** Whether the case has text outside the allowed sections. */
  trimmed: boolean
}

/** What a bundle would hold. It has nothing of the golds, nor of the cases that are left out. */
export interface BundlePlan {
  cases: PlannedCase[]
  leftOut: (Listed & { reason: Message })[]
}

export async function planBundle(
  benchmark: Pick<Benchmark, 'pack' | 'cases' | 'notes'>,
  scanner: Scanner,
  onProgress?: (done: number, total: number) => unknown,
): Promise<BundlePlan> {
  const glossary = glossaryOf(benchmark)
  const plan: BundlePlan = { cases: [], leftOut: [] }
  const nameOf = ({ version, document: { case_id } }: BenchmarkCase) => `${version}/${case_id}`
  const taken = new Set<string>()
  for (const entry of benchmark.cases.toSorted((a, b) => compareText(nameOf(a), nameOf(b)))) {
    await onProgress?.(plan.cases.length + plan.leftOut.length, benchmark.cases.length)
    const listed = { key: entry.key, version: entry.version, caseId: entry.document.case_id }
    const outgoing = { heldOut: entry.heldOut, openFindings: 0, withGold: false }
    const reason =
      objectionsTo(outgoing, { to: 'public' })[0]?.message ??
      (caseFaults(benchmark.pack, entry.document).length > 0 ? phrases.unfinished : undefined) ??
      (taken.has(nameOf(entry)) ? phrases.sameNumber : undefined)
    if (reason) plan.leftOut.push({ ...listed, reason })
    else {
      taken.add(nameOf(entry))
      plan.cases.push({ ...listed, ...planOnce(entry, scanner, glossary) })
    }
  }
  return plan
}

const planned = new WeakMap<
  CaseDocument,
  { details: unknown; glossary: GlossaryEntry[]; plan: ReturnType<typeof planCase> }
>()

/** Scanning is slow, and a write leaves most cases as they were. */
function planOnce(entry: BenchmarkCase, scanner: Scanner, glossary: GlossaryEntry[]) {
  const held = planned.get(entry.document)
  if (held?.details === entry.details && sameContent(held.glossary, glossary)) return held.plan
  const plan = planCase(entry, scanner, glossary)
  planned.set(entry.document, { details: entry.details, glossary, plan })
  return plan
}

function planCase(
  { document: source, details }: BenchmarkCase,
  scanner: Scanner,
  glossary: GlossaryEntry[],
) {
  const allowed = { document: blankCase(source.case_id), details }
  for (const section of TEXT_SECTIONS) allowed.document[section] = source[section]
  const { open, kept } = scanCase(scanner, allowed, glossary)
  const inReportingDate = ({ field }: Finding) => field === REPORTING_DATE_FIELD
  // The format needs a date here and no diagnosis does, so it goes without anyone deciding.
  const isDateKept = kept.some(inReportingDate) && !open.some(inReportingDate)
  const reporting_date = isDateKept ? source.reporting_date : NEUTRAL_DATE
  const findings = open.filter((finding) => !inReportingDate(finding))
  const anonymized = findings.length > 0 ? anonymizeCase(scanner, allowed, glossary) : allowed
  return {
    findings,
    asWritten: { ...allowed.document, reporting_date },
    anonymized: { ...anonymized.document, reporting_date },
    remaining: findings.length > 0 ? scanCase(scanner, anonymized, glossary).open.length : 0,
    trimmed: Boolean(source.preamble || source.other_sections?.length),
  }
}
