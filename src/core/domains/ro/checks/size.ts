import { message } from '#core/lib/text/message'
import { fluxOf } from '../balances'
import { checkPhrases as phrases } from '../checks.phrases'
import { figure, working } from '#core/lib/text/figures'
import type { NumberCheck } from '#core/model/domain'
import type { Plant } from '../plant'
import {
  canBe,
  isBounded,
  isOfPart,
  readingAt,
  rowsOf,
  systemRow,
  type Reading,
  type Row,
} from '../readings'
import { numberCheck, subjectOf } from './check'
import { recoveriesAt } from './flows'

/** For figures of the prose, which are nominal. A flux in the table is a reading. */
const TOLERANCE = { nominalFlux: 0.15, measuredFlux: 0.03, capacity: 0.1 }

export function checkSize(plant: Plant): NumberCheck[] {
  return [...checkFlux(plant), ...checkCapacity(plant)]
}

/** The permeate of the plant or of one train, which may be named: "Caudal permeado T-02". */
function permeateRow(plant: Plant): Row | undefined {
  return (
    systemRow(plant, 'flow', 'permeate') ??
    rowsOf(plant, 'flow', 'permeate').find(({ scope }) =>
      /^(?!e\d$)(\d+( [a-z])?|[a-z]\d*)$/.test(scope),
    )
  )
}

/** How many trains a row's flow may come from. */
function trainsIn(row: Row, { design: { trains = 1 } }: Plant): number[] {
  if (row.level === 'train' || row.scope) return [1]
  return row.level === 'plant' ? [trains] : [1, trains]
}

function normalColumns(plant: Plant): number[] {
  const { baseline, current } = plant.columns
  return [baseline, current].flatMap((at) => (at === undefined || isOfPart(plant, at) ? [] : at))
}

function checkFlux(plant: Plant): NumberCheck[] {
  const fluxRow = systemRow(plant, 'flux')
  if (fluxRow)
    return plant.columns.values.flatMap((column) =>
      compareFlux(plant, readingAt(fluxRow, column), [column], TOLERANCE.measuredFlux),
    )
  return compareFlux(plant, plant.design.flux, normalColumns(plant), TOLERANCE.nominalFlux)
}

function compareFlux(
  plant: Plant,
  stated: Reading | undefined,
  columns: number[],
  tolerance: number,
) {
  const { vessels, vesselsStated, elementsPerVessel, elementArea } = plant.design
  const row = permeateRow(plant)
  if (!row || !stated?.value || !isBounded(stated)) return []
  if (!vessels || !elementsPerVessel || !elementArea?.value) return []
  const options = columns.flatMap((column) => {
    const flow = readingAt(row, column)
    if (!flow || isOfPart(plant, column)) return []
    return trainsIn(row, plant).map((trains) => {
      const area = trains * vessels * elementsPerVessel * elementArea.value
      return { flow, trains, area, flux: fluxOf(flow.value, area) }
    })
  })
  const fitting = options.find(({ flux }) =>
    canBe(stated, flux * (1 - tolerance), flux * (1 + tolerance)),
  )
  const option = fitting ?? options[0]
  if (!option) return []
  const { flow, trains, area, flux } = option
  const elements = trains * vessels * elementsPerVessel
  const outcome = fitting ? 'agrees' : vesselsStated ? 'contradiction' : 'doubt'
  return [
    numberCheck('flux', outcome, [stated, flow, area], {
      subject: subjectOf(plant, stated.cell ? stated : flow),
      message: message(
        fitting ? phrases.fluxAgrees : vesselsStated ? phrases.flux : phrases.fluxFromArray,
        {
          stated: figure(stated.value),
          computed: figure(flux, 1),
          ...(!fitting && { elements, needed: Math.round((elements * flux) / stated.value) }),
        },
      ),
      working: [
        working`${trains > 1 ? `${trains} × ` : ''}${vessels} × ${elementsPerVessel} × ${elementArea.value} m² = ${area} m²`,
        working`${flow.value * 1000} L/h / ${area} m² = ${figure(flux, 1)} L/m²·h`,
      ],
    }),
  ]
}

/** The permeate in normal operation, or failing that the feed times the recovery. */
function normalProduction(plant: Plant) {
  const permeate = permeateRow(plant)
  const row = permeate ?? systemRow(plant, 'flow', 'feed')
  const column = normalColumns(plant).find((one) => readingAt(row, one))
  if (column === undefined) return undefined
  const flow = readingAt(row, column)
  const soleStage = plant.design.soleStageRecovery
  const share = permeate
    ? 1
    : (recoveriesAt(plant, column)[0] ?? (soleStage && soleStage.value / 100))
  return row && flow && share ? { row, flow, share } : undefined
}

function checkCapacity(plant: Plant): NumberCheck[] {
  const { capacity, trains } = plant.design
  const production = normalProduction(plant)
  if (!capacity || !production) return []
  const { row, flow, share } = production
  if (!trains && (row.level === 'train' || row.scope)) return []
  const counts = trainsIn(row, plant).map((included) => (trains ?? 1) / included)
  const fitting = counts.find(
    (count) => Math.abs((flow.value * share * count) / capacity.value - 1) <= TOLERANCE.capacity,
  )
  const count = fitting ?? counts[0] ?? 1
  const daily = flow.value * share * count * 24
  const factors = working`${share < 1 ? working` × ${share}` : ''}${count > 1 ? ` × ${count}` : ''}`
  return [
    numberCheck('capacity', fitting ? 'agrees' : 'doubt', [capacity, flow, count], {
      subject: subjectOf(plant, flow),
      message: message(fitting ? phrases.capacityAgrees : phrases.capacity, {
        stated: figure(capacity.value * 24, 0),
        computed: figure(daily, 0),
      }),
      working: [working`${flow.value} m³/h${factors} × 24 h = ${figure(daily, 0)} m³/d`],
    }),
  ]
}
