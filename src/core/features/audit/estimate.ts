import type { EstimatedQuality } from '#core/features/results/quality'
import { countWhere, sumOf } from '#core/lib/collections'
import { studentCritical } from '#core/lib/stats/distributions'
import { clipInterval, type Interval } from '#core/lib/stats/interval'
import {
  meanOf,
  powerOf,
  residualsOf,
  squaresOf,
  type Labelled,
} from '#core/lib/stats/prediction-powered'
import { wilsonOnCases } from '#core/lib/stats/wilson'
import type { RubricPack } from '#core/model/pack.schema'
import { LEAST_SAMPLE } from './draw'
import { shareOf, type JudgedCase, type JudgedModel } from './judged'

/** How many degrees of freedom the pooled variance gets beside a model's own. */
const POOLED_WEIGHT = 4

const isScored = ({ cases }: JudgedModel) => cases.every(({ human }) => human !== undefined)
const isSampled = ({ isDrawn, flagged }: JudgedCase) => isDrawn && flagged.length === 0

/** People have scored all that was drawn, and all that was flagged. */
export function isAudited({ cases, hasDraw }: JudgedModel): boolean {
  const isDone = cases.every(
    ({ human, isDrawn, flagged }) => human !== undefined || (!isDrawn && flagged.length === 0),
  )
  return hasDraw && isDone && countWhere(cases, isSampled) >= LEAST_SAMPLE
}

function labelledIn(cases: JudgedCase[]): Labelled[] {
  return cases.flatMap(({ human: truth, panel: prediction, flagged }) =>
    truth === undefined || prediction === undefined || flagged.length ? [] : { truth, prediction },
  )
}

/** `error` is for the cases at hand. The interval adds the variation between cases, as the humans' does. */
function estimateOf(shares: Map<string, number>, error: number, freedom: number): EstimatedQuality {
  const values = [...shares.values()]
  const [mean, { length }] = [meanOf(values), values]
  const q = Math.min(1, Math.max(0, mean))
  const arm =
    studentCritical(Math.min(freedom, length - 1)) *
    Math.sqrt(error ** 2 + squaresOf(values) / (length - 1) / length)
  const found: Interval = { low: q - arm, high: q + arm, method: 'prediction_powered' }
  return {
    q,
    shares,
    error,
    interval: arm > 1e-9 ? clipInterval(found, [0, 1]) : wilsonOnCases(q, length, [0, 1]),
  }
}

/** Estimates of the Q that people would give, each of which draws on all the models. */
export function estimators(pack: RubricPack, models: JudgedModel[]) {
  const groups = models
    .map((model) =>
      labelledIn(
        isScored(model) ? model.cases : isAudited(model) ? model.cases.filter(isSampled) : [],
      ),
    )
    .filter(({ length }) => length > 1)
  const power = powerOf(groups)
  const pooled =
    sumOf(groups, (own) => squaresOf(residualsOf(own, power))) /
    sumOf(groups, ({ length }) => length - 1)

  /** A case that people scored outside the sample is known exactly, and is no random draw. */
  function audited({ cases }: JudgedModel): EstimatedQuality {
    const residuals = residualsOf(labelledIn(cases.filter(isSampled)), power)
    const [offset, drawn] = [meanOf(residuals), residuals.length]
    // One model alone lends itself no further degrees of freedom.
    const lent = groups.length > 1 ? POOLED_WEIGHT : 0
    const freedom = drawn - 1 + lent
    const variance = (squaresOf(residuals) + lent * pooled) / freedom
    const unscored = countWhere(cases, ({ human }) => human === undefined)
    const error = Math.sqrt(variance * unscored * (1 + unscored / drawn)) / cases.length
    const shares = cases.map(
      ({ case: { key }, human, panel = 0 }) => [key, human ?? power * panel + offset] as const,
    )
    return estimateOf(new Map(shares), error, freedom)
  }

  const errors = models.flatMap((model) => {
    const { cases } = model
    const isKnown =
      cases.length > 0 &&
      cases.every(({ panel }) => panel !== undefined) &&
      (isScored(model) || isAudited(model))
    if (!isKnown) return []
    const q = isScored(model) ? meanOf(cases.map(({ human = 0 }) => human)) : audited(model).q
    return meanOf(cases.map(({ panel = 0 }) => panel)) - q
  })

  /** With no audit, the panel may be as far off as it was for the models that people scored. */
  function unaudited({ cases }: JudgedModel): EstimatedQuality {
    const shares = new Map(cases.map(({ case: { key }, runs }) => [key, shareOf(pack, runs)]))
    if (errors.length < 2) return { q: meanOf([...shares.values()]), shares, error: NaN }
    const spread = meanOf(errors.map((error) => error ** 2)) * (1 + 1 / errors.length)
    return estimateOf(shares, Math.sqrt(spread), errors.length)
  }

  return { audited, unaudited, power }
}
