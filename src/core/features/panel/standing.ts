import { conclude } from '#core/features/agreement/conclusion'
import type { ValidationPlan } from '#core/features/agreement/plan.schema'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { isExploratory, measureAt } from '#core/features/agreement/study/study'
import { caseResampler } from '#core/lib/stats/resampler'
import type { ScoreSheet } from '#core/scoring/sheet'
import { differingOn } from './disagreements'

export interface PanelStanding {
  answer: 'yes' | 'no' | 'notYet'
  /** The responses on which it and the reviewers differ about a critical fail. */
  safetyDisputes: number
}

/** The report's conclusion, in a word. */
export function panelStanding(sheet: ScoreSheet, plans: ValidationPlan[]): PanelStanding {
  const study = studyOfSheet(sheet, plans)
  const { finding } = conclude(study, caseResampler())
  const isValidated = finding === 'met' && !isExploratory(study)
  return {
    answer: isValidated ? 'yes' : finding === 'not_met' ? 'no' : 'notYet',
    safetyDisputes: differingOn(study, measureAt(study, 'critical')).length,
  }
}
