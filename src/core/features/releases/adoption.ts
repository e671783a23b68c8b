import { fingerprint } from '#core/lib/text/fingerprint'
import { caseFingerprint } from '#core/model/benchmark'
import { rubricFingerprint } from '#core/model/pack'
import type { ReleaseRecord } from '#core/model/release-records.schema'
import type { Statement } from '#core/model/release.schema'
import { type ReleaseContent } from './edition'
import { DEFAULT_LICENCE } from './plan'
import { humanStandings, resultsOf, sheetOfEdition } from './public/standings'

/** The record of an edition that came out before Osmark. Nothing is written, so nothing is waived. */
export function adoptionOf(
  edition: ReleaseContent,
  where: Pick<ReleaseRecord, 'path' | 'by' | 'at'>,
): Omit<ReleaseRecord, 'stamps'> {
  const { version, pack } = edition
  const standings = humanStandings(sheetOfEdition(edition))
  const statement: Statement = {
    format: 1,
    release: version,
    benchmark_version: version,
    test: false,
    licence: DEFAULT_LICENCE,
    canary: 'None',
    rubric: { id: pack.id, version: pack.version, sha256: rubricFingerprint(pack) },
    cases: edition.cases.map(({ text }) => ({
      id: text.case_id,
      text_sha256: caseFingerprint(text),
    })),
    scored_by: standings.scoredBy,
    results: resultsOf(standings),
    waivers: [],
  }
  return { ...where, adopted: true, statement, payloadSha256: fingerprint(statement), proofs: [] }
}
