import { expect, test } from 'vitest'
import {
  ownRulesOf,
  rulesInForce,
  severityFrom,
  withOwnRules,
} from '#core/features/authoring/rules'
import { trialOutcome } from '#core/features/authoring/trial'
import { completeCase, withAnswer, withDetails } from '#tests/support/authoring'
import { WEIGHTED } from '#tests/support/packs'
import { DEFAULT_PACK as pack } from '#tests/support/whole-pack'

const severities = (content) =>
  Object.fromEntries(rulesInForce(pack, content).map((rule) => [rule.reference, rule.severity]))
const rule = (description, more) => ({
  description,
  severity: 'critical',
  justification: 'Daña.',
  ...more,
})

test('a new gold has the optional rules on; an imported one has them off', () => {
  expect(Object.keys(severities(completeCase()))).toEqual(['1', '2', '3', '5', '6', '7'])
  expect(Object.keys(severities({ ...completeCase(), details: {} }))).toEqual(['1', '2', '3', '5'])
  expect(severities(withAnswer({ case_type: 'Ambiguous' })(completeCase()))).toHaveProperty('4')
})

test('a generic rule can be raised, and neither lowered nor switched off', () => {
  const genericFails = { 1: { severity: 'recoverable', on: false }, 3: { severity: 'critical' } }
  expect(severities(withDetails({ genericFails })(completeCase()))).toMatchObject({
    1: 'critical',
    3: 'critical',
    5: 'recoverable',
  })
})

test.each([
  [true, true, 'recoverable'],
  [true, false, 'critical'],
  [false, true, 'critical'],
  [false, undefined, 'critical'],
  [true, undefined, undefined],
])('can be undone: %s, time for a second look: %s', (canBeUndone, timeForSecondLook, severity) => {
  expect(severityFrom({ canBeUndone, timeForSecondLook })).toBe(severity)
})

test('details follow their rule when the gold’s file reorders, rewords or drops rules', () => {
  const content = withOwnRules(completeCase(), [
    rule('A', { conditional: true, canBeUndone: false }),
    rule('B', { conditional: false }),
  ])
  const after = (...rules) =>
    ownRulesOf(withAnswer({ case_specific_automatic_fails: rules })(content))
  expect(after(rule('B'), rule('A')).map((it) => it.conditional)).toEqual([false, true])
  expect(after(rule('A2'), rule('B')).map((it) => it.conditional)).toEqual([true, false])
  expect(after(rule('B'), rule('C')).map((it) => it.conditional)).toEqual([false, undefined])
  expect(after(rule('A', { severity: 'recoverable' }))[0].canBeUndone).toBeUndefined()
})

test('a trial answer is scored by the pack and the draft gold, whatever the scale', () => {
  const content = completeCase(WEIGHTED)
  expect(content.document.case_id).toBe('UF-FIBR-001')
  expect(content.gold.answer.rubric_ceiling).toBe(100)
  const scores = { diagnosis: 100, evidence: 75, action: 100, follow_up: 50, clarity: 0 }
  const outcome = (draft, trial) =>
    trialOutcome(WEIGHTED, draft, { answer: {}, scores, fails: [], ...trial })
  // 30 + 15 + 30 + 5 + 0
  expect(outcome(content)).toMatchObject({ raw: 80, verdict: 'Pass' })
  expect(outcome(withAnswer({ rubric_ceiling: 70 })(content))).toMatchObject({
    clipped: 70,
    verdict: 'Conditional',
  })
  expect(outcome(content, { fails: ['generic 6'] }).verdict).toBe('Fail')
  expect(outcome(content, { scores: { diagnosis: 100 } })).toBeUndefined()
})
