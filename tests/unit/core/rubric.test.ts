import { expect, test } from 'vitest'
import { faultsOf } from '#core/lib/schema/validate'
import { familyOf, maxTotal } from '#core/model/pack'
import { RubricPack } from '#core/model/pack.schema'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

test('the shipped pack is valid, and totals 12', () => {
  expect(faultsOf(RubricPack, DEFAULT_PACK)).toEqual([])
  expect(maxTotal(DEFAULT_PACK)).toBe(12)
})

test('a fault names its field', () => {
  const faults = faultsOf(RubricPack, { ...DEFAULT_PACK, alpha: 2 })
  expect(faults).toMatchObject([{ path: ['alpha'], message: { code: 'schema.maximum' } }])
})

test('only an id of the pack has a family', () => {
  expect(familyOf(DEFAULT_PACK, 'RO-OXID-003')).toBe('OXID')
  expect(familyOf(DEFAULT_PACK, 'RO-PUMP-003')).toBeUndefined()
  expect(familyOf(DEFAULT_PACK, 'UF-OXID-003')).toBeUndefined()
})
