import { effortLadders } from '#core/features/results/effort'
import { failuresOf } from '#core/features/results/failures'
import { MARGIN, marginsOf } from '#core/features/results/margin'
import { noteChange } from '#core/journal/kinds'
import { failedCallsOf } from '#core/model/layout'
import { frozenRubrics, withFrozenRubric } from '#core/scoring/frozen-rubric'
import { heldOutTables, resultTables } from '#core/scoring/result-tables'
import { scoreSheet } from '#core/scoring/score-sheet'
import { sheetOfVersion } from '#core/scoring/sheet'
import type { ResultsApi } from '#host/contract/results'
import type { HostContext } from '#host/storage/context'
import { unusedPath, writeOutput } from '#host/storage/disk/write'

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
