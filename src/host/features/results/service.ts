import { plansOf } from '#core/features/agreement/plan'
import { oneLeaderboard } from '#core/features/audit/rows'
import { leaderboardTable } from '#core/features/audit/table'
import { effortLadders } from '#core/features/results/effort'
import { failuresOf } from '#core/features/results/failures'
import { MARGIN, marginsOf } from '#core/features/results/margin'
import { operationalTables, operationsOf } from '#core/features/results/operational'
import { countBy } from '#core/lib/collections'
import type { Benchmark } from '#core/model/benchmark'
import { asPublished } from '#core/model/edition'
import { failedCallsIn } from '#core/scoring/failed-calls'
import { heldOutTables, resultTables } from '#core/scoring/result-tables'
import { scoreSheet } from '#core/scoring/score-sheet'
import type { ResultsApi } from '#host/contract/results'
import { beforeFigures } from '#host/features/grading/looking'
import type { HostContext } from '#host/storage/context'
import { unusedPath, writeOutput } from '#host/storage/disk/write'

const scoped = (benchmark: Benchmark, version: string, withLater = false) =>
  withLater ? benchmark : asPublished(benchmark, version)

export function resultsService(context: HostContext): ResultsApi {
  const committee = () => context.session('committee')

  return {
    published: async (version) => scoreSheet(asPublished(committee().visible(), version), version),

    async details(version, withLater) {
      const benchmark = scoped(committee().visible(), version, withLater)
      const failed = failedCallsIn(benchmark.attachments).filter((call) => call.version === version)
      return {
        failures: failuresOf(benchmark, version),
        ladders: effortLadders(benchmark, version),
        operations: operationsOf(benchmark, version),
        margins: marginsOf(benchmark, version),
        failedCalls: Object.fromEntries(countBy(failed, ({ subject }) => subject)),
      }
    },

    fixMargin: async (version, margin) => committee().note(MARGIN, { version, margin }),

    async exportTables(version, folder, dialect, withLater) {
      await beforeFigures(committee(), { version })
      const benchmark = scoped(committee().benchmark(), version, withLater)
      const sheet = scoreSheet(benchmark, version)
      const name = `results-${sheet.cases[0]?.version}${withLater ? '-unpublished' : ''}`
      const path = unusedPath(context.picked(folder), name)
      const tables = new Map([
        ...resultTables(sheet, dialect),
        ...heldOutTables(sheet, dialect),
        ...operationalTables(benchmark, version, dialect),
        leaderboardTable(oneLeaderboard(sheet, plansOf(benchmark)).rows, dialect),
      ])
      await writeOutput(path, tables)
      return path
    },
  }
}
