import { groupBy, sumOf } from '#core/lib/collections'
import type { WeightedRun } from './runs'

export interface Forecast {
  /** From 0 to 100. */
  confidence: number
  /** From 0 to 1. */
  correctness: number
  weight: number
}

export interface CalibrationBin {
  /** The bin's lower edge and its means, all from 0 to 1. */
  from: number
  confidence: number
  correctness: number
  /** Responses, with each case's repeated runs as one between them. */
  count: number
}

export function forecastOf({ response, correctness, weight }: WeightedRun): Forecast {
  return { confidence: response.confidence, correctness, weight }
}

const weightOf = (forecasts: Forecast[]) => sumOf(forecasts, ({ weight }) => weight)

function weightedSum(forecasts: Forecast[], valueOf: (forecast: Forecast) => number) {
  return sumOf(forecasts, (forecast) => forecast.weight * valueOf(forecast))
}

export function brierScore(forecasts: Forecast[]): number {
  const squaredError = ({ confidence, correctness }: Forecast) =>
    (confidence / 100 - correctness) ** 2
  return weightedSum(forecasts, squaredError) / weightOf(forecasts)
}

/** The occupied ones of `count` equal bins, the last closed. Whole percentages keep edges exact. */
export function calibrationBins(forecasts: Forecast[], count: number): CalibrationBin[] {
  const binOf = ({ confidence }: Forecast) =>
    Math.min(count - 1, Math.floor((confidence * count) / 100))
  return [...groupBy(forecasts, binOf)]
    .sort(([a], [b]) => a - b)
    .map(([index, members]) => ({
      from: index / count,
      confidence: weightedSum(members, ({ confidence }) => confidence) / 100 / weightOf(members),
      correctness: weightedSum(members, ({ correctness }) => correctness) / weightOf(members),
      count: weightOf(members),
    }))
}

export function expectedCalibrationError(forecasts: Forecast[], binCount: number): number {
  const gap = (bin: CalibrationBin) => bin.count * Math.abs(bin.confidence - bin.correctness)
  return sumOf(calibrationBins(forecasts, binCount), gap) / weightOf(forecasts)
}
