import { bundlePhrases as phrases } from '#core/features/anonymize/bundle.phrases'
import { anonymizeCase, scanCase, type PrivateCase } from '#core/features/anonymize/case'
import {
  NEUTRAL_DATE,
  type Finding,
  type Scan,
  type Scanner,
} from '#core/features/anonymize/finding'
import { objectionsTo } from '#core/features/anonymize/gate'
import { glossaryOf } from '#core/features/anonymize/glossary'
import { oncePerObject } from '#core/lib/collections'
import type { OnProgress } from '#core/lib/progress'
import { sameContent } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import type { Message } from '#core/lib/text/message'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { caseOf, REPORTING_DATE, sectionTexts, underPack } from '#core/model/case-sections'
import type { CaseDocument } from '#core/model/case.schema'
import { packOf } from '#core/model/edition'
import { caseFaults } from '#core/model/faults'
import { isHeldOutLater } from '#core/model/held-out'
import type { RubricPack } from '#core/model/pack.schema'
import type { GlossaryEntry } from '#core/model/privacy.schema'
import { versionsOf } from '#core/scoring/sheet'

interface Listed {
  key: string
  version: string
  caseId: string
}

interface ScannedCase extends Listed {
  /** Open in the text that would go out. */
  findings: Finding[]
  asWritten: CaseDocument
  /** Whether the case has text outside the allowed sections. */
  trimmed: boolean
}

export interface PlannedCase extends ScannedCase {
  anonymized: CaseDocument
  /** What is still open in `anonymized`. */
  remaining: number
}

/** What a bundle of one edition would hold. It has nothing of the golds, nor of the cases that are left out. */
export interface BundlePlan<Case = PlannedCase> {
  version: string
  cases: Case[]
  leftOut: (Listed & { reason: Message })[]
}

type Source = Pick<Benchmark, 'editions' | 'basePack' | 'cases' | 'notes'>

/** The edition that a bundle holds unless another is chosen: the latest with a case to publish. */
export function latestPublicVersion(benchmark: Source): string {
  const { cases } = benchmark
  const ready = cases.filter(
    (one) => !one.heldOut && caseFaults(packOf(benchmark, one), one.document).length === 0,
  )
  return versionsOf({ cases: ready.length ? ready : cases }).at(-1) ?? ''
}

export function planBundle(
  benchmark: Source,
  scanner: Scanner,
  onProgress?: OnProgress,
  version = latestPublicVersion(benchmark),
): Promise<BundlePlan> {
  return planWith(benchmark, scanner, onProgress, version, replacedOnce)
}

/** The same without the replacements, which take as long again and which a release never applies. */
export function planAsWritten(
  benchmark: Source,
  scanner: Scanner,
  onProgress: OnProgress | undefined,
  version: string,
): Promise<BundlePlan<ScannedCase>> {
  return planWith(benchmark, scanner, onProgress, version, () => ({}))
}

async function planWith<More>(
  benchmark: Source,
  scanner: Scanner,
  onProgress: OnProgress | undefined,
  version: string,
  moreOf: (scanned: Scanned) => More,
) {
  const [pack, glossary] = [packOf(benchmark, { version }), glossaryOf(benchmark)]
  const plan: BundlePlan<ScannedCase & More> = { version, cases: [], leftOut: [] }
  const own = benchmark.cases.filter((entry) => entry.version === version)
  const nameOf = ({ document: { case_id } }: BenchmarkCase) => case_id
  const taken = new Set<string>()
  for (const entry of own.toSorted((a, b) => compareText(nameOf(a), nameOf(b)))) {
    await onProgress?.(plan.cases.length + plan.leftOut.length, own.length)
    const listed = { key: entry.key, version, caseId: entry.document.case_id }
    const outgoing = { heldOut: entry.heldOut, openFindings: 0, withGold: false }
    const reason =
      objectionsTo(outgoing, { to: 'public' })[0]?.message ??
      (isHeldOutLater(entry, benchmark.cases) ? phrases.heldOutLater : undefined) ??
      (caseFaults(pack, entry.document).length > 0 ? phrases.unfinished : undefined) ??
      (taken.has(nameOf(entry)) ? phrases.sameNumber : undefined)
    if (reason) plan.leftOut.push({ ...listed, reason })
    else {
      taken.add(nameOf(entry))
      const scanned = scanOnce(pack, entry, scanner, glossary)
      plan.cases.push({ ...listed, ...scanned.outgoing, ...moreOf(scanned) })
    }
  }
  return plan
}

interface Scanned {
  pack: RubricPack
  allowed: PrivateCase
  scanner: Scanner
  glossary: GlossaryEntry[]
  scan: Scan
  outgoing: Omit<ScannedCase, keyof Listed>
}

const scans = new WeakMap<CaseDocument, Scanned>()

/** Scanning is slow, and a write leaves most cases as they were. */
function scanOnce(
  pack: RubricPack,
  { document: source, details }: BenchmarkCase,
  scanner: Scanner,
  glossary: GlossaryEntry[],
): Scanned {
  const held = scans.get(source)
  if (
    held?.pack === pack &&
    held.allowed.details === details &&
    sameContent(held.glossary, glossary)
  )
    return held

  const allowed = { document: caseOf(pack, source.case_id, sectionTexts(source)), details }
  const scan = scanCase(scanner, allowed, glossary)
  const inReportingDate = ({ field }: Finding) => field === REPORTING_DATE
  // The format needs a date here and no diagnosis does, so it goes without anyone deciding.
  const isDateKept = scan.kept.some(inReportingDate) && !scan.open.some(inReportingDate)
  const { reporting_date: date } = allowed.document
  const reporting_date = isDateKept || date === undefined ? date : NEUTRAL_DATE
  const outgoing = {
    findings: scan.open.filter((finding) => !inReportingDate(finding)),
    asWritten: { ...allowed.document, reporting_date },
    trimmed: Boolean(source.preamble || underPack(pack, source).other_sections?.length),
  }
  const scanned = { pack, allowed, scanner, glossary, scan, outgoing }
  scans.set(source, scanned)
  return scanned
}

const replacedOnce = oncePerObject(({ allowed, scanner, glossary, scan, outgoing }: Scanned) => {
  const { findings, asWritten } = outgoing
  if (findings.length === 0) return { anonymized: asWritten, remaining: 0 }
  const { content, left } = anonymizeCase(scanner, allowed, glossary, scan)
  const { reporting_date } = asWritten
  return { anonymized: { ...content.document, reporting_date }, remaining: left.length }
})
