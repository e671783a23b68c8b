import { readFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import { destinationIn } from '#core/io/responses/cases'
import { fieldsOf } from '#core/io/responses/fields'
import { guessMapping } from '#core/io/responses/guess'
import { planImport } from '#core/io/responses/plan'
import { readResponseTables } from '#core/io/responses/table'
import { describeProblem } from '#core/lib/text/problem'
import { editionPrompt } from '#core/model/edition-prompt'
import { promptFor } from '#core/model/prompt'
import { EXAMPLE, readFolders } from '#tests/support/benchmarks'
import { jsonlOf, RESPONSES } from '#tests/support/response-tables'
import { hasShared, PUBLIC, shared } from '#tests/support/shared'

const [{ case_id, answer, confidence }] = RESPONSES
const reply = JSON.stringify({ ...answer, confidence })
let benchmark, asked, messages

beforeAll(async () => {
  benchmark = (await readFolders(EXAMPLE)).benchmark
  asked = editionPrompt(benchmark, 'v1.0')
  const sent = promptFor(
    asked.template,
    benchmark.cases.find(({ document }) => document.case_id === case_id).document,
  )
  messages = Object.entries(sent).map(([role, content]) => ({ role, content }))
})

async function planOf(content, { name = 'log', into = benchmark, ...given } = {}) {
  const held = destinationIn(into)
  const [table] = await readResponseTables(Buffer.from(content), name, fieldsOf(held.pack))
  const { added, same, problems } = await planImport(
    table,
    { ...guessMapping(table, held), given },
    held,
  )
  const rows = added.map(({ entry, content }) => ({
    case_id: entry.document.case_id,
    ...content,
    ...content.provenance,
  }))
  return { rows, same, said: problems.map((one) => describeProblem(one, 'en')).join('\n') }
}

const thinking = { type: 'thinking', thinking: '{"confidence": 1}' }
const chat = (content, finish_reason = 'stop') => ({
  status_code: 200,
  body: { model: 'm-1', created: 1774396800, choices: [{ message: { content }, finish_reason }] },
})

test.each([
  ['OpenAI', { custom_id: case_id, response: chat(reply), error: null }],
  [
    'Mistral',
    { custom_id: `run-1-${case_id}`, response: chat([thinking, { type: 'text', text: reply }]) },
  ],
  [
    'OpenAI’s Responses',
    {
      custom_id: case_id,
      response: {
        body: {
          model: 'm-1',
          output: [{ type: 'reasoning' }, { content: [{ type: 'output_text', text: reply }] }],
        },
      },
    },
  ],
  [
    'Anthropic',
    {
      custom_id: `${case_id}_a`,
      result: {
        type: 'succeeded',
        message: { model: 'm-1', content: [thinking, { type: 'text', text: reply }] },
      },
    },
  ],
  [
    'Gemini',
    {
      key: case_id,
      response: {
        modelVersion: 'm-1',
        candidates: [
          { content: { parts: [{ thought: true, text: '{"a": 1}' }, { text: reply }] } },
        ],
      },
    },
  ],
])('a line of %s’s batch output is a response', async (_, line) => {
  const { rows } = await planOf(jsonlOf([line]), { timestamp_utc: '2026-03-25' })
  expect(rows).toMatchObject([
    { case_id, answer, confidence, subject_id: 'm-1', prompt: asked.hash },
  ])
})

test('a batch’s repeats are runs, a line given twice is one, and a failed or cut call says why', async () => {
  const lines = [
    ...['a', 'b', 'a'].map((mark) => ({ custom_id: `${case_id}-${mark}`, response: chat(reply) })),
    { custom_id: case_id, response: null, error: { message: 'The batch expired.' } },
    { custom_id: case_id, response: chat(reply, 'length') },
  ]
  const { rows, same, said } = await planOf(jsonlOf(lines))
  expect([rows.map(({ run_id }) => run_id), same]).toEqual([
    ['run-2026-03-25-001', 'run-2026-03-25-002'],
    1,
  ])
  expect(said).toMatch(/line 4.*The batch expired[^]*line 5.*limit on tokens/)
})

test('lm-evaluation-harness’s samples count once, whatever their filters, on the day in the file’s name', async () => {
  const line = (filter) => ({
    doc_id: 0,
    doc: { id: case_id },
    arguments: { gen_args_0: { arg_0: [JSON.stringify(messages)] } },
    resps: [[reply]],
    filter,
  })
  const name = 'samples_osmark_2026-03-25T10-00-00.123456.jsonl'
  const { rows } = await planOf(jsonlOf([line('none'), line('strict')]), {
    name,
    subject_id: 'm-1',
  })
  expect(rows).toMatchObject([
    { case_id, answer, run_id: 'run-2026-03-25-001', prompt: asked.hash },
  ])
})

test('a log of another prompt is imported under another hash, and says so', async () => {
  const log = (input) =>
    JSON.stringify({
      eval: { model: 'openai/m-1', created: '2026-03-25T10:00:00+01:00' },
      samples: [{ id: case_id, epoch: 1, input, output: { completion: reply } }],
    })
  expect((await planOf(log(messages))).rows).toMatchObject([{ prompt: asked.hash }])
  const hinted = await planOf(log([...messages, { role: 'user', content: 'Pista: es biofilm.' }]))
  expect(hinted.rows).toMatchObject([{ prompt: expect.stringMatching(/^other-/) }])
  expect(hinted.said).toContain(`will not be ranked: ${case_id}`)
})

test.skipIf(!hasShared).each(['inspect-shape.json', 'promptfoo-shape.json'])(
  '%s gives three responses',
  async (name) => {
    const into = (await readFolders(PUBLIC)).benchmark
    const { rows } = await planOf(readFileSync(shared('failing/responses', name)), {
      into,
      run_id: '9',
    })
    expect(rows.map((row) => `${row.case_id} ${row.subject_id}`)).toEqual(
      [1, 2, 3].map((n) => `RO-FOUL-00${n} gpt-5-5`),
    )
  },
)
