import { Refusal } from '#core/lib/text/problem'
import { drawsOf } from '#core/model/audit'
import { caseFingerprint } from '#core/model/benchmark'
import type { Domains } from '#core/model/domain'
import { rubricFingerprint } from '#core/model/pack'
import type { Citation, Statement } from '#core/model/release.schema'
import type { SecretKey } from '#core/model/signing-keys.schema'
import { freshnessOf } from '#core/model/staleness'
import { markingFingerprint } from '#core/model/stamp'
import { bumped, compareVersions, isErrata, isReleaseName } from '#core/model/version'
import { changesBetween, outlineOf, type Changes, type Outline } from './changes'
import { editionChecklist, snapshotChecklist, type Check } from './checklist'
import type { DraftOptions } from './draft'
import { entriesOf, promptNameOf, type ReleaseContent } from './edition'
import { releasePhrases as phrases } from './releases.phrases'
import { commitmentTo, proofOf } from './signing/commitment'

/** A release that is out. A workspace also knows its `stamps`; a folder on disk does not. */
export interface Published {
  statement: Statement
  payloadSha256: string
  stamps?: Outline['cases']
}

/** What is about to be published, and what stands in its way. */
export interface Plan extends Pick<DraftOptions, 'release' | 'previous' | 'snapshot' | 'scorer'> {
  checks: Check[]
  changes?: Changes
  /** The lowest name that the changes allow. */
  calledFor?: string
}

export const DEFAULT_LICENCE = 'CC BY-NC-SA 4.0, https://creativecommons.org/licenses/by-nc-sa/4.0/'

const citationOf = ({ statement, payloadSha256 }: Published): Citation => ({
  release: statement.release,
  payload_sha256: payloadSha256,
})

export function stampsOf(edition: ReleaseContent): Outline['cases'] {
  return entriesOf(edition).map((entry) => ({
    id: entry.document.case_id,
    text: caseFingerprint(entry.document),
    gold: markingFingerprint(entry),
  }))
}

/** Without stamps, golds compare only under the key that salted their hashes. */
function changesSince(last: Published, edition: ReleaseContent, secret?: SecretKey): Changes {
  const rubric = rubricFingerprint(edition.pack)
  const [{ stamps }, prompt] = [last, promptNameOf(edition)]
  if (!stamps) {
    const cases = edition.cases.map(({ entry, text }) => {
      const proof = secret && proofOf(entry, secret)
      return { id: text.case_id, text: caseFingerprint(text), gold: proof && commitmentTo(proof) }
    })
    const goldsNamedBy = cases.some(({ gold }) => gold) ? secret?.key.kid : undefined
    return changesBetween(outlineOf(last.statement), { rubric, prompt, goldsNamedBy, cases })
  }
  const isCosmetic = (id: string) => {
    const entry = entriesOf(edition).find((one) => one.document.case_id === id)
    const was = stamps.find((one) => one.id === id)
    if (!entry || !was || !was.gold !== !entry.gold) return false
    const { isStaleResponse, isStaleScoring } = freshnessOf(entry)
    return !isStaleResponse({ answeredCase: was.text }) && !isStaleScoring({ usedGold: was.gold })
  }
  const before = {
    rubric: last.statement.rubric.sha256,
    prompt: last.statement.prompt,
    cases: stamps,
  }
  return changesBetween(before, { rubric, prompt, cases: stampsOf(edition) }, isCosmetic)
}

/** The newest edition among these, or the newest that comes before `name`. */
export function lastEdition<One extends Published>(
  published: One[],
  name?: string,
): One | undefined {
  return published
    .filter(({ statement }) => !statement.snapshot)
    .filter(({ statement }) => !name || compareVersions(statement.release, name) < 0)
    .sort((a, b) => compareVersions(a.statement.release, b.statement.release))
    .at(-1)
}

/** Without a name, it takes the one that the changes call for. */
export function planEdition(
  edition: ReleaseContent,
  domains: Domains,
  published: Published[],
  name?: string,
  secret?: SecretKey,
): Plan {
  if (name !== undefined && !isReleaseName(name)) throw new Refusal(phrases.badName, { name })
  const last = lastEdition(published, name)
  const changes = last && changesSince(last, edition, secret)
  const calledFor = last && changes && bumped(last.statement.release, changes.bump)
  const isBelowCall = (other: string) => !!calledFor && compareVersions(other, calledFor) < 0
  const hasErrata = !!changes?.errata.length && changes.bump === 'patch'
  const release =
    name ?? (calledFor && (hasErrata || isBelowCall(edition.version)) ? calledFor : edition.version)
  const isVersionTooLow = isBelowCall(release) || (!last && isErrata(release))
  return {
    release,
    previous: last && citationOf(last),
    // An audited model has its row from the start.
    scorer: drawsOf(edition.benchmark).some(({ version }) => version === edition.version)
      ? 'panel'
      : 'humans',
    checks: editionChecklist(edition, domains, { isVersionTooLow }),
    changes,
    calledFor,
  }
}

/** New scores are comparable with an edition's only on its very cases, golds and rubric. */
export function planSnapshot(
  edition: ReleaseContent,
  frozen: Published,
  { scorer, date }: { scorer: Plan['scorer']; date: string },
  secret?: SecretKey,
): Plan {
  const { release } = frozen.statement
  if (frozen.statement.snapshot) throw new Refusal(phrases.notAnEdition, { release })
  const { rubric, prompt, added, removed, rewritten, goldChanged } = changesSince(
    frozen,
    edition,
    secret,
  )
  if (rubric) throw new Refusal(phrases.otherRubric, { release })
  if (prompt) throw new Refusal(phrases.otherPrompt, { release })
  const ids = [...new Set([...added, ...removed, ...rewritten, ...goldChanged])]
  if (ids.length) throw new Refusal(phrases.otherCases, { release, ids: ids.join(', ') })
  return {
    release: `${release}-results-${date}${scorer === 'panel' ? '-panel' : ''}`,
    snapshot: { date, edition: citationOf(frozen) },
    scorer,
    checks: snapshotChecklist(edition, scorer),
  }
}
