import { failedCallsOf } from '#core/benchmark/layout'
import { scoreSheet } from '#core/benchmark/score-sheet'
import { frozenRubrics, withFrozenRubric } from '#core/release/frozen-rubric'
import { effortLadders } from '#core/results/effort'
import { failuresOf } from '#core/results/failures'
import { MARGIN, marginsOf } from '#core/results/margin'
import { heldOutTables, resultTables } from '#core/scoring/result-tables'
import { sheetOfVersion } from '#core/scoring/sheet'
import { noteChange } from '#core/workspace/kinds'
import type { HostContext } from '#host/context'
import type { ResultsApi } from '#host/contract/results'
import { unusedPath, writeOutput } from '#host/disk/write'

export function resultsService(context: HostContext): ResultsApi {
  const committee = () => context.session('committee')

  return {
    frozenRubrics: async () => frozenRubrics(committee().ledger),

    async details(version) {
      const benchmark = withFrozenRubric(committee().ledger, committee().visible(), version)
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

    async exportTables(version, folder, dialect) {
      const benchmark = withFrozenRubric(committee().ledger, committee().benchmark(), version)
      const sheet = sheetOfVersion(scoreSheet(benchmark), version)
      const path = unusedPath(context.picked(folder), `results-${sheet.cases[0]?.version}`)
      await writeOutput(
        path,
        new Map([...resultTables(sheet, dialect), ...heldOutTables(sheet, dialect)]),
      )
      return path
    },
  }
}
