import { expect, test } from 'vitest'
import { unansweredFlags } from '#core/features/grading/flags'
import { findResponse, gradingItemOf } from '#core/features/grading/grading-item'
import { blankMarks } from '#core/features/grading/marks'
import { queueOf } from '#core/features/grading/queue'
import { submissionChange } from '#core/features/grading/submit'
import { latestPack } from '#core/model/edition'
import { loadScores } from '#core/model/long-text'
import { countedRuns } from '#core/scoring/runs'
import { scoreSheet } from '#core/scoring/score-sheet'
import { gradingHost, marksFor, refusal, TOP } from '#tests/support/grading'

const runsOf = (session) => countedRuns(scoreSheet(session().benchmark()))

test('disagreements are listed open before settled, and safety first', async () => {
  const { host, become } = await gradingHost()
  const listed = async () =>
    (await host.grading.disputes()).map(({ safety, ruling, maySettle }) => [
      safety,
      !!ruling,
      maySettle,
    ])
  expect(await listed()).toEqual([
    [true, false, true],
    [false, false, true],
    [false, false, true],
    [true, true, false],
  ])
  await become('R01')
  expect((await listed()).map(([, , maySettle]) => maySettle)).toEqual([false, false, false, false])
  const [{ key }] = await host.grading.disputes()
  await expect(host.grading.open(key, 'arbitrate')).rejects.toMatchObject(refusal('notYours'))
})

test('an arbiter settles only what differs, and both originals stay', async () => {
  const { assign, become, grade, host, keyOf, scoringOf, session } = await gradingHost()
  const key = keyOf('MECH', 'alpha')
  const first = scoringOf(key, 'R01')
  const scores = Object.values(loadScores(first.form)).map(({ score }) => score)
  await become('R05')
  await grade(key, scores.with(3, 0), { fails: ['generic:6'], correctness: first.form.correctness })
  const second = scoringOf(key, 'R05')
  const run = () => runsOf(session).find(({ response }) => response.key === key)
  expect(run()).toMatchObject({ rater: 'R05', provisional: true, outcome: { critical: true } })

  await assign(key, 'R06', 'arbitrate')
  await become('R04')
  await expect(host.grading.open(key, 'arbitrate')).rejects.toMatchObject(refusal('notYours'))
  await become('R06')
  const gradingItem = await host.grading.open(key, 'arbitrate')
  expect(gradingItem.disputed).toEqual(['recommended_action', 'generic:6'])
  expect(JSON.stringify(gradingItem)).not.toMatch(/example-|R0[15]/)
  const settle = (marks) =>
    host.grading.submit({ key, task: 'arbitrate', marks, stamp: gradingItem.guide.stamp })
  // It also tries to zero the scores that the reviewers agree on, and to add a fail of its own.
  const overreach = marksFor(latestPack(session().benchmark()), [0, 0, 0, 1, 0, 0], {
    fails: ['generic:1'],
  })
  await expect(settle(overreach)).rejects.toMatchObject(refusal('incomplete'))
  await settle({
    ...overreach,
    fails: {
      ...overreach.fails,
      'generic:6': { triggered: false, justification: 'No hay oxidante' },
    },
  })

  const { form, details } = scoringOf(key, 'R06-arbiter')
  expect(Object.values(loadScores(form)).map(({ score }) => score)).toEqual(scores.with(3, 1))
  expect(form.automatic_fails_triggered).toEqual([])
  expect(details.dismissed).toEqual({ 'generic:6': 'No hay oxidante' })
  expect(run()).toMatchObject({
    rater: 'R06-arbiter',
    provisional: false,
    outcome: { critical: false },
  })
  expect([scoringOf(key, 'R01'), scoringOf(key, 'R05')]).toEqual([first, second])
  await become('R05')
  await expect(grade(key, TOP)).rejects.toMatchObject(refusal('closed'))
})

test('a remote arbiter, with no provenance and no committee role, can settle', async () => {
  const { assign, become, keyOf, session } = await gradingHost()
  const key = keyOf('OXID', 'delta')
  await assign(key, 'R05', 'arbitrate')
  await become('R05')
  const whole = session().benchmark()
  const cases = whole.cases.map((entry) => ({
    ...entry,
    responses: entry.responses.map(({ provenance, ...blind }) => blind),
  }))
  const remote = { ...whole, subjects: [], cases }
  expect(queueOf(remote, session())).toMatchObject([{ key, task: 'arbitrate', done: false }])
  const { guide, sides, disputed } = gradingItemOf(remote, session(), key, 'arbitrate')
  const fails = Object.fromEntries(
    disputed
      .filter((part) => part.startsWith('generic') || part.startsWith('case_'))
      .map((id) => [id, { triggered: true, justification: 'Sí', omission: true }]),
  )
  const marks = { ...blankMarks(), ...sides[0], fails }
  const { body } = submissionChange(remote, session(), {
    key,
    task: 'arbitrate',
    marks,
    stamp: guide.stamp,
  })
  expect(body.form.reviewer_id).toBe('R05-arbiter')
  expect(body.form.automatic_fails_triggered.map(({ severity }) => severity)).toContain('critical')
})

test('the calibration set comes first, shows the reference afterwards, and counts in no result', async () => {
  const { assign, become, grade, host, keyOf, pending, session } = await gradingHost()
  const key = keyOf('MECH', 'delta')
  const before = runsOf(session)
  const { outcome } = before.find(({ response }) => response.key === key)
  expect(outcome.critical).toBe(true)
  await assign(key, 'R05', 'calibrate')
  await become('R05')
  expect((await pending())[0]).toMatchObject({ key, task: 'calibrate' })
  expect((await host.grading.open(key, 'calibrate')).reference).toBeUndefined()
  await grade(key, TOP, { task: 'calibrate' })
  const { reference, closed } = await host.grading.open(key, 'calibrate')
  expect([Object.keys(reference.fails), closed]).toEqual([['generic:7'], true])
  await expect(grade(key, TOP, { task: 'calibrate' })).rejects.toMatchObject(refusal('closed'))
  expect(runsOf(session)).toEqual(before)

  await become('R04')
  const { reviewers } = await host.grading.overview('v1.0')
  expect(reviewers.find(({ id }) => id === 'R05')).toMatchObject({
    scored: 0,
    calibration: { compared: 1, sameVerdict: 0, critical: 1, missed: 1, gap: 12 - outcome.raw },
  })
})

test('a flag stands until the committee answers it, and only its author sees it', async () => {
  const { become, host, keyOf, session } = await gradingHost()
  const key = keyOf('MECH', 'alpha')
  const open = () =>
    unansweredFlags(findResponse(session().benchmark(), key).entry).map(({ text }) => text)
  await become('R05')
  await expect(
    host.grading.raiseFlag(key, 'review', { kind: 'unsafe', text: ' ' }),
  ).rejects.toMatchObject(refusal('sayWhy'))
  const [slip] = await host.grading.raiseFlag(key, 'review', { kind: 'gold', text: 'Por error' })
  await host.grading.withdrawFlag(key, 'review', slip.key)
  const [flag] = await host.grading.raiseFlag(key, 'review', {
    kind: 'unsafe',
    text: 'Abre el tubo',
  })
  expect(open()).toEqual(['Abre el tubo'])
  await become('R06')
  expect((await host.grading.open(key, 'review')).flags).toEqual([])
  await expect(host.grading.withdrawFlag(key, 'review', flag.key)).rejects.toMatchObject(
    refusal('noSuchFlag'),
  )

  await become('R04')
  await host.grading.answerFlag({
    flag: flag.key,
    upheld: true,
    text: 'Cierto: example-alpha se equivoca',
  })
  expect(open()).toEqual([])
  await become('R05')
  const [{ answer }] = (await host.grading.open(key, 'review')).flags
  expect(answer).toMatchObject({ upheld: true, text: 'Cierto: [•••] se equivoca' })
})
