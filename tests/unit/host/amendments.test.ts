import { expect, test } from 'vitest'
import { slotOf } from '#core/features/grading/amendments'
import { noteChange } from '#core/journal/kinds'
import { REVIEW_REQUEST } from '#core/model/review-notes'
import { gradingHost, TOP } from '#tests/support/grading'

test('unticking “I know the model” takes back the tick, and no exposure that was recorded', async () => {
  const { assign, become, grade, keyOf, scoringOf, session } = await gradingHost()
  const [plain, flagged] = [keyOf('FOUL', 'beta'), keyOf('FOUL', 'alpha')]
  await session().commit([noteChange(REVIEW_REQUEST, {}, { author: 'R04', about: flagged })])
  await assign(plain, 'R05')
  await become('R05')
  async function afterASlip(key) {
    await grade(key, TOP, { recognised: true })
    expect(scoringOf(key, 'R05').details.exposure).toContain('declared')
    await grade(key, TOP, { recognised: false })
    const { exposed, exposure } = scoringOf(key, 'R05').details
    return [exposed, exposure]
  }
  expect(await afterASlip(plain)).toEqual([undefined, undefined])
  expect(await afterASlip(flagged)).toEqual([true, ['flag']])
})

test('a draft waits as an amendment only while it differs from what its member submitted', async () => {
  const { become, grade, keyOf, host, assign } = await gradingHost()
  const name = { key: keyOf('FOUL', 'beta'), task: 'review' }
  await assign(name.key, 'R05')
  await become('R05')
  await grade(name.key, TOP)
  const { submitted } = await host.grading.open(name.key, name.task)
  async function waitingAfter(changes) {
    await host.drafts.save(slotOf(name), { ...submitted, ...changes })
    return host.grading.amendments()
  }
  const fail = { justification: 'Lejía', omission: true }
  const switchedOff = { 'generic:6': { ...fail, triggered: false } }
  expect(await waitingAfter({ notes: ' ', recognised: false, fails: switchedOff })).toEqual([])
  expect(await waitingAfter({ recognised: true })).toEqual([name])
  expect(await waitingAfter({ fails: { 'generic:6': { ...fail, triggered: true } } })).toEqual([
    name,
  ])
  await become('R06')
  expect(await host.grading.amendments()).toEqual([])
  await become('R05')
  expect(await host.grading.amendments()).toEqual([name])
})
