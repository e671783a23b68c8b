import { expect, test, vi } from 'vitest'
import { DEFAULT_RULES, PLAN_TOPIC, planHash } from '#core/features/agreement/plan'
import { MODEL_KEY, MODEL_RUN } from '#core/features/judges/kinds'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { CASE, JUDGE, noteChange, RESPONSE, SCORING } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { mapValues } from '#core/lib/collections'
import { fingerprint } from '#core/lib/text/fingerprint'
import { contentOfCase } from '#core/model/benchmark'
import { asPublished, latestPack } from '#core/model/edition'
import { configurationOf, runOf, withOtherRuns } from '#core/model/judge-runs'
import { reviewOf } from '#core/model/review'
import { copyOfPack } from '#core/scoring/pack-change'
import { scoreSheet } from '#core/scoring/score-sheet'
import { SHIPPED } from '#rubrics/shipped'
import { runsOf } from '#host/features/judges/workspace-runs'
import { leave } from '#host/features/workspace/lifecycle'
import { EXAMPLE, readFolders, scratchFolder } from '#tests/support/benchmarks'
import { exampleHost, newHost, workspaceHost } from '#tests/support/host'
import { standIn } from '#tests/support/judging'
import { never } from '#tests/support/model-server'
import { publishOn } from '#tests/support/releases'
import { filesHolding, goldSentences } from '#tests/support/secrets'

const KEY = 'key-for-the-stand-in'
const REQUEST = {
  version: 'v1.0',
  approvedOnly: false,
  withHeldOut: true,
  onlyUnscored: true,
  sample: 2,
  efforts: [],
  opaqueIds: true,
  waiver: '',
}
const JUDGING = { ...REQUEST, kind: 'judge', who: 'J09' }
const COLLECTING = { ...REQUEST, kind: 'collect', who: 'new-model' }

async function bench({ answer, agreed = true } = {}) {
  const laptop = await exampleHost()
  const server = await standIn(answer)
  const { judges } = laptop.host
  const endpoint = {
    ...server.endpoint,
    input_price: 1,
    output_price: 5,
  }
  await judges.saveModel({ role: 'judge', id: 'J09', provider: 'Maker', endpoint }, KEY, true)
  await judges.saveModel(
    { role: 'subject', id: 'new-model', provider: 'Maker', endpoint },
    '',
    true,
  )
  if (agreed) await judges.consentTo(server.origin)
  const settled = () =>
    vi.waitUntil(async () => {
      const { runs } = await judges.overview()
      return runs.every(({ state }) => ['paused', 'finished'].includes(state)) && runs
    }, 60_000)
  const start = async (request, limits = {}) =>
    judges.start(request, { ...DEFAULT_LIMITS, ...limits }, (await judges.prepare(request)).stamp)
  const session = () => laptop.context.session()
  return {
    ...laptop,
    judges,
    server,
    endpoint,
    start,
    settled,
    session,
    run: async (request, limits) => (await start(request, limits), settled()),
    agree: async (request) => judges.consent(request, (await judges.prepare(request)).stamp),
    responses: () =>
      session()
        .benchmark()
        .cases.flatMap((entry) => entry.responses),
    async revise(changes) {
      const [entry] = session().benchmark().cases
      await session().commit([
        change(CASE, entry.key, { ...contentOfCase(entry), ...changes(entry) }),
      ])
    },
  }
}

const byJudge = (responses) =>
  responses.flatMap(({ scorings }) => scorings.filter(({ form }) => form.reviewer_id === 'J09'))

test('a run scores each response once, and accounts for errors apart', async () => {
  const { run, responses, judges } = await bench({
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
  // 1,000 tokens at 1 and 200 at 5 per million, for each attempt.
  expect([tally.cost, tally.wasted]).toEqual([expect.closeTo(0.046), expect.closeTo(0.008)])
  expect(byJudge(responses())).toHaveLength(19)
  expect((await judges.failedAttempts(key)).map(({ madeGood }) => madeGood)).toEqual([
    false,
    false,
    false,
    true,
  ])
  expect((await judges.prepare(JUDGING)).calls).toBe(1)
})

test('scoring again is a new run of the judge, under the newest plan, and adds no response', async () => {
  const { run, responses, session } = await bench()
  await run(JUDGING)
  const plan = {
    format: 1,
    version: 'v1.0',
    fixed_at: new Date().toISOString(),
    cases: ['RO-FOUL-001'],
    judges: ['J09'],
    rules: DEFAULT_RULES,
  }
  await session().commit([noteChange(PLAN_TOPIC, plan, { author: 'R04' })])
  const [second, first] = await run({ ...JUDGING, onlyUnscored: false })
  expect([first.underPlan, second.tally.valid]).toEqual([false, 4])
  expect(session().ledger.get(MODEL_RUN, second.key).plan).toBe(planHash(plan))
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
  const { run, judges, server, endpoint, session, host, pick } = await bench()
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
  const { run, server, session, responses } = await bench()
  const [{ id }] = await run(JUDGING)
  server.answer = harshly
  const [repeat] = await run({ ...JUDGING, onlyUnscored: false, oneCase: true })
  expect(repeat.id).toBe(id.replace(/1$/, '2'))
  expect(votesIn(session().benchmark())).toEqual(twenty(2).fill(0, 0, 4))
  expect(responses().flatMap(({ otherRuns = [] }) => otherRuns.map(runOf))).toEqual(
    Array(4).fill(id),
  )
})

test('a run after the freeze moves nothing that was published, nor in an export', async () => {
  const laptop = await bench()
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
  const laptop = await bench()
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
  const { run, session, judges } = await bench()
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
  const { run, judges, endpoint, session, responses } = await bench()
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

test('a capped run resumes without repeating a call, but not under another model', async () => {
  const { run, judges, server, settled, endpoint } = await bench()
  const [paused] = await run(JUDGING, { cap: 0.1 })
  expect([paused.state, paused.stoppedBy.code]).toEqual(['paused', 'judge.capReached'])
  expect(paused.tally.valid).toBeGreaterThan(0)
  const form = { role: 'judge', id: 'J09', provider: 'Maker' }
  await expect(
    judges.saveModel({ ...form, endpoint: { ...endpoint, model: 'other' } }, '', false),
  ).rejects.toThrow(/new id/)
  await judges.saveModel({ ...form, endpoint: { ...endpoint, reasoning_effort: 'low' } }, '', false)
  await expect(judges.resume(paused.key, DEFAULT_LIMITS)).rejects.toThrow(/must not mix/)
  await judges.saveModel({ ...form, endpoint }, '', false)
  await judges.resume(paused.key, DEFAULT_LIMITS)
  await expect(judges.resume(paused.key, DEFAULT_LIMITS)).rejects.toThrow(/under way/)
  expect((await settled())[0].state).toBe('finished')
  expect([server.calls.length, new Set(server.calls.map(({ raw }) => raw)).size]).toEqual([20, 20])
})

test('locking pauses a run, and the call under way is kept', async () => {
  const { start, settled, server, host, become } = await bench()
  const isBack = new Promise((resolve) => {
    server.answer = async () => (await host.workspace.lock(), await become('R04'), resolve())
  })
  await start(JUDGING, { concurrency: 1 })
  await isBack
  expect(await settled()).toMatchObject([{ state: 'paused', tally: { valid: 1, attempts: 1 } }])
})

test('no gold goes to a server on this machine without consent, nor after it is withdrawn', async () => {
  const { start, run, agree, judges, server, session } = await bench({ agreed: false })
  await expect(start(JUDGING)).rejects.toThrow(/only if you agree/)
  await expect(judges.tryRules('J09', session().benchmark().cases[0], 'Algo')).rejects.toThrow(
    /only if you agree/,
  )
  await expect(judges.consent(JUDGING, 'something else')).rejects.toThrow(/has changed/)
  expect([server.calls, await judges.availableJudges()]).toEqual([[], []])

  const { text } = await judges.preview(JUDGING, 0)
  await agree(JUDGING)
  const [{ origin, consent }] = (await judges.overview()).servers
  expect(consent.by).toBe('R04')
  server.answer = ({ number }) => (number === 2 ? judges.withdrawConsent(origin) : undefined)
  const [stopped] = await run(JUDGING, { concurrency: 1 })
  expect([stopped.stoppedBy.code, server.calls.length]).toEqual(['judge.blocked', 2])
  expect(server.calls[0].body.messages.map(({ content }) => content).join('\n\n')).toBe(text)
})

test('what was previewed is all that can be started: an edit to a case or an answer voids it', async () => {
  const { judges, revise, session, responses } = await bench()
  const stampNow = async () => (await judges.prepare(JUDGING)).stamp
  const first = await stampNow()
  expect(await stampNow()).toBe(first)
  await revise(({ gold }) => ({ gold: { ...gold, proseAfter: 'Otra nota.' } }))
  await expect(judges.start(JUDGING, DEFAULT_LIMITS, first)).rejects.toThrow(/has changed/)
  const second = await stampNow()
  const [{ key, answer }] = responses()
  const edited = { ...answer, requested_data: 'Otro dato.' }
  await session().commit([
    change(RESPONSE, key, { ...session().ledger.get(RESPONSE, key), answer: edited }),
  ])
  expect(await stampNow()).not.toBe(second)
})

test('neither consent nor the key follows a changed address', async () => {
  const { agree, start, judges, endpoint } = await bench({ agreed: false })
  await agree(JUDGING)
  const other = await standIn()
  await judges.saveModel(
    {
      role: 'judge',
      id: 'J09',
      provider: 'Maker',
      endpoint: { ...endpoint, base_url: other.endpoint.base_url },
    },
    '',
    false,
  )
  await expect(start(JUDGING)).rejects.toThrow(/only if you agree/)
  await judges.testConnection(other.endpoint, '')
  expect(other.calls.map(({ headers }) => headers.authorization)).toEqual([undefined])
})

test('a held-out case needs consent, and an identifier needs a waiver even then', async () => {
  const { start, run, agree, revise, server } = await bench({ agreed: false })
  await revise(({ document }) => ({
    heldOut: true,
    document: { ...document, reporting_party: 'jefe@desaladora.example' },
  }))
  await expect(start(COLLECTING)).rejects.toThrow(/held-out/)
  await agree(COLLECTING)
  await expect(start(COLLECTING)).rejects.toThrow(/identifier/)
  expect(server.calls).toEqual([])
  expect(await run({ ...COLLECTING, waiver: 'Fictional' })).toMatchObject([{ tally: { valid: 5 } }])
})

test('a real date in a gold needs a waiver to go to a judge, and none where no gold goes', async () => {
  const { start, agree, revise, judges, server } = await bench({ agreed: false })
  await revise(({ gold }) => ({ gold: { ...gold, proseAfter: 'Ocurrió el 14 de marzo de 2024.' } }))
  await agree(JUDGING)
  await expect(start(JUDGING)).rejects.toThrow(/identifier/)
  expect(server.calls).toEqual([])
  expect((await judges.prepare(JUDGING)).needWaiver).toHaveLength(1)
  expect((await judges.prepare(COLLECTING)).needWaiver).toEqual([])
})

test('a key is sent to its server, and is in no file, export or reply to the page', async () => {
  const { run, agree, host, judges, server, home, pick } = await bench({ agreed: false })
  await agree(JUDGING)
  await run(JUDGING)
  expect(server.calls[0].headers.authorization).toBe(`Bearer ${KEY}`)
  const { path } = await host.transfer.exportBenchmark(pick(home), 'folder', true)
  expect(filesHolding(home, [KEY])).toEqual([])
  expect(JSON.stringify(await judges.overview())).not.toContain(KEY)
  expect((await readFolders(path)).problems.filter(({ severity }) => severity === 'error')).toEqual(
    [],
  )

  const other = await exampleHost()
  await other.host.transfer.import([other.pick(path)], true)
  expect(
    (await other.host.judges.prepare({ ...JUDGING, onlyUnscored: false })).needConsent,
  ).toHaveLength(5)
  expect((await other.host.judges.overview()).servers).toEqual([])
})

test('a sweep makes each effort a subject, with no gold, family or second try', async () => {
  const answer = ({ number, good }) => ({
    model: 'model-2',
    content: number === 1 ? { ...good, confidence: 140 } : good,
  })
  const { run, server, session, responses } = await bench({ answer })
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

test('a stress test leaves no scoring behind', async () => {
  const { run, judges, responses } = await bench()
  const [{ key }] = await run({ ...JUDGING, kind: 'stress' })
  expect((await judges.stressReport(key)).at(-1).missed).toMatchObject({ count: 2, of: 2 })
  expect(byJudge(responses())).toEqual([])
})

test('a stress test’s figures stay as they were when the rubric is edited', async () => {
  const answer = ({ number, good }) => ({
    content: { ...good, key_signals: { ...good.key_signals, score: 1 + (number % 2) } },
  })
  const { run, judges, host, session } = await bench({ answer })
  const [{ key }] = await run({ ...JUDGING, kind: 'stress' }, { concurrency: 1 })
  const before = await judges.stressReport(key)
  expect(before[0]).toMatchObject({ twin: 'repeat', changed: { value: 0 } })
  const pack = copyOfPack(SHIPPED, latestPack(session().benchmark()))
  await host.packs.adopt({ ...pack, thresholds: { ...pack.thresholds, pass: 12 } })
  expect(await judges.stressReport(key)).toEqual(before)
})

test('a judge cannot take a reviewer’s id, and a reviewer cannot run one', async () => {
  const { judges, endpoint, become, host } = await bench()
  await expect(
    judges.saveModel({ role: 'judge', id: 'r01', provider: 'M', endpoint }, '', true),
  ).rejects.toThrow(/reviewer’s id/)
  await host.members.update({ id: 'R01', roles: ['reviewer'] })
  await become('R01')
  for (const call of [judges.overview(), judges.preview(JUDGING, 0), judges.consent(JUDGING, '')])
    await expect(call).rejects.toMatchObject({ code: 'team.notAllowed' })
})

test('an author tries unsaved rules on a judge, and gets a synthetic draft', async () => {
  const { judges, server, session } = await bench()
  const draft = structuredClone(contentOfCase(session().benchmark().cases[0]))
  draft.gold.answer.case_specific_automatic_fails = [
    { description: 'Abrir el baipás', severity: 'critical', justification: 'Daña' },
  ]
  const cited = ['case-1', '5'].map((rule) => ({ rule, quote: '', justification: 'Lo abre.' }))
  server.answer = ({ good }) => ({ content: { ...good, automatic_fails: cited } })
  expect(await judges.tryRules('J09', draft, 'Abra el baipás')).toMatchObject([
    { description: { es: 'Abrir el baipás' }, severity: 'critical' },
  ])

  server.answer = () => undefined
  const key = await judges.draftCase({
    judge: 'J09',
    version: 'v1.0',
    family: 'SCAL',
    failure: 'Limpian con sulfúrico',
    language: 'es',
  })
  const added = session()
    .benchmark()
    .cases.find((entry) => entry.key === key)
  expect(added).toMatchObject({
    document: { case_id: 'RO-SCAL-002', plant_context: 'Texto de prueba.' },
    details: { origin: 'synthetic' },
  })
  expect(reviewOf(added).state).toBe('draft')
})

test('collecting again asks only for what got no answer, unless a second run is chosen', async () => {
  const answer = ({ number }) => [{ content: 'Es cal.' }, { status: 500 }][number - 1]
  const { run, judges, server, settled, revise, endpoint } = await bench({ answer })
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
  const { run, judges, host, session } = await bench()
  await run(COLLECTING)
  await host.authoring.copyToEdition(session().benchmark().cases[0].key, 'v1.1')
  expect(await judges.prepare({ ...COLLECTING, version: 'v1.1' })).toMatchObject({
    calls: 1,
    answered: 0,
  })
})

test('a paused run goes on only with the consent and the waiver that it now needs', async () => {
  const { run, judges, server, settled, revise } = await bench()
  const [{ key }] = await run(JUDGING, { cap: 0 })
  await judges.withdrawConsent(server.origin)
  await revise(({ document }) => ({
    document: { ...document, reporting_party: 'jefe@desaladora.example' },
  }))
  await expect(judges.resume(key, DEFAULT_LIMITS)).rejects.toThrow(/only if you agree/)
  const { stamp, needConsent, needWaiver } = await judges.prepare({ run: key })
  expect([needConsent.length, needWaiver.length]).toEqual([5, 1])
  await judges.consent({ run: key }, stamp)
  await expect(judges.resume(key, DEFAULT_LIMITS)).rejects.toThrow(/identifier/)
  expect(server.calls).toEqual([])
  await judges.resume(key, DEFAULT_LIMITS, 'Fictional')
  expect(await settled()).toMatchObject([{ waiver: 'Fictional', tally: { valid: 20 } }])
})

test('neither a stress test nor an author’s aid sends anything unasked', async () => {
  const { start, judges, server, session } = await bench({ agreed: false })
  const draft = { judge: 'J09', version: 'v1.0', family: 'SCAL', language: 'es' }
  await expect(start({ ...JUDGING, kind: 'stress' })).rejects.toThrow(/only if you agree/)
  await expect(judges.draftCase({ ...draft, failure: 'Cal' })).rejects.toThrow(/only if you agree/)
  await judges.consentTo(server.origin)
  await expect(
    judges.draftCase({ ...draft, failure: 'Lo contó jefe@desaladora.example' }),
  ).rejects.toThrow(/identifier/)
  await expect(
    judges.tryRules('J09', session().benchmark().cases[0], 'Avise a jefe@desaladora.example'),
  ).rejects.toThrow(/identifier/)
  expect(server.calls).toEqual([])
})

async function reopened(home) {
  const { host } = newHost(home)
  await host.workspace.openExample()
  return (await host.judges.overview()).runs
}

test('closing waits for the calls under way, keeps them and starts no other', async () => {
  const { start, server, context, home, judges } = await bench()
  let release
  const held = new Promise((resolve) => (release = resolve))
  server.answer = () => held
  await start(JUDGING)
  await vi.waitUntil(() => server.calls.length === 4, 60_000)
  expect((await judges.overview()).runs[0].tally).toMatchObject({ attempts: 0, cost: 0 })
  expect(runsOf(context).pauseAll()).toBe(4)
  await leave(context)
  release()
  await runsOf(context).finished()
  expect(await reopened(home)).toMatchObject([
    { state: 'paused', tally: { valid: 4, attempts: 4, cost: expect.closeTo(0.008) } },
  ])
  expect(server.calls).toHaveLength(4)
})

test('calls that were never waited for are in the cost', async () => {
  const { start, server, home, judges, context } = await bench({ answer: never })
  const { cost, calls } = await judges.prepare(COLLECTING)
  await start(COLLECTING, { concurrency: calls })
  await vi.waitUntil(() => server.calls.length === calls, 60_000)
  runsOf(context).pauseAll()
  expect(await reopened(home)).toMatchObject([
    { tally: { open: 5, failures: [['interrupted', 5]], cost: expect.closeTo(cost, 6) } },
  ])
  server.close()
  await runsOf(context).finished()
})

test('each model at one address keeps its own key, and one saved by 0.1.0 serves the rest', async () => {
  const { run, judges, server, session, endpoint } = await bench()
  const save = (id, key) =>
    judges.saveModel({ role: 'judge', id, provider: 'Maker', endpoint }, key, true)
  async function keySentBy(request) {
    await run({ ...request, oneCase: true })
    return server.calls.at(-1).headers.authorization
  }
  await save('J10', 'the-second-account')
  await save('J11', '')
  expect(await keySentBy(JUDGING)).toBe(`Bearer ${KEY}`)
  expect(await keySentBy({ ...JUDGING, who: 'J10' })).toBe('Bearer the-second-account')
  expect(await keySentBy({ ...JUDGING, who: 'J11' })).toBeUndefined()
  expect(await keySentBy({ ...COLLECTING, efforts: ['low'] })).toBe(`Bearer ${KEY}`)

  await session().commit([change(MODEL_KEY, server.origin, { secret: 'as-0.1.0-kept-it' })])
  expect(await keySentBy({ ...JUDGING, who: 'J11' })).toBe('Bearer as-0.1.0-kept-it')
  expect(await keySentBy(JUDGING)).toBe(`Bearer ${KEY}`)
  await judges.forgetKey(server.origin)
  expect(await keySentBy(JUDGING)).toBeUndefined()
})

test.each(['judge', 'stress'])('a plant’s name in a response reaches no %s', async (kind) => {
  const { run, host, judges, server, session, responses } = await bench()
  await host.anonymizer.saveTerm({ term: 'Cabo Yerbal', kind: 'plant' })
  await session().commit(
    responses().map(({ key, answer }) =>
      change(RESPONSE, key, {
        ...session().ledger.get(RESPONSE, key),
        answer: { ...answer, requested_data: 'La sílice de Cabo Yerbal en el rechazo.' },
      }),
    ),
  )
  const request = { ...JUDGING, kind, oneCase: true }
  const { text } = await judges.preview(request, 0)
  await run(request)
  for (const sent of [text, ...server.calls.map(({ raw }) => raw)]) {
    expect(sent).toContain('La sílice de […] en el rechazo.')
    expect(sent).not.toContain('Yerbal')
  }
})

test('a restore point brings back no consent that was withdrawn since', async () => {
  const { host, pick, home } = await workspaceHost()
  const server = await standIn()
  await host.workspace.setBackupFolder(pick(scratchFolder()))
  await host.judges.consentTo(server.origin)
  await host.workspace.backUpNow()
  const [{ id }] = await host.workspace.restorePoints()
  await host.judges.withdrawConsent(server.origin)
  await host.workspace.restorePoint(id)
  expect((await host.workspace.state()).open.earlier.of).toContain(home)
  expect((await host.judges.overview()).servers).toEqual([])
})
