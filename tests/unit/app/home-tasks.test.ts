import { expect, test } from 'vitest'
import { noteChange } from '#core/journal/kinds'
import { sumOf } from '#core/lib/collections'
import { REVIEW_REQUEST } from '#core/model/review-notes'
import { releaseTasks } from '#app/features/releases/tasks'
import { gradingHost, TOP } from '#tests/support/grading'
import { writeGradingFolder } from '#tests/support/grading-folders'

test('the committee is told of a response that nobody is to score', async () => {
  const { assign, become, grade, home, host, keyOf, pick, rows, session } = await gradingHost()
  const unassigned = async () => sumOf(await rows(), ({ grading }) => grading.unassigned)
  expect(await unassigned()).toBe(0)

  // While nothing is assigned, it is in this member's own queue, and is not told twice.
  await host.transfer.import([pick(writeGradingFolder(`${home}/more`))], false)
  expect(await unassigned()).toBe(0)
  await assign(keyOf('MECH', 'gamma'), 'R06')
  expect(await unassigned()).toBe(1)
  await become('R05')
  expect(await unassigned()).toBe(0)

  await become('R01')
  const key = keyOf('FOUL', 'alpha')
  await session().commit([noteChange(REVIEW_REQUEST, {}, { author: 'R01', about: key })])
  expect(await unassigned()).toBe(2)
  await assign(key, 'R05')
  expect(await unassigned()).toBe(1)
  await become('R05')
  await grade(key, TOP)
  await become('R01')
  expect(await unassigned()).toBe(1)
})

const row = ({
  version = 'v1.0',
  state = 'approved',
  raters = ['reviewer', 'reviewer'],
  ...grading
} = {}) => ({
  sheet: { version, responses: [{ ratings: raters.map((role) => ({ role })) }] },
  authoring: { state },
  grading,
})

test.each([
  [[row(), row()], 'v1.0'],
  [[row({ version: 'v1.10' })], 'v1.10'],
  [[], undefined],
  [[row({ state: 'frozen' })], undefined],
  [[row(), row({ state: 'draft' })], undefined],
  [[row(), row({ raters: ['reviewer', 'judge'] })], undefined],
  [[row(), row({ disputes: 1 })], undefined],
  [[row(), row({ flags: 1 })], undefined],
  [[row(), row({ hidden: 1 })], undefined],
])('an edition waits for its release only once all of it is graded (%#)', (rows, version) => {
  expect(releaseTasks(rows).map(({ text }) => text.params.version)).toEqual(
    version ? [version] : [],
  )
})
