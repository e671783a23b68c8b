import { expect, test } from 'vitest'
import { NO_GUIDANCE } from '#core/features/judges/guidance'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { JUDGE, SCORING } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { mapValues } from '#core/lib/collections'
import { fingerprint } from '#core/lib/text/fingerprint'
import { asPublished } from '#core/model/edition'
import { configurationOf, runOf, withOtherRuns } from '#core/model/judge-runs'
import { scoreSheet } from '#core/scoring/score-sheet'
import { runsOf } from '#host/features/judges/workspace-runs'
import { readFolders, scratchFolder } from '#tests/support/benchmarks'
import { workspaceHost } from '#tests/support/host'
import { byJudge, JUDGING, judgesHost } from '#tests/support/judges-host'
import { publishOn } from '#tests/support/releases'

test('a run scores each response once, and accounts for errors apart', async () => {
  const { run, responses, judges } = await judgesHost({
    answer: ({ number }) => (number <= 4 ? { content: 'No.' } : undefined),
  })
  const [{ key, tally }] = await run(JUDGING, { concurrency: 1 })
  expect(tally).toMatchObject({
    total: 20,
    valid: 19,
    errors: 1,
    attempts: 23,
    failures: [['notJson', 4]],
  })
  // 4,000 tokens at 1 and 200 at 5 per million, for each attempt.
  expect([tally.cost, tally.wasted]).toEqual([expect.closeTo(0.115), expect.closeTo(0.02)])
  expect(byJudge(responses())).toHaveLength(19)
  expect((await judges.failedAttempts(key)).map(({ madeGood }) => madeGood)).toEqual([
    false,
    false,
    false,
    true,
  ])
  expect((await judges.prepare(JUDGING)).calls).toBe(1)
})

test('scoring again is a new run of the judge, and adds no response', async () => {
  const { run, responses } = await judgesHost()
  await run(JUDGING)
  const [second, first] = await run({ ...JUDGING, onlyUnscored: false })
  expect([first.id.slice(8), second.id.slice(8), second.tally.valid]).toEqual(['-1', '-2', 20])
  expect([responses().length, byJudge(responses()).length]).toEqual([20, 20])
})

/** Gives every criterion the lowest score, where the stand-in would give the highest. */
const harshly = ({ good }) => ({
  content: mapValues(good, (part) => (part.justification ? { ...part, score: 0 } : part)),
})
const votesIn = (benchmark) =>
  scoreSheet(benchmark)
    .cases.flatMap(({ responses }) => responses.flatMap(({ ratings }) => ratings))
    .flatMap(({ rater, scores }) => (rater === 'J09' ? scores[0] : []))
const twenty = (score) => Array(20).fill(score)

test('runs under two settings stand side by side with one vote, also after an export', async () => {
  const { run, judges, server, endpoint, session, host, pick } = await judgesHost()
  const standing = async (of = judges) =>
    (await of.overview()).sideBySide[0].runs.map(({ id, scored, counted }) => [id, scored, counted])
  await run({ ...JUDGING, oneCase: true })
  const [{ id: first }, trial] = await run(JUDGING)
  expect([trial.id, (await judges.overview()).sideBySide]).toEqual([first, []])

  const form = { role: 'judge', id: 'J09', provider: 'Maker' }
  await judges.saveModel({ ...form, endpoint: { ...endpoint, temperature: 1 } }, '', false)
  server.answer = harshly
  expect(await judges.prepare(JUDGING)).toMatchObject({ calls: 20, isBeside: true })
  const [{ id: second }] = await run({ ...JUDGING, oneCase: true })
  expect(await standing()).toEqual([
    [second, 4, 0],
    [first, 20, 20],
  ])
  expect(votesIn(session().benchmark())).toEqual(twenty(2))
  await run(JUDGING)
  expect(await standing()).toEqual([
    [second, 20, 20],
    [first, 20, 0],
  ])
  expect(votesIn(session().benchmark())).toEqual(twenty(0))

  await judges.chooseRun({ version: 'v1.0', judge: 'J09', configuration: configurationOf(first) })
  expect(votesIn(session().benchmark())).toEqual(twenty(2))
  const { path } = await host.transfer.exportBenchmark(pick(scratchFolder()), 'folder', true)
  const other = await workspaceHost()
  await other.host.transfer.import([other.pick(path)], false)
  const { size } = other.context.session().ledger
  await other.host.transfer.import([other.pick(path)], true)
  expect(other.context.session().ledger.size).toBe(size)
  expect(await standing(other.host.judges)).toEqual([
    [second, 20, 0],
    [first, 20, 20],
  ])
  await other.host.judges.chooseRun({ version: 'v1.0', judge: 'J09' })
  const imported = other.context.session().benchmark()
  expect(votesIn(imported)).toEqual(twenty(0))
  const whole = ({ cases }) =>
    cases
      .flatMap(({ responses }) => responses.flatMap(withOtherRuns))
      .filter((scoring) => scoring.byJudge)
      .map(({ key, ...scoring }) => fingerprint(scoring))
      .sort()
  expect(whole(imported)).toEqual(whole(session().benchmark()))
})

test('a repeat counts where it has scored, and the run before it is kept', async () => {
  const { run, server, session, responses } = await judgesHost()
  const [{ id }] = await run(JUDGING)
  server.answer = harshly
  const [repeat] = await run({ ...JUDGING, onlyUnscored: false, oneCase: true })
  expect(repeat.id).toBe(id.replace(/1$/, '2'))
  expect(votesIn(session().benchmark())).toEqual(twenty(2).fill(0, 0, 4))
  expect(responses().flatMap(({ otherRuns = [] }) => otherRuns.map(runOf))).toEqual(
    Array(4).fill(id),
  )
})

/** A release compares every pair of raters, which takes seconds with all of the example's. */
async function hostToPublishFrom() {
  const laptop = await judgesHost()
  const others = laptop
    .responses()
    .flatMap(({ scorings }) => scorings.filter(({ form }) => form.reviewer_id !== 'R01'))
  await laptop.session().commit(others.map(({ key }) => change(SCORING, key, null)))
  return laptop
}

test('a run after the freeze moves nothing that was published, nor in an export', async () => {
  const laptop = await hostToPublishFrom()
  const { run, server, session, host, pick } = laptop
  await run(JUDGING)
  await publishOn(laptop)
  server.answer = harshly
  await run({ ...JUDGING, onlyUnscored: false })
  const { path } = await host.transfer.exportBenchmark(pick(scratchFolder()), 'folder', true)
  for (const benchmark of [session().benchmark(), (await readFolders(path)).benchmark]) {
    expect(votesIn(benchmark)).toEqual(twenty(0))
    expect(votesIn(asPublished(benchmark, 'v1.0'))).toEqual(twenty(2))
  }
})

test('the next edition keeps the committee’s choice of run', async () => {
  const laptop = await hostToPublishFrom()
  const { run, judges, server, endpoint, session, host } = laptop
  const [{ id }] = await run(JUDGING)
  const form = { role: 'judge', id: 'J09', provider: 'Maker' }
  await judges.saveModel({ ...form, endpoint: { ...endpoint, temperature: 1 } }, '', false)
  server.answer = harshly
  await run(JUDGING)
  await judges.chooseRun({ version: 'v1.0', judge: 'J09', configuration: configurationOf(id) })
  await publishOn(laptop)
  await host.releases.startNextEdition('v1.0', 'v1.1', true)
  const next = session()
    .benchmark()
    .cases.filter(({ version }) => version === 'v1.1')
  expect(byJudge(next.flatMap(({ responses }) => responses)).map(runOf)).toEqual(twenty(id))
})

test('one configuration run on two laptops is one run', async () => {
  const { run, session, judges } = await judgesHost()
  const records = [...session().ledger.records()]
  const other = await workspaceHost()
  await other.context.session().takeIn(records.filter(({ kind }) => kind !== 'pack'))
  const request = { ...JUDGING, onlyUnscored: false }
  await other.host.judges.start(
    request,
    DEFAULT_LIMITS,
    (await other.host.judges.prepare(request)).stamp,
  )
  await Promise.all([run(request), runsOf(other.context).finished()])
  await session().takeIn(
    [...other.context.session().ledger.records()].filter(({ kind }) => kind !== 'pack'),
  )
  const { runs, sideBySide } = await judges.overview()
  expect([runs.map(({ tally }) => tally.valid), sideBySide]).toEqual([[20, 20], []])
  expect(votesIn(session().benchmark())).toEqual(twenty(2))
})

test('scorings that name no run are completed as they are, and kept beside a new run', async () => {
  const { host, run, judges, endpoint, session, responses } = await judgesHost()
  // They were made with no guidance, so only a judge with none can complete them.
  await host.panel.saveGuidance('v1.0', NO_GUIDANCE, 1)
  const { key } = responses()[0].scorings.find(({ form }) => form.reviewer_id === 'J01')
  await session().commit([change(SCORING, key, null)])
  const held = session().ledger.get(JUDGE, 'J01')
  await session().commit([change(JUDGE, 'J01', { ...held, entry: { ...held.entry, ...endpoint } })])
  const [completing] = await run({ ...JUDGING, who: 'J01' })
  expect([completing.id, completing.tally.valid]).toEqual([undefined, 1])
  await run({ ...JUDGING, who: 'J01', onlyUnscored: false })
  expect((await judges.overview()).sideBySide[0].runs).toMatchObject([
    { scored: 20, counted: 20 },
    { id: '', scored: 20, counted: 0 },
  ])
})

test('a judge cannot take a reviewer’s id, and a reviewer cannot run one', async () => {
  const { judges, endpoint, become, host } = await judgesHost()
  await expect(
    judges.saveModel({ role: 'judge', id: 'r01', provider: 'M', endpoint }, '', true),
  ).rejects.toThrow(/reviewer’s id/)
  await host.members.update({ id: 'R01', roles: ['reviewer'] })
  await become('R01')
  for (const call of [judges.overview(), judges.preview(JUDGING, 0), judges.consent(JUDGING, '')])
    await expect(call).rejects.toMatchObject({ code: 'team.notAllowed' })
})
