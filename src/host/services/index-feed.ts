import { createHash } from 'node:crypto'
import { sheetHeader } from '#core/benchmark/score-sheet'
import { oncePerObject } from '#core/collections'
import { indexRowMaker, type IndexRow } from '#core/workspace/index-rows'
import type { Ledger } from '#core/workspace/ledger'
import type { HostContext } from '#host/context'
import type { IndexApi, StampedRow } from '#host/contract/index-feed'
import type { Session } from '#host/workspace/session'
import { inSlices, prepareLists } from './preparing'

const hashOf = (value: object) =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url')
const sheetHash = oncePerObject(hashOf)

export function indexService(context: HostContext): IndexApi {
  return {
    mark: async () => markOf(context.session().ledger),

    async since(stamps) {
      const session = context.session()
      await prepareRows(session)
      // In one go from here, so that the reply is of one moment.
      const benchmark = session.benchmark()
      const rows = benchmark.cases.map(indexRowMaker(benchmark, session)).map(stamped)
      // A fault in it is met again, and told, by the list that asks.
      prepareLists(session, () => context.current === session).catch(() => undefined)
      return {
        mark: markOf(session.ledger),
        header: sheetHeader(session.visible()),
        keys: rows.map(({ key }) => key),
        changed: rows.filter(({ key, stamp }) => stamps[key] !== stamp),
      }
    },
  }
}

function prepareRows(session: Session) {
  const benchmark = session.benchmark()
  const rowOf = indexRowMaker(benchmark, session)
  return inSlices(benchmark.cases, (entry) => sheetHash(rowOf(entry).sheet))
}

/** A stamp is a hash of the row itself, so an index that is stale in any way mends itself. */
function stamped(row: IndexRow): StampedRow {
  return { ...row, stamp: hashOf({ ...row, sheet: sheetHash(row.sheet) }) }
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
