import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { stringify } from 'yaml'
import { editionPrompt } from '#core/model/edition-prompt'
import { EXAMPLE, filesOf, readFolders, scratchFolder } from '#tests/support/benchmarks'
import { PROGRAM, started } from '#tests/support/command'
import { companyNetwork, hasProxy, LOGIN } from '#tests/support/company-network'
import { standIn } from '#tests/support/judging'
import { never } from '#tests/support/model-server'
import { filesHolding, goldSentences } from '#tests/support/secrets'
import { hasShared, PROMPT, PUBLIC } from '#tests/support/shared'
import { smallDisk } from '#tests/support/storage'
import { UF_CASE, ULTRAFILTRATION } from '#tests/support/ultrafiltration'

const KEY = 'key-for-the-stand-in'

const start = (...args) =>
  started(process.execPath, [PROGRAM, ...args], { env: { STAND_IN_KEY: KEY } })

function prepared(endpoint, more = {}) {
  const [folder, out] = [scratchFolder(), scratchFolder()]
  const entry = { provider: 'Maker', api_key_env: 'STAND_IN_KEY', ...endpoint }
  const files = {
    ...filesOf(EXAMPLE),
    'judges/registry.yaml': stringify({ judges: [{ judge_id: 'J09', ...entry }] }),
    'subjects/endpoints.yaml': stringify({ subjects: [{ subject_id: 'new-model', ...entry }] }),
    ...more,
  }
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  const unagreed = (...args) => start('judge', folder, '--judge', 'J09', '--out', out, ...args)
  return {
    folder,
    out,
    written: (prefix) => Object.keys(filesOf(out)).filter((path) => path.startsWith(prefix)),
    judge: (...args) => unagreed('--send-golds-to', '127.0.0.1', ...args),
    unagreed,
    collect: (...args) => start('collect', folder, '--subject', 'new-model', '--out', out, ...args),
    async laidOver() {
      const { benchmark, problems } = await readFolders(folder, out)
      expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
      return benchmark.cases.flatMap((held) => held.responses)
    },
  }
}

test('judge is killed midway, and resumes without repeating a finished call', async () => {
  const server = await standIn()
  const { judge, out, written, laidOver } = prepared(server.endpoint)
  const first = judge('--concurrency', '1')
  server.answer = ({ number }) =>
    number === 8 ? (first.child.kill('SIGKILL'), never()) : undefined
  await first
  expect(written('judging/')).toHaveLength(7)
  // As if the crash had also torn a line and lost a file.
  appendFileSync(join(out, 'osmark/calls/v1.0/judge-J09.jsonl'), '{"attempt":{"item":')
  rmSync(join(out, written('judging/')[0]))

  const second = await judge()
  expect([second.status, server.calls.length]).toEqual([0, 21])
  expect(second.stderr).toContain(
    '20 of 20 valid, 0 with errors, 0 still open. 21 attempts, 1 failed',
  )
  const scorings = (await laidOver()).flatMap((response) => response.scorings)
  expect(
    scorings.filter(({ form, byJudge }) => byJudge && form.reviewer_id === 'J09'),
  ).toHaveLength(20)
  expect([(await judge()).status, server.calls.length]).toEqual([0, 21])
  expect(server.calls[0].headers.authorization).toBe(`Bearer ${KEY}`)
  expect(filesHolding(out, [KEY])).toEqual([])
})

test('judge gets past 429, 500 and a time-out, and never scores a bad reply', async () => {
  const scoring = (good, changes) => ({
    content: { ...good, key_signals: { ...good.key_signals, ...changes } },
  })
  const server = await standIn(({ number, good }) => {
    if (number === 1) return { status: 429, headers: { 'retry-after-ms': '10' } }
    if (number === 2) return { status: 500 }
    if (number === 4) return never()
    if (number === 5) return scoring(good, { quote: 'palabras inventadas' })
    return number >= 6 && number <= 8 ? scoring(good, { score: 3 }) : undefined
  })
  const { judge, written, laidOver } = prepared(server.endpoint)
  const { status, stderr } = await judge(
    '--concurrency',
    '1',
    '--timeout',
    '3',
    '--cases',
    'ro-foul-001',
  )
  expect([status, written('judging/').length]).toEqual([0, 3])
  expect(stderr).toContain('3 of 4 valid, 1 with errors, 0 still open. 9 attempts, 6 failed')
  expect(stderr).toMatch(/RO-FOUL-001 example-delta.*key_signals\.score/)
  expect(stderr).toContain('One scoring quotes words that are not in the response')
  const flagged = (await laidOver()).flatMap(({ scorings }) =>
    scorings.filter(({ details }) => details?.misquotes),
  )
  expect(flagged).toHaveLength(1)
})

test('golds go to a host, even this machine, only with --send-golds-to for that host', async () => {
  const server = await standIn()
  const { unagreed: judge, written } = prepared({ ...server.endpoint, send_golds_to: '127.0.0.1' })
  expect((await judge()).status).toBe(1)
  const refused = await judge('--send-golds-to', 'localhost')
  expect([refused.status, written('')]).toEqual([1, []])
  expect(refused.stderr).toContain('--send-golds-to 127.0.0.1')
  const shown = await judge('--dry-run')
  expect(server.calls).toEqual([])

  expect((await judge('--send-golds-to', '127.0.0.1')).status).toBe(0)
  const previewed = shown.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).user)
  expect(server.calls.map(({ body }) => body.messages[1].content).sort()).toEqual(previewed.sort())
})

test('a mistyped model can be mended, but one run never mixes two', async () => {
  const server = await standIn(({ body }) => (body.model === 'typo' ? { status: 404 } : undefined))
  const { judge, folder } = prepared(server.endpoint)
  const withModel = (model) => {
    const judges = [{ judge_id: 'J09', provider: 'Maker', ...server.endpoint, model }]
    writeFileSync(join(folder, 'judges/registry.yaml'), stringify({ judges }))
    return judge('--cases', 'RO-FOUL-001')
  }
  expect(await withModel('typo')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('does not know that address or model'),
  })
  expect((await withModel('model-1')).status).toBe(0)
  expect(await withModel('model-2')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a new --out'),
  })
})

test.each(['anthropic', 'gemini'])(
  'the built command loads the %s SDK, and stress-tests',
  async (api) => {
    const server = await standIn()
    const { judge, out, written } = prepared({ api, base_url: server.origin, model: 'model-1' })
    expect((await judge('--stress', '2')).status).toBe(0)
    expect(written('judging/')).toEqual([])
    expect(filesOf(out)['synthetic-stress-J09.csv']).toMatch(
      /J09,synthetic,instruction,\w+,2,0,0.000000/,
    )
  },
)

test('collect asks once per case, records an invalid answer, and sends no gold', async () => {
  const server = await standIn(
    ({ number }) => [{ status: 500 }, { model: 'model-2' }, { content: 'Es cal.' }][number - 1],
  )
  const { collect, out, written, laidOver } = prepared(server.endpoint)
  const { status, stderr } = await collect('--concurrency', '1')
  expect([status, server.calls.length]).toEqual([0, 6])
  expect(stderr).toContain('answered as model-2, but the pinned model is model-1')
  const [failed, ...others] = written('responses/v1.0/new-model/_errors/')
  expect([filesOf(out)[failed], others]).toEqual(['notJson\n\nEs cal.\n', []])
  const collected = (await laidOver()).filter(
    ({ provenance }) => provenance.subject_id === 'new-model',
  )
  expect(collected.map(({ provenance }) => provenance.served_model)).toEqual([
    'model-2',
    'model-1',
    'model-1',
    'model-1',
  ])
  expect(
    goldSentences(EXAMPLE).filter((sentence) => JSON.stringify(server.calls).includes(sentence)),
  ).toEqual([])
  expect([(await collect()).status, server.calls.length]).toEqual([0, 6])
})

test('collect sweeps efforts as subjects, and keeps a held-out case home', async () => {
  const server = await standIn()
  const heldOut = filesOf(EXAMPLE)['cases/v1.0/RO-FOUL-001.md'].replaceAll(
    'RO-FOUL-001',
    'RO-FOUL-002',
  )
  const { collect, written } = prepared(server.endpoint, {
    'held_out/v1.0/RO-FOUL-002.md': heldOut,
  })
  expect(await collect()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Held-out cases would go'),
  })
  expect(server.calls).toEqual([])
  expect(
    (await collect('--cases', 'RO-SCAL-001', '--effort', 'low,high', '--opaque-ids')).status,
  ).toBe(0)
  expect(
    written('responses/')
      .map((path) => path.split('/')[2])
      .sort(),
  ).toEqual(['new-model-high', 'new-model-low'])
  expect(JSON.stringify(server.calls)).not.toContain('RO-SCAL')
})

test.each([
  ['collect', ['--subject', 'new-model'], 5, 5],
  ['judge', ['--judge', 'J09', '--attempts', '1', '--cases', 'RO-FOUL-001'], 4, 5],
])('%s into a new folder pays only for what is missing', async (name, flags, all, afterwards) => {
  const server = await standIn(({ number }) => (number === 1 ? { content: 'Es cal.' } : undefined))
  const { folder, out } = prepared(server.endpoint)
  const run = (...args) => start(name, folder, ...args, ...flags, '--send-golds-to', '127.0.0.1')
  await run('--out', out)
  expect((await run(out, '--out', out)).stderr).toContain(`${all - 1} of ${all} valid`)
  expect(server.calls).toHaveLength(all)
  const second = await run(out, '--out', scratchFolder())
  expect([second.status, server.calls.length]).toEqual([0, afterwards])
  expect(second.stderr).toContain('add --again')
  await run(out, '--out', scratchFolder(), '--again')
  expect(server.calls).toHaveLength(afterwards + all)
})

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s lets the call under way finish',
  async (signal) => {
    const server = await standIn()
    const { collect, written } = prepared(server.endpoint)
    const running = collect('--concurrency', '1')
    server.answer = async () => {
      running.child.kill(signal)
      await setTimeout(500)
    }
    await running
    expect([server.calls.length, written('responses/').length]).toEqual([1, 1])
  },
)

test('two runs of one judge are laid over the benchmark together, and one counts', async () => {
  const server = await standIn()
  const [cold, warm] = [prepared(server.endpoint), prepared({ ...server.endpoint, temperature: 1 })]
  await cold.judge()
  await warm.judge('--cases', 'RO-FOUL-001')
  const check = await start('check', cold.folder, cold.out, warm.out)
  expect([check.status, check.stderr]).toEqual([0, expect.stringContaining('J09 has 2 runs')])
  const { benchmark } = await readFolders(cold.folder, cold.out, warm.out)
  const responses = benchmark.cases.flatMap((entry) => entry.responses)
  const own = (scorings = []) => scorings.filter(({ form }) => form.reviewer_id === 'J09')
  expect(responses.map(({ scorings }) => own(scorings).length)).toEqual(Array(20).fill(1))
  const kept = responses.flatMap(({ otherRuns }) => own(otherRuns))
  expect(kept.map(({ details }) => !!details)).toEqual(Array(4).fill(true))
})

test('a pack for ultrafiltration goes from a case to a verified release with its own words', async () => {
  const server = await standIn()
  const [folder, out, home] = [scratchFolder(), scratchFolder(), scratchFolder()]
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  const run = async (...args) => {
    const ended = await start(...args)
    expect(ended.status, ended.stderr).toBe(0)
  }
  const entry = { provider: 'Maker', ...server.endpoint }
  const gold = filesOf(EXAMPLE)['golds/v1.0/RO-FOUL-001_gold.md']
  write('osmark/pack.json', JSON.stringify(ULTRAFILTRATION))
  write('cases/v1.0/UF-FIBR-001.md', UF_CASE)
  write(
    'golds/v1.0/UF-FIBR-001_gold.md',
    String(gold)
      .replaceAll('RO-FOUL', 'UF-FIBR')
      .replace('"FOUL"', '"FIBR"')
      .replace('ceiling": 12', 'ceiling": 100'),
  )
  write('judges/registry.yaml', stringify({ judges: [{ judge_id: 'J09', ...entry }] }))
  write('subjects/endpoints.yaml', stringify({ subjects: [{ subject_id: 'new-model', ...entry }] }))

  const collect = ['collect', folder, '--subject', 'new-model', '--out', out]
  expect((await start(...collect)).stderr).toContain('open identifiers')
  expect((await start('bundle', folder, '--out', join(home, 'raw'))).status).toBe(1)
  await run('bundle', folder, '--anonymize', '--out', join(home, 'bundle'))
  const anonymized = String(filesOf(join(home, 'bundle'))['cases/v1.0/UF-FIBR-001.md'])
  expect(anonymized).toMatch(/## backwash_log\n.*golpe de ariete/)
  expect(anonymized).not.toMatch(/Paco|plant_context|reporting_date/)
  write('cases/v1.0/UF-FIBR-001.md', anonymized)

  await run(...collect)
  await run('judge', folder, out, '--judge', 'J09', '--out', out, '--send-golds-to', '127.0.0.1')
  expect(server.calls.map(({ raw }) => raw)).toEqual([
    expect.stringMatching(/You run hollow-fibre plants.*the likeliest cause.*## integrity_test/),
    expect.stringMatching(/You assess a diagnosis of a hollow-fibre rack.*## integrity_test/),
  ])
  const [path, judged] = Object.entries(filesOf(out)).find(([name]) => name.startsWith('judging/'))
  write(
    path.replace('judging', 'scoring').replace('J09', 'R01'),
    String(judged).replaceAll('J09', 'R01'),
  )

  vi.stubEnv('OSMARK_PASSPHRASE', 'salmuera con espuma')
  await run('keygen', '--out', join(home, 'key'))
  await run(
    'freeze',
    folder,
    out,
    '--version',
    'v1.0',
    '--key',
    join(home, 'key'),
    '--out',
    join(home, 'releases'),
    '--waive',
    'A trial',
  )
  await run('verify', join(home, 'releases/v1.0'))
  const released = filesOf(join(home, 'releases/v1.0'))
  expect(String(released['cases/v1.0/UF-FIBR-001.md'])).toBe(anonymized)
  expect(String(released['system/prompts/v1.0/user.txt'])).toMatch(/this rack[^]*{backwash_log}/)
})

test.skipIf(!hasProxy)(
  'collect takes a company’s proxy and certificate from the environment',
  async () => {
    const { server, proxy, certificate, tunnels } = await companyNetwork()
    const { collect, written } = prepared(server.endpoint)
    process.env.https_proxy = `http://${LOGIN.user}:${LOGIN.password}@${proxy}`
    expect((await collect()).stderr).toContain('NODE_EXTRA_CA_CERTS')
    process.env.NODE_EXTRA_CA_CERTS = certificate
    const before = tunnels()
    expect((await collect()).status).toBe(0)
    expect([written('responses/').length, tunnels() - before]).toEqual([5, 5])
  },
)

test.skipIf(!hasShared)(
  'collect asks for the published prompt, and then sends it byte for byte',
  async () => {
    const server = await standIn()
    const [endpoints, out] = [scratchFolder(), scratchFolder()]
    mkdirSync(join(endpoints, 'subjects'))
    writeFileSync(
      join(endpoints, 'subjects/endpoints.yaml'),
      stringify({ subjects: [{ subject_id: 'new-model', ...server.endpoint }] }),
    )
    const flags = [
      '--subject',
      'new-model',
      '--cases',
      'RO-FOUL-002',
      '--waive',
      'Published',
      '--out',
      out,
    ]
    const refused = await start('collect', PUBLIC, endpoints, ...flags)
    expect([refused.status, server.calls]).toEqual([1, []])
    expect(refused.stderr).toContain('system/prompts/v1.0/prompt_template.md')

    expect((await start('collect', PUBLIC, PROMPT, endpoints, ...flags)).status).toBe(0)
    const template = filesOf(PROMPT)['system/prompts/v1.0/prompt_template.md']
    const [system, user] = ['SYSTEM', 'USER'].map((name) =>
      template.split(`## [${name}]`)[1].split('```')[1].trim(),
    )
    const source = filesOf(join(PUBLIC, 'cases'))['v1.0/RO-FOUL-002.md']
    const filled = user.replace(/{(\w+)}/g, (_, name) =>
      source.split(`## ${name}`)[1].split('\n## ')[0].trim(),
    )
    expect(server.calls.map(({ body }) => body.messages.map(({ content }) => content))).toEqual([
      [system, filled],
    ])
  },
)

test('--runs gives each case that many answers, each with its prompt’s hash, and resumes', async () => {
  const server = await standIn(({ number }) => (number === 7 ? { status: 500 } : undefined))
  const { collect, laidOver } = prepared(server.endpoint)
  expect((await collect('--runs', '2', '--attempts', '1')).status).toBe(1)
  expect([(await collect('--runs', '3')).status, server.calls.length]).toEqual([0, 16])
  const own = (await laidOver()).filter(({ provenance }) => provenance.subject_id === 'new-model')
  const hash = editionPrompt((await readFolders(EXAMPLE)).benchmark, 'v1.0').hash
  expect(own.map(({ prompt }) => prompt)).toEqual(Array(15).fill(hash))
  expect(new Set(own.map(({ provenance }) => provenance.run_id)).size).toBe(3)
})

test('an answer that the disk will not take is printed, and is not paid for twice', async ({
  skip,
}) => {
  const disk = smallDisk(2) ?? skip('skipped: no disk can be mounted here')
  onTestFinished(disk.remove)
  const server = await standIn(({ number, good }) => {
    if (number === 2) disk.fill()
    return { content: { ...good, requested_data: 'Conductividad. '.repeat(600) } }
  })
  const { folder } = prepared(server.endpoint)
  const collect = () =>
    start('collect', folder, '--subject', 'new-model', '--out', disk.folder, '--concurrency', '1')
  const { status, stdout, stderr } = await collect()
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Add that line to[^]*full/)])
  disk.free()
  appendFileSync(join(disk.folder, 'osmark/calls/v1.0/collect-new-model.jsonl'), stdout)
  expect([(await collect()).status, server.calls.length]).toEqual([0, 5])
})
