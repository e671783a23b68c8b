import type { ColumnRole } from '#core/model/log-settings.schema'
import { dimensionOf } from '../labels'
import { equipmentIn, readHeading, type Equipment } from './headings'
import { sampleOf } from './read/sampling'
import type { TypedColumn, TypedTable } from './read/tables'
import { FRACTION, meaningOf, unitNamed, unitsOf, usualSpelling, type Variable } from './variables'

interface Proposal {
  proposed: ColumnRole
  doubt?: 'variable' | 'unit'
}

/** A laboratory's pH or conductivity is not the train's, so an analysis has no variables. */
export function proposeRoles(
  { columns, about }: TypedTable,
  ofTable: Equipment,
  isAnalysis: boolean,
): Proposal[] {
  const read = columns.map((column) => {
    const own = equipmentIn(column.name)
    const meaning = readHeading(`${column.name} ${about}`.trim(), column.unit)
    const variable = isAnalysis ? undefined : meaning.variable
    const stage = meaning.stage ?? (own.stage || ofTable.stage)
    const train = /^P\d$/.test(own.train) ? `${ofTable.train} ${own.train}`.trim() : own.train
    const role = { variable, stage, train: train || ofTable.train }
    return { column, role, isSure: meaning.isSure || isAnalysis, key: JSON.stringify(role) }
  })
  return read.map((one) => {
    const { column, role, isSure, key } = one
    const { variable } = role
    const rivals = read.filter((other) => other.key === key)
    if (!variable)
      return { proposed: { ...role, unit: '' }, doubt: isSure ? undefined : 'variable' }
    // Of two columns that claim one variable, only a person can tell which is the train's.
    if (one !== (rivals.find((other) => other.isSure) ?? rivals[0]))
      return { proposed: { ...role, variable: undefined, unit: '' }, doubt: 'variable' }
    const { unit, isTyped } = unitOf(variable, column, columns)
    return {
      proposed: { ...role, unit },
      doubt: !isSure ? 'variable' : isTyped ? undefined : 'unit',
    }
  })
}

function unitOf(variable: Variable, column: TypedColumn, beside: TypedColumn[]) {
  const [base] = unitsOf(variable)
  if (!base) return { unit: '', isTyped: true }
  const { measure, stream } = meaningOf(variable)
  const sizes = sampleOf(column.values, 400).filter((value) => value > 0)
  const typical = sizes.sort((a, b) => a - b)[sizes.length >> 1] ?? NaN
  if (base === '%') {
    const isFraction = measure !== 'saltPassage' && typical <= 1
    return {
      unit: isFraction ? FRACTION : base,
      isTyped: measure !== 'saltPassage' || !!column.unit,
    }
  }
  const typed = usualSpelling(variable, column.unit)
  if (typed) return { unit: typed, isTyped: true }

  const like = beside.find(({ unit }) => unitNamed(unit)?.dimension === dimensionOf(measure))
  const inPsi = beside.some(({ unit }) => /psi|gp[md]|°F/i.test(unit))
  const guesses: Partial<Record<typeof measure, string | false>> = {
    temperature: typical > 45 && '°F',
    pressure: (typical > 90 || inPsi) && 'psi',
    pressureDrop: (typical > 6 || inPsi) && 'psi',
    flow: inPsi && 'gpm',
    conductivity: stream !== 'permeate' && typical < 100 && 'mS/cm',
  }
  // A seawater plant gives its feed in mS/cm, and its permeate in µS/cm.
  const sibling = measure !== 'conductivity' && like && usualSpelling(variable, like.unit)
  return { unit: sibling || guesses[measure] || base, isTyped: false }
}
