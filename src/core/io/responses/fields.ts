import { foldToKey } from '#core/lib/text/fold'
import type { Localized } from '#core/lib/text/message'
import type { Criterion, RubricPack } from '#core/model/pack.schema'
import { responseFields } from './responses.phrases'

/** What a response says besides its answer, with the column names that mean it, the surest first. */
const NAMES = {
  case_id: 'case_id case caso id_caso id_del_caso',
  subject_id: 'subject_id subject model modelo model_name model_id',
  subject_version: 'subject_version model_version version_del_modelo',
  provider: 'provider proveedor fabricante',
  served_model: 'served_model',
  run_id: 'run_id run ejecucion repeticion',
  timestamp_utc: 'timestamp_utc timestamp date fecha fecha_y_hora created_at created',
  benchmark_version: 'benchmark_version edition edicion',
  track: 'track',
  confidence: 'confidence confianza',
  reply: 'reply respuesta_completa respuesta response output completion answer salida',
}

export type OwnField = keyof typeof NAMES

/** What may be given once for the whole file, in place of a column. */
export type GivenField = Extract<
  OwnField,
  'subject_id' | 'subject_version' | 'provider' | 'timestamp_utc' | 'run_id' | 'benchmark_version'
>

export interface Mapping {
  /** For each column, the key of the field that it holds; empty if it is left out. */
  columns: string[]
  given: Partial<Record<GivenField, string>>
  /** Whether the confidence runs from 0 to 1. */
  confidenceAsShare: boolean
}

export interface Field {
  /** One of our own, a criterion's key, or `criterion.part`. */
  key: string
  name: Localized
  /** Whether several columns may hold it, each with one entry. */
  repeats: boolean
  /** As `foldToKey` spells them. */
  spellings: string[]
}

export function isOwnField(key: string): key is OwnField {
  return Object.hasOwn(NAMES, key)
}

export function fieldsOf({ criteria }: RubricPack): Field[] {
  const own = Object.entries(NAMES).map(([key, names]) => ({
    key,
    name: responseFields[key as OwnField],
    repeats: false,
    spellings: names.split(' '),
  }))
  return [...own, ...criteria.flatMap(fieldsOfCriterion)]
}

function fieldsOfCriterion({ key, name, answer, parts = [] }: Criterion): Field[] {
  const whole = { key, name, repeats: answer !== 'text', spellings: spellingsOf({ key, name }) }
  const ofParts = parts.map((part) => ({
    key: `${key}.${part.key}`,
    name: { es: `${name.es}: ${part.name.es}`, en: `${name.en}: ${part.name.en}` },
    repeats: true,
    spellings: spellingsOf(part).map((spelling, at) => `${whole.spellings[at]}_${spelling}`),
  }))
  return [whole, ...ofParts]
}

export function spellingsOf({ key, name }: { key: string; name: Localized }): string[] {
  return [key, foldToKey(name.es), foldToKey(name.en)]
}

/** Gives a column its field, or none. A field that one column holds leaves the column that had it. */
export function withColumn(columns: string[], column: number, field?: Field): string[] {
  const isMoved = (key: string) => key === field?.key && !field.repeats
  return columns.map((key, at) => (at === column ? (field?.key ?? '') : isMoved(key) ? '' : key))
}
