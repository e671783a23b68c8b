import { setImmediate } from 'node:timers/promises'
import { commitsOf } from '#core/features/activity/commits'
import { prepareSearch } from '#core/features/authoring/search'
import { candidatesIn } from '#core/features/grading/assignment/wanted'
import { disputesOf } from '#core/features/grading/disputes'
import { queueOf } from '#core/features/grading/queue'
import { ownScorings } from '#core/features/grading/recent'
import { figuresByCase, keptOverview } from '#core/features/grading/team/overview'
import { failuresOf } from '#core/features/results/failures'
import { hasRole, humanRatersOf } from '#core/journal/members'
import { inSlices } from '#core/lib/slices'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import { summariesOf } from '#host/features/models/standing'
import type { Session } from '#host/storage/session'

const begun = new WeakSet<Session>()

/**
 * Works out ahead of time what lists remember of each case, so that the first visit to one does
 * not wait for all of them. It stops when the journal grows, since the index then asks again.
 */
export async function prepareLists(session: Session, isOpen: () => boolean): Promise<void> {
  const benchmark = session.benchmark()
  const { size } = session.ledger
  const { member, ledger } = session
  const chairs = hasRole(member, 'committee')

  function prepare(entry: BenchmarkCase) {
    const alone = { ...benchmark, cases: [entry] }
    queueOf(alone, session)
    ownScorings(benchmark, session)(entry)
    prepareSearch(packOf(benchmark, entry), entry)
    if (!chairs) return
    humanRatersOf(alone)
    candidatesIn(alone, ledger, alone.cases)
    disputesOf(alone, session)
    figuresByCase(benchmark, session)(entry)
    failuresOf(alone, entry.version)
  }

  const isWanted = () => isOpen() && ledger.size === size
  await setImmediate()
  await inSlices(benchmark.cases, (entry) => isWanted() && prepare(entry), setImmediate)
  if (chairs && isWanted()) commitsOf(ledger)
  await setImmediate()
  // These cannot be done in slices, so only at the opening, when nobody is grading yet.
  const latest = benchmark.editions.at(-1)
  const isFirst = !begun.has(session)
  begun.add(session)
  if (!chairs || !latest || !isFirst) return
  if (isWanted()) keptOverview(benchmark, session, latest.version)
  await setImmediate()
  if (isWanted()) summariesOf(session, latest.version)
}
