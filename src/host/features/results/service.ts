import { effortLadders } from '#core/features/results/effort'
import { failuresOf } from '#core/features/results/failures'
import { MARGIN, marginsOf } from '#core/features/results/margin'
import { noteChange } from '#core/journal/kinds'
import type { Benchmark } from '#core/model/benchmark'
import { asPublished } from '#core/model/edition'
import { failedCallsOf } from '#core/model/layout'
import { heldOutTables, resultTables } from '#core/scoring/result-tables'
import { scoreSheet } from '#core/scoring/score-sheet'
import type { ResultsApi } from '#host/contract/results'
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
      const paths = benchmark.attachments
        .map(({ path }) => path)
        .filter((path) => path.includes(`/${version}/`))
      return {
        failures: failuresOf(benchmark, version),
        ladders: effortLadders(benchmark, version),
        margins: marginsOf(benchmark, version),
        failedCalls: Object.fromEntries(
          [...failedCallsOf(paths)].map(([subject, calls]) => [subject, calls.length]),
        ),
      }
    },

    async fixMargin(version, margin) {
      const session = committee()
      await session.commit([noteChange(MARGIN, { version, margin }, { author: session.member.id })])
    },

    async exportTables(version, folder, dialect, withLater) {
      const sheet = scoreSheet(scoped(committee().benchmark(), version, withLater), version)
      const path = unusedPath(
        context.picked(folder),
        `results-${sheet.cases[0]?.version}${withLater ? '-unpublished' : ''}`,
      )
      await writeOutput(
        path,
        new Map([...resultTables(sheet, dialect), ...heldOutTables(sheet, dialect)]),
      )
      return path
    },
  }
}
