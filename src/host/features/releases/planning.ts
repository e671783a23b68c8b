import { DOMAINS } from '#core/domains/domains'
import { editionIn, type ReleaseContent } from '#core/features/releases/edition'
import { planEdition, planSnapshot, type Plan } from '#core/features/releases/plan'
import { commandPhrases, releasePhrases as phrases } from '#core/features/releases/releases.phrases'
import { frozenIn } from '#core/journal/frozen'
import { frozenPhrases } from '#core/journal/frozen.phrases'
import { RELEASE } from '#core/journal/releases'
import { oncePerObject } from '#core/lib/collections'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { compareVersions, editionOf, isErrata } from '#core/model/version'
import type { ReleaseTarget } from '#host/contract/releases'
import type { HostContext } from '#host/storage/context'
import type { Session } from '#host/storage/session'
import { releaseRecords } from './records'

const editions = oncePerObject<Benchmark, Map<string, Promise<ReleaseContent>>>(() => new Map())

/** Scanning every case takes a while, so it is done once for each state of the journal. */
export function editionNow(context: HostContext, version: string): Promise<ReleaseContent> {
  const session = context.session('committee')
  const benchmark = session.benchmark()
  const held = editions(benchmark)
  const edition =
    held.get(version) ??
    context.jobs
      .run(commandPhrases.checking, (onProgress) => editionIn(benchmark, version, { onProgress }))
      .catch((failure: unknown) => {
        held.delete(version)
        throw failure
      })
  held.set(version, edition)
  return edition
}

export function planFor(
  session: Session,
  edition: ReleaseContent,
  { version, scorer, name }: ReleaseTarget,
): Plan {
  const records = releaseRecords(session)
  const frozen = records.find(({ froze }) => froze?.edition === version)
  if (scorer) {
    if (!frozen) throw new Refusal(phrases.unknown, { release: version })
    return planSnapshot(edition, frozen, { scorer, date: new Date().toISOString().slice(0, 10) })
  }
  // Errata of an old edition follow that edition, whatever has come out since.
  const earlier = records.filter(
    ({ statement }) => !frozen || compareVersions(statement.benchmark_version, version) <= 0,
  )
  return planEdition(edition, DOMAINS, earlier, name)
}

/** What the journal would refuse, asked before anything is written. */
export function refuseIfUnrecordable(
  session: Session,
  { version }: ReleaseContent,
  plan: Plan,
): void {
  const { release } = plan
  if (session.ledger.get(RELEASE, release))
    throw new Refusal(plan.snapshot ? phrases.alreadyToday : phrases.alreadyOut, { release })
  if (plan.snapshot || isErrata(release)) return
  if (frozenIn(session.ledger, version)) throw new Refusal(frozenPhrases.frozen, { version })
  if (editionOf(release) !== version) refuseIfInUse(session, editionOf(release))
}

export function refuseIfInUse(session: Session, version: string): void {
  if (session.benchmark().cases.some((entry) => entry.version === version))
    throw new Refusal(phrases.editionInUse, { version })
}
