import { countWhere } from '#core/lib/collections'
import {
  caseResampler,
  DEFAULT_RESAMPLING,
  type Resampler,
  type Resampling,
} from '#core/lib/stats/resampler'
import { conclude, type Conclusion } from './conclusion'
import { altTests, type AltTestResult } from './figures/alt-tests'
import { biasRows } from './figures/bias'
import { consequencesOf, type Consequence } from './figures/consequences'
import { type Row } from './figures/estimate'
import { flaggedItems, type Flagged } from './figures/flagged'
import { humanRows } from './figures/human-rows'
import {
  measureRows,
  overallRows,
  referencePairs,
  reviewerPairs,
  sliceRows,
} from './figures/pair-rows'
import { safetyGate, type SafetyGate } from './figures/safety'
import { sliceAgreements, type SliceAgreement } from './figures/weak-slices'
import { FULL_PANEL, membersOf } from './study/panel'
import { automaticRaters, measureAt, PANEL, SLICES, type Measure, type Study } from './study/study'

export interface Report {
  study: Study
  resampling: Resampling
  /** The panel has fewer than three judges. */
  provisional: boolean
  /** Responses scored against an earlier gold or case text. Any makes every figure provisional. */
  stale: number
  rows: Row[]
  gates: SafetyGate[]
  /** The panel's alone, until the report is complete. */
  slices: SliceAgreement[]
  consequences: Consequence[]
  flagged: Flagged[]
  conclusion: Conclusion
  /** Absent until the report is complete. */
  altTests?: AltTestResult[]
}

type OnProgress = (share: number) => void

/** What the summary and the safety section are read from. No other is shown before the rest. */
const comesFirst = (study: Study, rater: string, { kind }: Measure) =>
  kind === 'critical' || (rater === PANEL && (kind === 'verdict' || study.source === 'table'))

function referenceRows(study: Study, resampler: Resampler, first: boolean): Row[] {
  return referencePairs(study).flatMap((pair) =>
    study.measures
      .filter((measure) => comesFirst(study, pair[1].id, measure) === first)
      .flatMap((measure) => measureRows(study, pair, measure, resampler)),
  )
}

/** The conclusion and the figures behind it, which a screen can show while the rest is computed. */
export function overallReport(study: Study, resampling = DEFAULT_RESAMPLING): Report {
  const resampler = caseResampler(resampling)
  const raters = automaticRaters(study)
  const rows = referenceRows(study, resampler, true)
  const gates = measureAt(study, 'critical') < 0 ? [] : raters.map((one) => safetyGate(study, one))
  const consequences = consequencesOf(study.boards)
  return {
    study,
    resampling,
    provisional: membersOf(study.judges).length < FULL_PANEL,
    stale: countWhere(study.items, (item) => item.stale),
    rows,
    gates,
    slices: study.panel ? sliceAgreements(study, study.panel) : [],
    consequences,
    flagged: flaggedItems(study),
    conclusion: conclude(study, resampler),
  }
}

// The rest is in two parts, which two threads can compute side by side.

/** The reviewers among themselves and against each judge, and the alternative-annotator test. */
export interface ReviewerPart {
  rows: Row[]
  altTests: AltTestResult[]
}

export function reviewerPart(
  study: Study,
  resampling: Resampling,
  onProgress?: OnProgress,
): ReviewerPart {
  const resampler = caseResampler(resampling)
  const results: AltTestResult[] = []
  const steps = [
    () => humanRows(study, resampler),
    ...automaticRaters(study).map((rater) => () => {
      const tests = altTests(study, rater, resampler)
      results.push(...tests.map(({ result }) => result))
      return tests.flatMap(({ rows }) => rows)
    }),
    ...reviewerPairs(study).map((pair) => () => overallRows(study, [pair], resampler)),
  ]
  return { rows: rowsOf(steps, onProgress), altTests: results }
}

/** The judges' other figures and their biases, and every figure of every slice. */
interface JudgePart {
  laterRows: Row[]
  biasRows: Row[]
  sliceRows: Row[]
  judgeSlices: SliceAgreement[]
}

export function judgePart(
  study: Study,
  resampling: Resampling,
  onProgress?: OnProgress,
): JudgePart {
  const resampler = caseResampler(resampling)
  const [reference, reviewers] = [referencePairs(study), reviewerPairs(study)]
  const steps = [
    ...SLICES.map((slice) => () => sliceRows(study, reference, slice, resampler)),
    ...SLICES.filter((slice) => slice !== 'case').map(
      (slice) => () => sliceRows(study, reviewers, slice),
    ),
  ]
  return {
    laterRows: referenceRows(study, resampler, false),
    biasRows: biasRows(study, resampler),
    sliceRows: rowsOf(steps, onProgress),
    judgeSlices: study.judges.flatMap((judge) => sliceAgreements(study, judge)),
  }
}

function rowsOf(steps: (() => Row[])[], onProgress?: OnProgress): Row[] {
  const rows = steps.map((step, done) => {
    onProgress?.(done / steps.length)
    return step()
  })
  return new Array<Row>().concat(...rows)
}

/** The complete report. Its rows go rater by rater and measure by measure, whenever each was computed. */
export function withParts(report: Report, ofJudges: JudgePart, ofReviewers: ReviewerPart): Report {
  const { study } = report
  const reference = automaticRaters(study).flatMap(({ id }) =>
    study.measures.flatMap((measure) =>
      (comesFirst(study, id, measure) ? report.rows : ofJudges.laterRows).filter(
        (row) => row.b === id && row.measure === measure.key,
      ),
    ),
  )
  return {
    ...report,
    rows: reference.concat(ofJudges.biasRows, ofReviewers.rows, ofJudges.sliceRows),
    slices: report.slices.concat(ofJudges.judgeSlices),
    altTests: ofReviewers.altTests,
  }
}

export function completeReport(report: Report, onProgress?: OnProgress): Report {
  const { study, resampling } = report
  const ofReviewers = reviewerPart(study, resampling, (share) => onProgress?.(share / 2))
  const ofJudges = judgePart(study, resampling, (share) => onProgress?.((1 + share) / 2))
  return withParts(report, ofJudges, ofReviewers)
}

export function fullReport(study: Study, resampling = DEFAULT_RESAMPLING): Report {
  return completeReport(overallReport(study, resampling))
}
