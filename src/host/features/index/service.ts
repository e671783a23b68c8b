import { createHash } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import { oncePerShownCase } from '#core/features/grading/withheld'
import type { Ledger } from '#core/journal/ledger'
import { hostPhrases } from '#core/journal/workspace.phrases'
import { inSlices } from '#core/lib/slices'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { indexHeader } from '#core/views/index-header'
import { sheetMaker, summaryMaker } from '#core/views/index-rows'
import type { IndexApi } from '#host/contract/index-feed'
import type { HostContext } from '#host/storage/context'
import { whileFilling } from '#host/storage/heap'
import type { Session } from '#host/storage/session'
import { prepareLists } from './preparing'

const hashOf = (value: object) =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url')

const sheetHashes = oncePerShownCase((benchmark, viewer) => {
  const sheetOf = sheetMaker(benchmark, viewer)
  return (entry) => hashOf(sheetOf(entry))
})

export function indexService(context: HostContext): IndexApi {
  return {
    mark: async () => markOf(context.session().ledger),

    async since(stamps) {
      const session = context.session()
      const stampAll = () => inSlices(session.benchmark().cases, stamperOf(session), setImmediate)
      // With no index yet, the window has nothing else to show meanwhile.
      const isFirst = Object.keys(stamps).length === 0
      await (isFirst
        ? context.jobs.run(hostPhrases.indexing, () => whileFilling(stampAll), {
            cancellable: false,
          })
        : stampAll())
      // In one go from here, so that the reply is of one moment.
      const benchmark = session.benchmark()
      const [stamped, sheetOf] = [stamperOf(session), sheetMaker(benchmark, session)]
      const changed = benchmark.cases.flatMap((entry) => {
        const row = stamped(entry)
        const held = stamps[row.key]
        if (held === row.stamp) return []
        return sheetPart(held) === sheetPart(row.stamp) ? row : { ...row, sheet: sheetOf(entry) }
      })
      // A fault in it is met again, and told, by the list that asks.
      prepareLists(session, () => context.current === session).catch(() => undefined)
      return {
        mark: markOf(session.ledger),
        header: indexHeader(session.visible()),
        keys: benchmark.cases.map(({ key }) => key),
        changed,
      }
    },
  }
}

const sheetPart = (stamp = '') => stamp.split('.')[1]

/** A stamp is a hash of the row itself, so an index that is stale in any way mends itself. */
function stamperOf(session: Session) {
  const benchmark = session.benchmark()
  const [summaryOf, sheetHash] = [summaryMaker(benchmark, session), sheetHashes(benchmark, session)]
  return (entry: BenchmarkCase) => {
    const summary = summaryOf(entry)
    return { ...summary, stamp: `${hashOf(summary)}.${sheetHash(entry)}` }
  }
}

const tallies = new WeakMap<Ledger, { counted: number; sum: number }>()

/** The number of records and a checksum of their ids, which no order of arrival changes. */
function markOf(ledger: Ledger): string {
  const { counted = 0, sum: before = 0 } = tallies.get(ledger) ?? {}
  const sum = ledger
    .since(counted)
    .reduce((total, { id }) => (total + (parseInt(id.slice(-12), 16) || 0)) % 2 ** 48, before)
  tallies.set(ledger, { counted: ledger.size, sum })
  return `${ledger.size}-${sum}`
}
