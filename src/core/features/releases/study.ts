import { plansOf } from '#core/features/agreement/plan'
import { overallReport, type Report } from '#core/features/agreement/report'
import { outsideStudy } from '#core/features/agreement/study/of-sheet'
import type { Study } from '#core/features/agreement/study/study'
import { oncePerObject } from '#core/lib/collections'
import { scoreSheet } from '#core/scoring/score-sheet'
import { entriesOf, type ReleaseContent } from './edition'

export function isJudged(edition: ReleaseContent): boolean {
  return entriesOf(edition).some(({ responses }) =>
    responses.some(({ scorings }) => scorings.some(({ byJudge }) => byJudge)),
  )
}

/** What the judge report for outsiders compares. Undefined where no judge has scored. */
export const judgeStudyOf = oncePerObject((edition: ReleaseContent): Study | undefined => {
  const { benchmark, version } = edition
  const released = entriesOf(edition)
  if (!isJudged(edition)) return undefined
  // Held-out cases decide whether a plan came in time; `outsideStudy` then leaves them out.
  const heldOut = benchmark.cases.filter((entry) => entry.heldOut && entry.version === version)
  const sheet = scoreSheet({ ...benchmark, cases: [...released, ...heldOut] }, version)
  // A case's type is part of its gold, and slices by type would give it away.
  const cases = sheet.cases.map(({ caseType, ...entry }) => entry)
  return outsideStudy({ ...sheet, cases }, plansOf(benchmark))
})

/** That report, up to its conclusion. */
export const judgeReportOf = oncePerObject((edition: ReleaseContent): Report | undefined => {
  const study = judgeStudyOf(edition)
  return study && overallReport(study)
})
