import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { dueDate, lastDayToAppeal } from '#core/features/submissions/deadlines'
import { CASE } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { drawsOf } from '#core/model/audit'
import { contentOfCase } from '#core/model/benchmark'
import {
  EXAMPLE,
  exampleJudgedOnly,
  exampleWithoutJudges,
  filesOf,
  scratchFolder,
} from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { gradingHost, marksFor, TOP } from '#tests/support/grading'
import { exampleHost } from '#tests/support/host'
import { COLLECTING, judgesHost } from '#tests/support/judges-host'
import { assignTo, committeeWith, decrypted, remoteMember } from '#tests/support/packets'
import { publishOn } from '#tests/support/releases'
import { twoLaptops } from '#tests/support/two-laptops'
import { unzipFiles } from '#tests/support/zips'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

const version = 'v1.0'
const subject = 'example-alpha'
async function progressOn({ host }, who = subject) {
  await host.grading.look({ version, subject: who })
  return (await host.models.list(version)).find((one) => one.subject === who).versions[0]
}
const modelOn = async (laptop) => ({
  version,
  subject,
  subjectVersion: (await progressOn(laptop)).row.subjectVersion,
})

async function reviewAll(laptop) {
  const { grading } = laptop.host
  for (const { key, done } of (await grading.queue()).items) {
    if (done) continue
    const { guide } = await grading.open(key, 'review')
    const marks = marksFor(DEFAULT_PACK, TOP)
    await grading.submit({ key, task: 'review', marks, stamp: guide.stamp })
  }
}

test('deadlines count working days, and calendar days for an appeal', () => {
  expect(['2026-03-06', '2026-03-07', '2026-12-24'].map(dueDate)).toEqual([
    '2026-03-20',
    '2026-03-20',
    '2027-01-07',
  ])
  expect(lastDayToAppeal('2026-02-20T23:00:00Z')).toBe('2026-03-06')
})

describe('an audit', () => {
  test('drawn on two laptops keeps both draws, and an export gives the same row', async () => {
    const { a, b, sync } = await twoLaptops(exampleJudgedOnly())
    expect(await progressOn(a)).toMatchObject({ stage: 'audit', row: { scoredBy: 'panel' } })
    const model = await modelOn(a)
    for (const { host } of [a, b]) await host.models.audit(model, 3)
    await sync()
    // A member's own tasks are hidden from their page, so the pages differ until those are done.
    const [onA, onB] = [a, b].map(({ session }) => drawsOf(session().benchmark()))
    expect([onA.length, onA]).toEqual([2, onB])
    for (const laptop of [a, b]) await reviewAll(laptop)
    await sync()
    const { row, toAudit } = await progressOn(b)
    expect([toAudit, row.scoredBy === 'panel']).toEqual([[], false])

    const { path } = await a.host.transfer.exportBenchmark(a.pick(scratchFolder()), 'folder', true)
    const out = scratchFolder()
    osmark('score', path, '--out', out)
    const line = filesOf(out)
      ['leaderboard.csv'].split('\n')
      .find((one) => one.includes(subject))
    expect(line).toContain(`${row.scoredBy},${row.status},`)
    expect(Number(line.split(',')[6])).toBeCloseTo(row.q, 3)
  })

  test('is followed by a safety check, which a corrected gold undoes', async () => {
    const laptop = await committeeWith(exampleJudgedOnly())
    const { models } = laptop.host
    const model = await modelOn(laptop)
    await models.audit(model, 3)
    await reviewAll(laptop)
    expect(await progressOn(laptop)).toMatchObject({ stage: 'safety', row: { status: 'Pending' } })
    let last
    for (let item; (item = await models.nextSafetyCheck(model)); last = item)
      await models.checkSafety(item.key, true, item.guide.stamp)
    expect(await progressOn(laptop)).toMatchObject({
      stage: 'publish',
      row: { status: 'Eligible', scoredBy: 'audited' },
    })

    const entry = laptop.cases().find(({ responses }) => responses.some((r) => r.key === last.key))
    const content = structuredClone(contentOfCase(entry))
    content.gold.answer.expected_key_signals.push('Otra señal')
    await laptop.session().commit([change(CASE, entry.key, content)])
    expect((await progressOn(laptop)).row.status).not.toBe('Eligible')
    await expect(models.checkSafety(last.key, true, last.guide.stamp)).rejects.toThrow()
  })

  test('tells a remote reviewer nothing of the model', async () => {
    const committee = await committeeWith(exampleJudgedOnly())
    const reviewer = await remoteMember(committee, 'R07')
    await committee.host.models.audit(await modelOn(committee), 3)
    await committee.host.models.setSubmitted({ version, subject }, '2026-03-06')
    await assignTo(committee, ['R07'])
    const text = await decrypted(await committee.packetFor('R07'), reviewer)
    expect(text).toContain('main_hypothesis')
    expect(text).not.toMatch(/example-alpha|audit_draw|submission/)
  })
})

test('what Osmark’s own calls took is measured, and kept from reviewers', async () => {
  const laptop = await judgesHost()
  await laptop.run(COLLECTING)
  const { operation, stage } = await progressOn(laptop, 'new-model')
  const used = laptop.responses().flatMap(({ usage }) => usage ?? [])
  expect(stage).toBe('score')
  expect(operation).toMatchObject({ n_runs: used.length, price_per_output_token_usd: 5e-6 })
  expect(operation.median_latency_s).toBeGreaterThan(0)
  const { key } = laptop.responses().find(({ usage }) => usage)
  await laptop.host.panel.assign([key])
  await laptop.become('R01')
  const shown = [await laptop.host.index.since({}), await laptop.host.grading.queue()]
  expect(JSON.stringify(shown)).not.toMatch(/milliseconds|output_tokens/)
})

describe('an appeal', () => {
  const grounds = 'La respuesta sí cita la presión diferencial.'
  const today = new Date().toISOString().slice(0, 10)

  test('goes to a member who did not score, and its decision moves the row and reaches the report', async () => {
    const laptop = await gradingHost()
    const { models } = laptop.host
    const key = laptop.keyOf('FOUL', 'alpha')
    const before = (await progressOn(laptop)).row.q
    await models.fileAppeal(key, { received: today, grounds })
    const [appeal] = (await models.history({ version, subject })).appeals
    const scores = Object.fromEntries(Object.keys(appeal.counted.scores).map((name) => [name, 0]))
    const verdict = { text: 'Revisado por el comité.', scores, dismissed: [] }

    await laptop.setRoles('R01', ['reviewer', 'committee'])
    await laptop.become('R01')
    expect(await models.appealsWaiting()).toEqual([])
    await expect(models.decideAppeal(appeal.key, verdict)).rejects.toMatchObject({
      code: 'appeal.notYours',
    })
    await laptop.become('R04')
    expect(await models.appealsWaiting()).toEqual([{ version, subject }])
    await expect(models.decideAppeal(appeal.key, { ...verdict, text: ' ' })).rejects.toMatchObject({
      code: 'appeal.noText',
    })
    await models.decideAppeal(appeal.key, verdict)
    expect((await progressOn(laptop)).row.q).toBeLessThan(before)
    const path = await models.saveReport({ version, subject }, laptop.pick(scratchFolder()), 'es')
    expect(readFileSync(join(path, 'report.html'), 'utf8')).toContain(verdict.text)
  })

  test('is refused after 14 days, and a note leaves the published row as it was', async () => {
    const laptop = await exampleHost(exampleWithoutJudges())
    const { models } = laptop.host
    const folder = laptop.pick(scratchFolder())
    await publishOn(laptop, {}, folder)
    const { lastDayToAppeal: day, responses, events } = await models.history({ version, subject })
    const file = (received) => models.fileAppeal(responses[0].key, { received, grounds })
    await expect(file(lastDayToAppeal(day))).rejects.toMatchObject({ code: 'appeal.late' })
    await file(day)

    const draft = { kind: 'invalidated', subject, reason: 'Se entrenó con los casos.' }
    await models.addNote(events[0].hash, draft, folder, '')
    expect((await models.history({ version, subject })).events).toMatchObject([
      events[0],
      { note: { row_note: 'invalidated' } },
    ])
    const site = await models.buildSite(folder, laptop.pick(scratchFolder()), {
      name: 'Comité',
      language: 'es',
    })
    expect(readFileSync(site, 'utf8')).toContain(draft.reason)
  })
})

test('a private report leaves out a held-out case', async () => {
  const laptop = await committeeWith(EXAMPLE)
  const [entry] = laptop.cases()
  const held = { ...contentOfCase(entry), heldOut: true }
  await laptop.session().commit([change(CASE, entry.key, held)])
  const out = laptop.pick(scratchFolder())
  const path = await laptop.host.models.saveReport({ version, subject }, out, 'en')
  const artifacts = unzipFiles(readFileSync(join(path, 'artifacts.zip')))
  const text = [
    readFileSync(join(path, 'report.html')),
    ...[...artifacts].map(([path, bytes]) => path + Buffer.from(bytes)),
  ].join()
  expect(text).toContain(laptop.cases()[1].document.case_id)
  expect(text).not.toContain(entry.document.case_id)
})
