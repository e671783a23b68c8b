import type { Benchmark } from '#core/benchmark/benchmark'
import { oncePerObject } from '#core/collections'
import { commandPhrases, releasePhrases as phrases } from '#core/locales/release'
import { editionIn, type Edition } from '#core/release/edition'
import { frozenEditions } from '#core/release/frozen'
import { RELEASE } from '#core/release/kinds'
import { planEdition, planSnapshot, type Plan } from '#core/release/plan'
import { compareVersions, editionOf, isErrata } from '#core/release/version'
import { Refusal } from '#core/text/problem'
import type { HostContext } from '#host/context'
import type { ReleaseTarget } from '#host/contract/releases'
import type { Session } from '#host/workspace/session'
import { releaseRecords } from './records'

const editions = oncePerObject<Benchmark, Map<string, Promise<Edition>>>(() => new Map())

/** Scanning every case takes a while, so it is done once for each state of the journal. */
export function editionNow(context: HostContext, version: string): Promise<Edition> {
  const session = context.session('committee')
  const benchmark = session.benchmark()
  const isOut = frozenEditions(session.ledger).includes(version)
  const held = editions(benchmark)
  const edition =
    held.get(version) ??
    context.jobs
      .run(commandPhrases.checking, (onProgress) =>
        editionIn(benchmark, version, { isOut, onProgress }),
      )
      .catch((failure: unknown) => {
        held.delete(version)
        throw failure
      })
  held.set(version, edition)
  return edition
}

export function planFor(
  session: Session,
  edition: Edition,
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
  return planEdition(edition, earlier, name)
}

/** What the journal would refuse, asked before anything is written. */
export function refuseIfUnrecordable(session: Session, { version }: Edition, plan: Plan): void {
  const { release } = plan
  if (session.ledger.get(RELEASE, release)) throw new Refusal(phrases.alreadyOut, { release })
  if (plan.snapshot || isErrata(release)) return
  if (frozenEditions(session.ledger).includes(version))
    throw new Refusal(phrases.frozen, { version })
  if (editionOf(release) !== version) refuseIfInUse(session, editionOf(release))
}

export function refuseIfInUse(session: Session, version: string): void {
  if (session.benchmark().cases.some((entry) => entry.version === version))
    throw new Refusal(phrases.editionInUse, { version })
}
