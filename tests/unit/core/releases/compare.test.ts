import { expect, test } from 'vitest'
import { changesBetween } from '#core/features/releases/changes'
import { moverDifference } from '#core/features/results/mover'
import { rubricFingerprint } from '#core/model/pack'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

test('MOVER on two Wilson intervals is Newcombe’s interval for 56/70 − 48/80', () => {
  const { low, high } = moverDifference(
    { value: 0.8, low: 0.69183, high: 0.87695 },
    { value: 0.6, low: 0.49045, high: 0.70038 },
  )
  expect(low).toBeCloseTo(0.0524, 4)
  expect(high).toBeCloseTo(0.3339, 4)
})

test('the rubric calls for a major version, cases for a minor one, and errata for a patch', () => {
  const one = { id: 'A', text: 't', gold: 'g' }
  const outline = (cases, pack) => ({
    rubric: rubricFingerprint({ ...DEFAULT_PACK, ...pack }),
    cases,
  })
  const bump = (after, isCosmetic) => changesBetween(outline([one]), after, isCosmetic).bump
  expect(bump(outline([one], { alpha: 0.7 }))).toBe('major')
  expect(bump(outline([one, { ...one, id: 'B' }], { families: [] }))).toBe('minor')
  expect(bump(outline([]))).toBe('minor')
  expect(bump(outline([{ ...one, gold: 'h' }]))).toBe('minor')
  expect(bump(outline([{ ...one, text: 'u' }]), () => true)).toBe('patch')
})
