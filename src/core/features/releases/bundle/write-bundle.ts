import { bundlePhrases as phrases } from '#core/features/anonymize/bundle.phrases'
import { objectionsTo } from '#core/features/anonymize/gate'
import { countWhere, sumOf } from '#core/lib/collections'
import type { OutputFiles } from '#core/lib/formats/files'
import { writeJson } from '#core/lib/formats/structured'
import { compareText } from '#core/lib/text/fold'
import { Refusal } from '#core/lib/text/problem'
import { writeCase } from '#core/model/case-file'
import type { CaseDocument } from '#core/model/case.schema'
import { opaqueIdOf } from '#core/model/opaque-id'
import type { PlannedCase } from './plan'

export const MANIFEST = 'bundle.json'

export interface BundleOptions {
  /** Apply the proposed replacements to the copies that go out. */
  anonymize?: boolean
  /** Why open findings may go out as they are. It is recorded in the bundle. */
  waive?: string
  opaqueIds?: boolean
}

/** A case as it would go out. */
export function bundledCase(planned: PlannedCase, options: BundleOptions): CaseDocument {
  const source = options.anonymize ? planned.anonymized : planned.asWritten
  return options.opaqueIds ? { ...source, case_id: opaqueIdOf(source) } : source
}

export function isBlocked(planned: PlannedCase, options: BundleOptions): boolean {
  const outgoing = { heldOut: false, withGold: false, openFindings: openIn(planned, options) }
  return objectionsTo(outgoing, { to: 'public' }, options.waive).length > 0
}

export function writeBundle(cases: PlannedCase[], options: BundleOptions): OutputFiles {
  if (cases.length === 0) throw new Refusal(phrases.noCases)
  const blocked = countWhere(cases, (planned) => isBlocked(planned, options))
  if (blocked > 0) throw new Refusal(phrases.openFindings, { count: blocked })

  // Sorted by the id that goes out, or the order would tell the families.
  const entries = cases
    .map((planned) => {
      const source = bundledCase(planned, options)
      return [`cases/${planned.version}/${source.case_id}.md`, writeCase(source)] as const
    })
    .sort(([a], [b]) => compareText(a, b))
  const files: OutputFiles = new Map(entries)
  const waived = sumOf(cases, (planned) => openIn(planned, options))
  const manifest = {
    format: 1,
    cases: [...files.keys()],
    ...(waived > 0 && { waiver: { reason: options.waive?.trim(), findings: waived } }),
  }
  return files.set(MANIFEST, writeJson(manifest))
}

function openIn({ findings, remaining }: PlannedCase, { anonymize }: BundleOptions) {
  return anonymize ? remaining : findings.length
}
