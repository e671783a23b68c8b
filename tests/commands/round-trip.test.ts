import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { newSecretKey } from '#core/features/releases/signing/keys'
import { editionPrompt } from '#core/model/edition-prompt'
import { readFolders, scratchFolder } from '#tests/support/benchmarks'
import { findProgram, homeAt, osmark, started } from '#tests/support/command'
import { standIn } from '#tests/support/judging'
import { caseOf, example, released } from '#tests/support/releases'
import { RESPONSES } from '#tests/support/response-tables'

const INSPECT = findProgram('inspect', 'OSMARK_INSPECT')
const PROMPTFOO = findProgram('promptfoo', 'OSMARK_PROMPTFOO')
if (!INSPECT && process.env.CI) throw new Error('CI needs Inspect AI: set OSMARK_INSPECT')

const SLOW = 240_000
/** Each of these means something to a template or to a shell. */
const AWKWARD = 'Nota: {{ env.HOME }} {% if x %} {# y #} {case_id} $& "\\n" ${z}'

/** A release on disk, a model that answers each call differently, and what to do with a tool's log. */
async function prepared() {
  const benchmark = await example()
  const entry = caseOf(benchmark, 'RO-FOUL-001')
  entry.document.plant_context += `\n\n${AWKWARD}`
  const { files } = await released(benchmark, await newSecretKey({ test: true }))
  const [release, work] = [scratchFolder(), scratchFolder()]
  for (const [path, text] of files) {
    mkdirSync(dirname(join(release, path)), { recursive: true })
    writeFileSync(join(release, path), text)
  }
  cpSync(join(release, 'harness'), work, { recursive: true })
  const rows = readFileSync(join(work, 'cases.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

  const given = []
  const server = await standIn(({ body, number }) => {
    const sent = body.messages.map(({ content }) => content)
    const { id } =
      rows.find(({ input }) => input.every(({ content }, at) => content === sent[at])) ?? {}
    const content = {
      ...RESPONSES[0].answer,
      main_hypothesis: `Hipótesis ${number}`,
      confidence: number,
    }
    given.push({ id, ...content })
    return { content }
  })
  async function run(program, args, env) {
    const quiet = {
      ...homeAt(work),
      OPENAI_API_KEY: 'none',
      OPENAI_BASE_URL: server.endpoint.base_url,
      ...env,
    }
    const { status, stdout, stderr } = await started(program, args, { cwd: work, env: quiet })
    expect(status, stdout + stderr).toBe(0)
  }
  async function expectSameResponses(log) {
    const out = scratchFolder()
    const { status, stderr } = osmark('responses', release, '--from', join(work, log), '--out', out)
    expect(status, stderr).toBe(0)
    const { benchmark: read } = await readFolders(release, out)
    const own = read.cases.flatMap(({ document, responses }) =>
      responses
        .filter(({ provenance }) => provenance.subject_id === 'model-1')
        .map((one) => ({ id: document.case_id, ...one })),
    )
    const taken = own.map(({ id, answer, provenance }) => ({
      id,
      ...answer,
      confidence: provenance.confidence,
    }))
    expect(taken.sort((a, b) => a.confidence - b.confidence)).toEqual(given)
    expect(own.map(({ prompt }) => prompt)).toEqual(
      Array(10).fill(editionPrompt(benchmark, 'v1.0').hash),
    )
    expect(new Set(own.map(({ provenance }) => provenance.run_id)).size).toBe(2)
  }
  return { work, run, expectSameResponses }
}

test.skipIf(!INSPECT)(
  'Inspect AI runs a release, and its logs give the same responses (skipped without inspect-ai)',
  async () => {
    const { work, run, expectSameResponses } = await prepared()
    const flags =
      '--model openai/model-1 -M responses_api=false --temperature 0 --epochs 2 --log-dir logs --display none'
    await run(INSPECT, ['eval', 'inspect_task.py', ...flags.split(' ')])
    const log = join(
      'logs',
      readdirSync(join(work, 'logs')).find((name) => name.endsWith('.eval')),
    )
    await expectSameResponses(log)
    await run(INSPECT, ['log', 'convert', log, '--to', 'json', '--output-dir', 'json'])
    await expectSameResponses(join('json', readdirSync(join(work, 'json'))[0]))
  },
  SLOW,
)

test.skipIf(!PROMPTFOO)(
  'promptfoo runs a release, and its log gives the same responses (skipped without promptfoo)',
  async () => {
    const { work, run, expectSameResponses } = await prepared()
    const config = join(work, 'promptfooconfig.yaml')
    writeFileSync(config, readFileSync(config, 'utf8').replace('MODEL', 'model-1'))
    const off = ['TELEMETRY', 'UPDATE', 'SHARING', 'REMOTE_GENERATION'].map((name) => [
      `PROMPTFOO_DISABLE_${name}`,
      '1',
    ])
    await run(
      PROMPTFOO,
      'eval --config promptfooconfig.yaml --repeat 2 --output results.json'.split(' '),
      { ...Object.fromEntries(off), PROMPTFOO_CONFIG_DIR: scratchFolder() },
    )
    await expectSameResponses('results.json')
  },
  SLOW,
)
