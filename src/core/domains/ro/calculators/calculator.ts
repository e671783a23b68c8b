import { isAmbiguous } from '#core/io/intake/numerals'
import { leadingUnit, BASE_UNITS, type Dimension } from '#core/io/intake/units'
import { isQuantity, readValue } from '#core/io/intake/values'
import { message, type Language } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { calculatorPhrases as phrases } from '../calculators.phrases'
import { figure } from '#core/lib/text/figures'
import {
  referenceKey,
  type Attempt,
  type Calculation,
  type Calculator,
  type CalculatorField,
} from '#core/model/domain'
import type { Plant } from '../plant'

export interface Field extends Omit<CalculatorField, 'unit'> {
  dimension?: Dimension
  range: [min: number, max: number]
  /** A TDS, for which a conductivity will do. */
  salinity?: boolean
}

/** In base units. A field that was left empty is absent. */
export type Inputs = Partial<Record<string, number>>

export interface Formula extends Pick<Calculator, 'key' | 'name' | 'methods' | 'ofAnalysis'> {
  fields: Field[]
  fromCase(plant: Plant): Partial<Record<string, { value: number; dimension?: Dimension }>>
  /** Throws a `Refusal` for inputs that cannot hold together. */
  compute(inputs: Inputs): Calculation
}

export const USUAL_TDS_RATIO = 0.65
export const TDS_RATIO_FIELD: Field = {
  key: 'tdsRatio',
  name: phrases.tdsRatio,
  range: [0.4, 0.95],
  optional: true,
}

/** Runs a calculator on what was typed, in any unit that suits each field. */
export function calculate(calculator: Formula, typed: Partial<Record<string, string>>): Attempt {
  const attempt: Attempt = { faults: {}, missing: [] }
  const inputs: Inputs = {}
  const givenRatio = readField(TDS_RATIO_FIELD, typed.tdsRatio ?? '', 0)
  const ratio = givenRatio && 'value' in givenRatio ? givenRatio.value : USUAL_TDS_RATIO
  let estimated = false
  for (const [key, field] of inputsOf(calculator)) {
    const read = readField(field, typed[key] ?? '', ratio)
    if (!read) {
      if (!field.optional) attempt.missing.push(key)
    } else if ('value' in read) {
      inputs[key] = read.value
      estimated ||= read.estimated
    } else attempt.faults[key] = read
  }
  if (attempt.missing.length || Object.keys(attempt.faults).length) return attempt
  try {
    const calculation = calculator.compute(inputs)
    if (estimated)
      calculation.cautions.push(message(phrases.tdsEstimated, { ratio: figure(ratio) }))
    return { ...attempt, calculation }
  } catch (error) {
    if (error instanceof Refusal) return { ...attempt, refusal: error.reason }
    throw error
  }
}

/** The case's own numbers, written as a person would type them into the calculator. */
export function typedFromCase(calculator: Formula, plant: Plant, language: Language) {
  const found = calculator.fromCase(plant)
  return Object.fromEntries(
    inputsOf(calculator).flatMap(([key, field]) => {
      const { value, dimension } = found[key] ?? {}
      if (value === undefined) return []
      const digits = String(Number(value.toPrecision(5))).replace(
        '.',
        language === 'es' ? ',' : '.',
      )
      const unit = dimension && dimension !== field.dimension ? ` ${BASE_UNITS[dimension]}` : ''
      return [[key, `${digits}${isAmbiguous(digits, {}) ? '0' : ''}${unit}`]]
    }),
  )
}

function inputsOf({ fields }: Formula): [key: string, field: Field][] {
  return fields.flatMap((field) =>
    [field.key, ...(field.paired ? [referenceKey(field.key)] : [])].map((key): [string, Field] => [
      key,
      field,
    ]),
  )
}

function readField(field: Field, text: string, tdsRatio: number) {
  const unit = field.dimension ? BASE_UNITS[field.dimension] : ''
  const read = readValue(text, {}, leadingUnit(unit)?.unit)
  if (read.kind === 'missing') return undefined
  if (read.kind === 'ambiguous') return phrases.ambiguous
  if (!isQuantity(read) || read.note || !['exact', 'approximate'].includes(read.kind))
    return phrases.notANumber
  const estimated = Boolean(field.salinity) && read.dimension === 'conductivity'
  if (!estimated && read.dimension !== field.dimension) return phrases.wrongUnit
  const value = read.value * (estimated ? tdsRatio : 1)
  const [min, max] = field.range
  if (value < min || value > max)
    return message(phrases.outOfRange, { min: figure(min), max: figure(max) })
  return { value, estimated }
}
