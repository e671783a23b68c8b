import { plansOf } from '#core/features/agreement/plan'
import { overallReport, type Report } from '#core/features/agreement/report'
import { outsideStudy } from '#core/features/agreement/study/of-sheet'
import { isExploratory, type Study } from '#core/features/agreement/study/study'
import { oncePerObject } from '#core/lib/collections'
import { configurationOf, judgeRunsOf } from '#core/model/judge-runs'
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

/** The panel was validated under a plan, and the runs that count are of that plan's configurations. */
export function isPanelValidated(edition: ReleaseContent): boolean {
  const { study, conclusion } = judgeReportOf(edition) ?? {}
  if (study?.plan?.format !== 2 || isExploratory(study) || conclusion?.finding !== 'met')
    return false
  const counting = judgeRunsOf(entriesOf(edition)).filter(({ counted }) => counted)
  return study.plan.judges.every(({ id, configuration }) =>
    counting.every((run) => run.judge !== id || configurationOf(run.id) === configuration),
  )
}

/** That report, up to its conclusion. */
export const judgeReportOf = oncePerObject((edition: ReleaseContent): Report | undefined => {
  const study = judgeStudyOf(edition)
  return study && overallReport(study)
})
