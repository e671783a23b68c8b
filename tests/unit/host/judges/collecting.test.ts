import { randomBytes } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { say } from '#core/lib/text/message'
import { EXAMPLE } from '#tests/support/benchmarks'
import { COLLECTING, judgesHost } from '#tests/support/judges-host'
import { goldSentences } from '#tests/support/secrets'
import { smallDisk } from '#tests/support/storage'

test('a sweep makes each effort a subject, with no gold, family or second try', async () => {
  const answer = ({ number, good }) => ({
    model: 'model-2',
    content: number === 1 ? { ...good, confidence: 140 } : good,
  })
  const { run, server, session, responses } = await judgesHost({ answer })
  const runs = await run({ ...COLLECTING, efforts: ['low', 'high'] })
  expect(server.calls.map(({ body }) => body.reasoning_effort).join()).toMatch(
    /^(low,){5}(high,?){5}$/,
  )
  const sent = JSON.stringify(server.calls)
  expect(
    [...goldSentences(EXAMPLE), 'RO-FOUL', 'RO-SCAL'].filter((secret) => sent.includes(secret)),
  ).toEqual([])
  const { subjects, attachments } = session().benchmark()
  expect(subjects.slice(-2).map(({ subject_id }) => subject_id)).toEqual([
    'new-model-low',
    'new-model-high',
  ])
  expect(responses()).toHaveLength(29)
  expect(attachments.filter(({ path }) => path.includes('new-model-low/_errors/'))).toHaveLength(1)
  expect(runs[0].flags).toMatchObject([{ code: 'judge.otherModel', params: { served: 'model-2' } }])
})

test('collecting again asks only for what got no answer, unless a second run is chosen', async () => {
  const answer = ({ number }) => [{ content: 'Es cal.' }, { status: 500 }][number - 1]
  const { run, judges, server, settled, revise, endpoint } = await judgesHost({ answer })
  const [first] = await run(COLLECTING, { concurrency: 1, attempts: 1 })
  expect(first.tally).toMatchObject({ valid: 3, errors: 1, open: 1 })
  expect(await judges.prepare(COLLECTING)).toMatchObject({ calls: 1, answered: 4 })
  await run(COLLECTING)
  await expect(run(COLLECTING)).rejects.toMatchObject({ code: 'judge.nothingToDo' })
  // The second run has done what the first had left.
  await judges.resume(first.key, DEFAULT_LIMITS)
  expect((await settled())[1].tally).toMatchObject({ total: 4, errors: 1, open: 0 })
  expect(server.calls).toHaveLength(6)

  expect((await judges.prepare({ ...COLLECTING, again: true })).calls).toBe(5)
  const form = { role: 'subject', id: 'new-model', provider: 'Maker' }
  await judges.saveModel({ ...form, endpoint: { ...endpoint, model: 'model-2' } }, '', false)
  expect((await judges.prepare(COLLECTING)).calls).toBe(5)
  await run(COLLECTING)
  await revise(({ document }) => ({ document: { ...document, reporting_party: 'Otro turno' } }))
  expect((await judges.prepare(COLLECTING)).calls).toBe(1)
})

test('a case’s copy in another edition is still to be collected', async () => {
  const { run, judges, host, session } = await judgesHost()
  await run(COLLECTING)
  await host.authoring.copyToEdition(session().benchmark().cases[0].key, 'v1.1')
  expect(await judges.prepare({ ...COLLECTING, version: 'v1.1' })).toMatchObject({
    calls: 1,
    answered: 0,
  })
})

test('answers that a full disk will not take are held, and saved on resuming', async ({ skip }) => {
  const disk = smallDisk(8) ?? skip('skipped: no disk can be mounted here')
  onTestFinished(disk.remove)
  const answer = ({ number, good }) => {
    if (number === 2) disk.fill()
    return { content: { ...good, requested_data: randomBytes(20_000).toString('hex') } }
  }
  const { run, judges, settled, server } = await judgesHost({ answer, home: disk.folder })
  const [{ key, stoppedBy }] = await run(COLLECTING, { concurrency: 1 })
  expect(say(stoppedBy, 'en')).toMatch(/full.*Resume to save them/)
  disk.free()
  await judges.resume(key, DEFAULT_LIMITS)
  expect([(await settled())[0].tally.valid, server.calls.length]).toEqual([5, 5])
})
