import { sumOf } from '../collections'

// Prediction-powered inference with power tuning (Angelopoulos, Duchi and Zrnic, 2023).

export interface Labelled {
  truth: number
  prediction: number
}

export const meanOf = (values: number[]): number => sumOf(values, (value) => value) / values.length

/** The sum of squares about the mean. */
export function squaresOf(values: number[]): number {
  const mean = meanOf(values)
  return sumOf(values, (value) => (value - mean) ** 2)
}

/** The weight λ in [0, 1] that leaves the least error: fitted within each group, and pooled. */
export function powerOf(groups: Labelled[][]): number {
  const squares = (valueOf: (one: Labelled) => number) =>
    sumOf(groups, (own) => squaresOf(own.map(valueOf)))
  const ofPredictions = squares(({ prediction }) => prediction)
  const products =
    (squares(({ truth, prediction }) => truth + prediction) -
      squares(({ truth }) => truth) -
      ofPredictions) /
    2
  return ofPredictions > 1e-12 ? Math.min(1, Math.max(0, products / ofPredictions)) : 0
}

export const residualsOf = (labelled: Labelled[], power: number): number[] =>
  labelled.map(({ truth, prediction }) => truth - power * prediction)
