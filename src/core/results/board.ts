import { groupBy } from '#core/collections'
import type { RubricPack } from '#core/rubric/pack.schema'
import { calibrationBins, forecastOf, type CalibrationBin } from '#core/scoring/calibration'
import type { Standing } from '#core/scoring/leaderboard'
import { placings, type Placing } from './ranking'

/** A row of the leaderboard without its runs, so that it is small at any size. */
export interface BoardRow extends Omit<Standing, 'runs'>, Placing {
  name: string
  bins: CalibrationBin[]
}

/** Each subject's id, with its version only where it has several. */
export function namesOf(standings: Standing[]): string[] {
  const versions = groupBy(standings, ({ subject }) => subject)
  return standings.map(({ subject, subjectVersion }) =>
    versions.get(subject)?.length === 1 ? subject : `${subject} (${subjectVersion})`,
  )
}

export function boardRows(pack: RubricPack, standings: Standing[]): BoardRow[] {
  const [names, places] = [namesOf(standings), placings(pack, standings)]
  return standings.map(({ runs, ...standing }, at) => ({
    ...standing,
    ...places[at],
    name: names[at] ?? '',
    bins: calibrationBins(runs.map(forecastOf), pack.calibration_bins),
  }))
}
