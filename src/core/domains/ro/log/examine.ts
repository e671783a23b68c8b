import type { LogFormat } from '#core/model/log-settings.schema'
import type { Ranges } from '#core/model/pack-parts.schema'
import { connectStages } from './derive'
import { checkTrain, takeImplausible, type Finding } from './findings'
import { openGaps } from './gaps'
import type { Log } from './log'
import { trainOf, type Train } from './train'

export interface Examined {
  train: Train
  findings: Finding[]
  /** Readings of a running train that came from a dead or stuck sensor. */
  dead: number
}

/** One train of a log, with its stops and dead sensors as gaps, and every row checked. */
export function examine(log: Log, format: LogFormat, name: string, ranges: Ranges): Examined {
  const train = trainOf(log, format, name)
  const dead = openGaps(train)
  const implausible = takeImplausible(train, ranges)
  connectStages(train)
  return { train, dead, findings: [...checkTrain(train), ...implausible] }
}
