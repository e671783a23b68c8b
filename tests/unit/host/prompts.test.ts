import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { ATTACHMENT, RESPONSE } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { editionPrompt, promptPath } from '#core/model/edition-prompt'
import { writeTemplate } from '#core/model/prompt'
import { EXAMPLE, exampleWithoutJudges, scratchFolder } from '#tests/support/benchmarks'
import { exampleHost } from '#tests/support/host'
import { COLLECTING, judgesHost } from '#tests/support/judges-host'
import { standIn } from '#tests/support/judging'
import { committeeWith, post, remoteMember } from '#tests/support/packets'
import { publishOn } from '#tests/support/releases'
import { goldSentences } from '#tests/support/secrets'
import { twoLaptops } from '#tests/support/two-laptops'

const PATH = promptPath('v1.0')
const worded = (system) => writeTemplate({ system, user: 'Caso {case_id}\n{plant_context}' })
const ownOf = (responses) =>
  responses.filter(({ provenance }) => provenance.subject_id === 'new-model')

test('responses with no prompt stop the collecting until one is given, which is then fixed and sent with the case’s id', async () => {
  const { host, judges, session, run, server } = await judgesHost()
  await session().commit([change(ATTACHMENT, PATH, null)])
  await expect(judges.prepare(COLLECTING)).rejects.toMatchObject({ code: 'prompt.unknown' })
  await expect(
    host.packs.savePrompt('v1.0', worded(goldSentences(EXAMPLE).join(' '))),
  ).rejects.toMatchObject({ code: 'prompt.leaks' })
  await host.packs.savePrompt('v1.0', worded('Uno'))
  await expect(host.packs.savePrompt('v1.0', worded('Dos'))).rejects.toMatchObject({
    code: 'prompt.fixed',
  })
  await run(COLLECTING, { concurrency: 1 })
  const { plant_context } = session().benchmark().cases[0].document
  expect(server.calls[0].body.messages.map(({ content }) => content)).toEqual([
    'Uno',
    `Caso RO-FOUL-001\n${plant_context}`,
  ])
})

test('an import cannot replace a prompt that responses have recorded', async () => {
  const { host, pick, run, session } = await judgesHost()
  await run(COLLECTING)
  const [folder, before] = [scratchFolder(), editionPrompt(session().benchmark(), 'v1.0').hash]
  mkdirSync(dirname(join(folder, PATH)), { recursive: true })
  writeFileSync(join(folder, PATH), worded('Otro'))
  const outcome = await host.transfer.import([pick(folder)], true).catch((error) => error)
  expect(JSON.stringify(outcome)).toContain('prompt.fixed')
  expect(editionPrompt(session().benchmark(), 'v1.0').hash).toBe(before)
})

test('a response that Osmark 0.1.0 collected has the hash of its run', async () => {
  const { run, session, responses } = await judgesHost()
  await run(COLLECTING)
  const [{ key, prompt }] = ownOf(responses())
  await session().commit([
    change(RESPONSE, key, { ...session().ledger.get(RESPONSE, key), prompt: undefined }),
  ])
  expect([ownOf(responses())[0].prompt, prompt]).toEqual(
    Array(2).fill(editionPrompt(session().benchmark(), 'v1.0').hash),
  )
})

test('runs per case are topped up, and share the cap', async () => {
  const { run, judges, responses } = await judgesHost()
  await run(COLLECTING)
  expect(await judges.prepare({ ...COLLECTING, runs: 3 })).toMatchObject({ calls: 10, answered: 5 })
  const runs = await run({ ...COLLECTING, runs: 3 }, { cap: 3 })
  expect(runs.map(({ limits }) => limits.cap)).toEqual([1, 1, undefined])
  expect(new Set(ownOf(responses()).map(({ provenance }) => provenance.run_id)).size).toBe(3)
  expect((await judges.prepare({ ...COLLECTING, runs: 3 })).calls).toBe(0)
})

test('a model that was collected while another laptop reworded the prompt is asked again', async () => {
  const { a, b, sync } = await twoLaptops(EXAMPLE)
  const server = await standIn()
  const request = { ...COLLECTING, version: 'v1.1' }
  await a.host.authoring.copyToEdition(a.session().benchmark().cases[0].key, 'v1.1')
  await a.host.packs.savePrompt('v1.1', worded('Uno'))
  await sync()
  const { judges } = a.host
  await judges.saveModel(
    { role: 'subject', id: 'new-model', provider: 'Maker', endpoint: server.endpoint },
    '',
    true,
  )
  await judges.start(request, DEFAULT_LIMITS, (await judges.prepare(request)).stamp)
  await expect.poll(async () => (await judges.prepare(request)).calls, { timeout: 30_000 }).toBe(0)
  await b.host.packs.savePrompt('v1.1', worded('Dos'))
  await sync()
  expect((await judges.prepare(request)).calls).toBe(1)
  expect((await a.host.packs.prompt('v1.0')).template.system).toContain('Actúe')
})

test('an imported prompt with a gold’s words reaches no model until it is reworded', async () => {
  const { host, judges, session, run, server } = await judgesHost()
  const request = { ...COLLECTING, version: 'v1.1' }
  await host.authoring.copyToEdition(session().benchmark().cases[0].key, 'v1.1')
  const { stamp } = await judges.prepare(request)
  const [path, text] = [promptPath('v1.1'), worded(goldSentences(EXAMPLE).join(' '))]
  await session().commit([change(ATTACHMENT, path, { path, text })])
  await expect(judges.prepare(request)).rejects.toMatchObject({ code: 'prompt.leaks' })
  await expect(judges.start(request, DEFAULT_LIMITS, stamp)).rejects.toThrow()
  expect(server.calls).toEqual([])
  await host.packs.savePrompt('v1.1', worded('Uno'))
  await run(request)
  expect(server.calls).toHaveLength(1)
})

test('a remote author gets the prompt', async () => {
  const committee = await committeeWith(EXAMPLE)
  const author = await remoteMember(committee, 'A01', ['author'])
  await post(committee, author)
  expect((await author.host.packs.prompt('v1.0')).text).toBe(
    (await committee.host.packs.prompt('v1.0')).text,
  )
})

test('a frozen edition can be given the prompt that it lacked, and the next edition starts with it', async () => {
  const folder = exampleWithoutJudges()
  rmSync(join(folder, 'system'), { recursive: true })
  const laptop = await exampleHost(folder)
  const { packs, releases } = laptop.host
  await publishOn(laptop)
  await packs.savePrompt('v1.0', worded('Uno'))
  await releases.startNextEdition('v1.0', 'v1.1', false)
  expect(await packs.prompt('v1.1')).toMatchObject({
    source: 'own',
    text: worded('Uno'),
    isFixed: false,
  })
  await packs.savePrompt('v1.1', worded('Dos'))
  expect((await packs.prompt('v1.0')).text).toBe(worded('Uno'))
})
