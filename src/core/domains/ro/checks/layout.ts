import { message } from '#core/lib/text/message'
import type { NumberCheck } from '#core/model/domain'
import { checkPhrases as phrases } from '../checks.phrases'
import { plainWords, stagesIn } from '../labels'
import type { Plant } from '../plant'
import { numberCheck } from './check'

/** The longest pressure vessels in common use. */
const MAX_ELEMENTS_PER_VESSEL = 8

export function checkLayout(plant: Plant): NumberCheck[] {
  const { array, elementsPerVessel } = plant.design
  const checks = array
    ? [...checkTaper(array), ...checkStages(plant, array), ...checkVesselNumbers(plant, array)]
    : []
  return [...checks, ...checkVesselLength(elementsPerVessel)]
}

function checkVesselLength(stated = 0): NumberCheck[] {
  if (stated <= MAX_ELEMENTS_PER_VESSEL) return []
  const said = message(phrases.vesselLength, { stated, most: MAX_ELEMENTS_PER_VESSEL })
  return [numberCheck('vesselLength', 'doubt', [stated], { message: said })]
}

function checkTaper(array: number[]): NumberCheck[] {
  if (array.every((vessels, at) => vessels <= (array[at - 1] ?? vessels))) return []
  const said = message(phrases.widening, { array: array.join(':') })
  return [numberCheck('array', 'doubt', array, { message: said })]
}

function checkStages({ rows }: Plant, array: number[]): NumberCheck[] {
  return rows.flatMap(({ stage, name, index, scope }) => {
    // A second pass has an array of its own.
    if (!stage || stage <= array.length || /\b(paso|pass)\b/.test(scope)) return []
    return numberCheck('stage', 'contradiction', [stage, ...array], {
      subject: name,
      message: message(phrases.missingStage, { stage, stages: array.length }),
      cells: [{ row: index, column: 0 }],
    })
  })
}

/** "Tubo 5 de la etapa 1" where that stage has three. Later stages may go on counting from the first. */
function checkVesselNumbers({ context, rows }: Plant, array: number[]): NumberCheck[] {
  const passages = [...context.split(/\.\s/), ...rows.map(({ cells }) => cells.join(' | '))]
  const [vessels = 0] = array
  const highest = Math.max(
    0,
    ...passages
      .filter((passage) => /tubo|vessel/i.test(passage))
      .map(plainWords)
      .filter((words) => stagesIn(words).join() === '1')
      .flatMap((words) => [
        ...words.matchAll(/\b(?:tubo|vessel)s? (\d{1,2}(?:, \d{1,2})*)\b(?![.,]\d)/g),
      ])
      .flatMap(([, list = '']) => list.split(', ').map(Number)),
  )
  if (highest <= vessels) return []
  const said = message(phrases.missingVessel, { vessel: highest, vessels })
  return [numberCheck('array', 'doubt', [highest, ...array], { message: said })]
}
