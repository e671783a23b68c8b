import type { Fault } from '#core/lib/schema/validate'
import { message } from '#core/lib/text/message'
import { maxTotal, scaleOf } from './pack'
import { packPhrases as phrases } from './pack.phrases'
import type { RubricPack } from './pack.schema'

// A criterion's key names a field of a response file and a measure of the report.
const RESERVED_KEYS = [
  ...['case_id', 'benchmark_version', 'subject_id', 'subject_version', 'served_model', 'track'],
  ...['run_id', 'timestamp_utc', 'confidence', 'total', 'verdict', 'critical', 'correctness'],
]

/** What the schema cannot say about a pack. */
export function packFaults(pack: RubricPack): Fault[] {
  const faults: Fault[] = [
    ...(['families', 'case_types', 'criteria'] as const).flatMap((field) =>
      repeated(
        field,
        pack[field].map(({ key }) => key),
      ),
    ),
    ...repeated(
      'generic_fails',
      pack.generic_fails.map(({ id }) => id),
    ),
  ]
  pack.criteria.forEach((criterion, at) => {
    const scale = scaleOf(criterion)
    if (scale.some((score, step) => score <= (scale[step - 1] ?? -1)))
      faults.push({ path: ['criteria', at, 'levels'], message: phrases.scaleOrder })
    if (RESERVED_KEYS.includes(criterion.key))
      faults.push({
        path: ['criteria', at, 'key'],
        message: message(phrases.reservedKey, { key: criterion.key }),
      })
    if (criterion.answer === 'groups' && !criterion.parts?.length)
      faults.push({ path: ['criteria', at, 'parts'], message: phrases.noParts })
  })
  const { pass, conditional } = pack.thresholds
  if (conditional < 0 || conditional > pass || pass > maxTotal(pack))
    faults.push({
      path: ['thresholds'],
      message: message(phrases.thresholdOrder, { max: maxTotal(pack) }),
    })
  return faults
}

function repeated(field: string, keys: string[]): Fault[] {
  return keys.flatMap((key, at) =>
    keys.indexOf(key) < at
      ? { path: [field, at], message: message(phrases.repeatedKey, { key }) }
      : [],
  )
}
