import { expect, test } from 'vitest'
import { findResponse } from '#core/features/grading/grading-item'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { CASE, noteChange, SCORING } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { sumOf } from '#core/lib/collections'
import { contentOfCase } from '#core/model/benchmark'
import { latestPack } from '#core/model/edition'
import { loadAnswer, loadScores } from '#core/model/long-text'
import { REVIEW_REQUEST } from '#core/model/review-notes'
import { SHIPPED } from '#rubrics/shipped'
import { exportOf, scratchFolder, sourceOf } from '#tests/support/benchmarks'
import { gradingHost, marksFor, refusal, TOP } from '#tests/support/grading'

const sheetKeys = (rows) => rows.flatMap(({ sheet }) => sheet.responses.map(({ key }) => key))

test('with no assignments, the queue is what still lacks a second reviewer', async () => {
  const { become, pending, grade, host } = await gradingHost()
  await become('R01')
  expect(await pending()).toEqual([])
  await become('R05')
  const items = await pending()
  expect(items).toHaveLength(6)
  await grade(items[0].key, TOP)
  await become('R06')
  expect(await pending()).toHaveLength(5)
  await expect(host.grading.open(items[0].key, 'review')).rejects.toMatchObject(refusal('notYours'))
})

test('nobody takes or settles a response against a declared conflict of interest', async () => {
  const { host, keyOf, pending } = await gradingHost()
  const settleable = async () =>
    (await host.grading.disputes()).filter(({ maySettle }) => maySettle).map(({ key }) => key)
  expect(await settleable()).toContain(keyOf('OXID', 'delta'))
  const conflicts = { makers: ['Example A', 'Example D'], cases: [] }
  await host.members.update({ id: 'R04', roles: ['reviewer', 'committee'], conflicts })
  expect((await pending()).map(({ key }) => key).sort()).toEqual(
    [keyOf('MECH', 'gamma'), keyOf('NOWE', 'beta'), keyOf('SCAL', 'beta')].sort(),
  )
  expect(await settleable()).not.toContain(keyOf('OXID', 'delta'))
})

test('nothing sent to a reviewer names a model, a run, a confidence or another scoring', async () => {
  const { become, host, responseOf } = await gradingHost()
  await become('R05')
  const queue = await host.grading.queue()
  const gradingItems = await Promise.all(
    queue.items.map(({ key }) => host.grading.open(key, 'review')),
  )
  const sent = JSON.stringify([queue, gradingItems, await host.index.since({})])
  expect(sent).not.toMatch(/example-|Example [A-D]|run-2026|2026-03|"confidence"|"R0[12]"|"J0/)
  const others = queue.items.flatMap(({ key }) => responseOf(key).scorings)
  expect(others).toHaveLength(6 * 4)
  for (const { form } of others)
    expect(sent).not.toContain(loadScores(form).key_signals.justification)
  for (const method of ['disputes', 'flags', 'dossier', 'overview'])
    await expect(host.grading[method](queue.items[0].key)).rejects.toMatchObject({
      code: 'team.notAllowed',
    })
})

test('a reviewer’s own imported scoring comes back without the id that spells the model', async () => {
  const { become, host, setRoles, keyOf, scoringOf } = await gradingHost()
  await setRoles('R01', ['reviewer'])
  await become('R01')
  const key = keyOf('SCAL', 'delta')
  expect(scoringOf(key, 'R01').form.evaluation_id).toContain('example-delta')
  const gradingItem = await host.grading.open(key, 'review')
  expect(gradingItem.submitted.criteria.main_hypothesis.score).toBe(1)
  expect(JSON.stringify([gradingItem, await host.grading.queue()])).not.toContain('example-')
})

test('an amendment is a new revision that keeps the first one and its time', async () => {
  const { become, grade, keyOf, scoringOf, session } = await gradingHost()
  await become('R05')
  const key = keyOf('MECH', 'alpha')
  await grade(key, TOP)
  const first = scoringOf(key, 'R05')
  await grade(key, [1, 2, 2, 2, 2, 2])
  const revisions = session().ledger.history(SCORING, first.key)
  expect(revisions.map(({ body }) => loadScores(body.form).main_hypothesis.score).sort()).toEqual([
    1, 2,
  ])
  const { form, details } = scoringOf(key, 'R05')
  expect(form).toMatchObject({
    scoring_timestamp_utc: first.form.scoring_timestamp_utc,
    criterion_scores: { main_hypothesis: { score: 1 } },
  })
  expect(details.amendedAt).toBeDefined()
  expect(details.exposed).toBeUndefined()
})

test('the Host refuses an unfinished scoring, a false quote and a gold that has changed', async () => {
  const { become, grade, keyOf, scoringOf, session, host } = await gradingHost()
  await become('R05')
  const key = keyOf('MECH', 'alpha')
  const unquoted = { 'generic:6': { triggered: true, justification: 'Cloro' } }
  const pack = latestPack(session().benchmark())
  const { stamp } = (await host.grading.open(key, 'review')).guide
  const submit = (patch) =>
    host.grading.submit({ key, task: 'review', stamp, marks: { ...marksFor(pack, TOP), ...patch } })
  for (const attempt of [
    () => grade(key, [2, 2, 2, 2, 2, 3]),
    () => grade(key, TOP, { why: ' ' }),
    () => submit({ correctness: 0.7 }),
    () => submit({ fails: unquoted }),
    () => submit({ quotes: 'none' }),
  ])
    await expect(attempt()).rejects.toMatchObject(refusal('incomplete'))
  const quote = {
    about: 'generic:6',
    passage: 'recommended_action',
    start: 0,
    end: 5,
    text: 'lejía',
  }
  await expect(submit({ fails: unquoted, quotes: [quote] })).rejects.toMatchObject(
    refusal('misquoted'),
  )

  const { entry } = findResponse(session().benchmark(), key)
  const gold = { ...entry.gold, answer: { ...entry.gold.answer, rubric_ceiling: 9 } }
  await session().commit([change(CASE, entry.key, { ...contentOfCase(entry), gold })])
  await expect(submit({})).rejects.toMatchObject(refusal('goldChanged'))
  expect(scoringOf(key, 'R05')).toBeUndefined()
})

test('a committee member sees everything but a case in which they have a response to grade', async () => {
  const { assign, grade, keyOf, rows, host, become } = await gradingHost()
  expect(sheetKeys(await rows())).toHaveLength(20)
  const key = keyOf('MECH', 'alpha')
  await assign(key, 'R04')
  expect(sheetKeys(await rows())).toHaveLength(16)
  expect(sheetKeys(await rows())).not.toContain(key)
  expect(sumOf(await rows(), ({ grading }) => grading.hidden)).toBe(1)
  await expect(host.grading.dossier(key)).rejects.toMatchObject(refusal('notYours'))
  await become('R03')
  expect(sheetKeys(await rows())).toContain(key)
  await become('R04')
  await grade(key, TOP)
  expect(sheetKeys(await rows())).toHaveLength(20)
})

test('a scoring is exposed where its author has seen the name or a score, whatever their role', async () => {
  const { assign, become, grade, host, keyOf, scoringOf, setRoles } = await gradingHost()
  const [a, b] = [keyOf('MECH', 'alpha'), keyOf('OXID', 'alpha')]
  const exposure = (key, id) => scoringOf(key, id).details.exposure
  await host.grading.dossier(a)
  for (const id of ['R03', 'R04', 'R05']) await assign(a, id)
  await assign(b, 'R05')
  await become('R03')
  await grade(a, TOP)
  expect(exposure(a, 'R03')).toBeUndefined()

  // Leaving the committee does not undo what was seen from it.
  await setRoles('R04', ['reviewer'])
  await become('R04')
  await grade(a, TOP)
  expect(scoringOf(a, 'R04').details).toMatchObject({ exposed: true, exposure: ['access'] })

  await become('R05')
  await grade(a, TOP)
  await grade(b, TOP, { recognised: true })
  expect([exposure(a, 'R05'), exposure(b, 'R05')]).toEqual([undefined, ['declared']])
})

test('a flagged response joins the queue without a reason, and stays out of agreement', async () => {
  const { become, grade, host, keyOf, pending, scoringOf, session } = await gradingHost()
  const key = keyOf('FOUL', 'alpha')
  await session().commit([noteChange(REVIEW_REQUEST, {}, { author: 'R04', about: key })])
  await become('R05')
  expect((await pending()).map((item) => item.key)).toContain(key)
  expect(await host.grading.open(key, 'review')).toMatchObject({ hadAccess: false, flags: [] })
  await grade(key, TOP)
  expect(scoringOf(key, 'R05').details).toMatchObject({ exposed: true, exposure: ['flag'] })
  await become('R03')
  const { reviewers } = await host.grading.overview('v1.0')
  expect(reviewers.find(({ id }) => id === 'R05')).toMatchObject({ scored: 1, shared: 0 })
  expect((await pending()).map((item) => item.key)).not.toContain(key)
})

test('quotes, flags and exposure survive an export and an import', async () => {
  const { grade, host, keyOf, pick, scoringOf, session, responseOf } = await gradingHost()
  const key = keyOf('MECH', 'alpha')
  const text = loadAnswer(responseOf(key)).main_hypothesis.slice(0, 5)
  const quotes = [{ about: 'main_hypothesis', passage: 'main_hypothesis', start: 0, end: 5, text }]
  await host.transfer.exportBenchmark(pick(scratchFolder()), 'zip', true)
  await grade(key, TOP, { quotes, fails: ['generic:5'] })
  await host.grading.raiseFlag(key, 'review', { kind: 'gold', text: 'Falta una hipótesis' })
  const { benchmark, problems } = await readBenchmark(SHIPPED, [
    sourceOf(exportOf(session().benchmark())),
  ])
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
  const again = benchmark.cases
    .flatMap(({ responses }) => responses)
    .find(({ notes }) => notes.length)
  const scoring = again.scorings.find(({ form }) => form.reviewer_id === 'R04')
  expect(scoring.form).toEqual(scoringOf(key, 'R04').form)
  expect(scoring.details).toEqual({
    exposed: true,
    exposure: ['access'],
    quotes,
    omissions: ['generic:5'],
  })
  expect(again.notes[0].value).toEqual({ kind: 'gold', text: 'Falta una hipótesis' })
})
