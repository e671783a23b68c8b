import { partsOf } from '#core/journal/doubles'
import type { Ledger } from '#core/journal/ledger'
import { LINK } from '#core/journal/links'
import { MEMBER } from '#core/journal/members'
import type { Kind } from '#core/journal/record'
import { SIGNING_KEY } from '#core/journal/releases'
import { writeJson } from '#core/lib/formats/structured'
import type { Benchmark } from '#core/model/benchmark'
import { withOtherRuns } from '#core/model/judge-runs'

/** No export holds these. */
const NOT_EXPORTED: Kind[] = [MEMBER, LINK, SIGNING_KEY]

/** The layout has one file for each thing, so a private export keeps the rest in one of its own. */
export function otherSidesFiles(ledger: Ledger, { cases }: Benchmark): [string, string][] {
  const conflicts = ledger
    .unsettled()
    .flatMap(({ kind, key }) => (NOT_EXPORTED.includes(kind) ? [] : ledger.heads(kind, key)))
  const scorings = cases.flatMap(({ version, document: { case_id }, responses }) =>
    responses.flatMap((response) =>
      partsOf(response)
        .flatMap((part) => part.scorings)
        .filter(({ form }) => !withOtherRuns(response).some((shown) => shown.form === form))
        .map(({ form }) => ({ version, case_id, ...response.provenance, form })),
    ),
  )
  if (conflicts.length + scorings.length === 0) return []
  return [['osmark/other-sides.json', writeJson({ format: 1, conflicts, scorings })]]
}
