import { describe, expect, test } from 'vitest'
import { endpointOf } from '#core/features/judges/endpoint'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { presetOf } from '#core/features/judges/presets'
import { objectSchema, TEXT_SCHEMA } from '#core/lib/schema/json-schema'
import { say } from '#core/lib/text/message'
import { modelClient } from '#host/features/judges/client'
import { byJudge, COLLECTING, judgesHost, JUDGING } from '#tests/support/judges-host'
import { standIn } from '#tests/support/judging'

const REQUEST = {
  system: 'Reply in JSON',
  user: 'Case',
  schemaName: 'reply',
  schema: objectSchema({ why: TEXT_SCHEMA }),
}
const ANSWER = '{"why":"Cal."}'
const refusal = (message, status = 400) => ({ status, body: { error: { message } } })

/** Asks twice, so that `calls` also shows what was learnt. */
async function ask(entry, answer = () => undefined) {
  const server = await standIn((call) => ({ content: ANSWER, ...answer(call) }))
  const base_url = server.origin + (entry.path ?? '/v1')
  const client = modelClient(
    endpointOf({ preset: 'other', model: 'model-1', ...entry, base_url }, 'test'),
    60,
    'key-for-the-stand-in',
  )
  await client(REQUEST)
  return { reply: await client(REQUEST), calls: server.calls, ...server.calls.at(-1) }
}

test.each([
  [
    'claude-opus-4-7',
    'xhigh',
    { thinking: { type: 'adaptive' }, output_config: { effort: 'xhigh' }, max_tokens: 128_000 },
  ],
  ['claude-opus-4-6', 'none', { thinking: { type: 'disabled' }, temperature: 0 }],
  [
    'claude-haiku-4-5-20251001',
    'high',
    { thinking: { type: 'enabled', budget_tokens: 24_576 }, max_tokens: 64_000 },
  ],
])('%s at effort %s is told whether to think', async (model, reasoning_effort, sent) => {
  const { body } = await ask({ preset: 'anthropic', model, reasoning_effort })
  expect(body).toMatchObject(sent)
  expect(body.output_config.effort).toBe(sent.output_config?.effort)
})

test.each([
  ['gemini-2.5-pro', 'medium', { thinkingBudget: 8192, includeThoughts: true }],
  ['gemini-2.5-flash-lite', 'none', { thinkingBudget: 0, includeThoughts: false }],
  ['gemini-3.1-pro-preview', 'low', { thinkingLevel: 'LOW', includeThoughts: true }],
])('%s at effort %s gets %j', async (model, reasoning_effort, sent) => {
  const { body } = await ask({ preset: 'gemini', model, reasoning_effort })
  expect(body.generationConfig.thinkingConfig).toEqual(sent)
})

test.each([
  ['gemini', 'gemini-3.1-pro-preview', 'max', 'low, medium, high'],
  ['gemini', 'gemini-2.5-pro', 'none', 'minimal, low, medium, high'],
  ['anthropic', 'claude-opus-4-6', 'xhigh', 'none, low, medium, high, max'],
  ['deepseek', 'deepseek-v4-flash', 'medium', 'none, low, high, max'],
])(
  '%s’s %s has no effort %s, and is not called at another',
  (preset, model, reasoning_effort, levels) => {
    expect(() => endpointOf({ preset, model, reasoning_effort }, 'J01')).toThrow(
      `It has: ${levels}.`,
    )
  },
)

test('a preset gives the address, and a known address gives the preset', () => {
  expect(endpointOf({ preset: 'DeepSeek', model: 'm' }, '')).toMatchObject({
    api: 'openai',
    base_url: 'https://api.deepseek.com',
  })
  const at = (base_url) => presetOf({ api: 'openai', base_url })
  expect(
    ['https://api.x.ai/v1', 'http://localhost:11434/v1', 'https://api.x.ai.example/v1'].map(at),
  ).toEqual(['xai', 'ollama', 'other'])
})

test('DeepSeek is asked for any JSON, and has its thinking switched', async () => {
  const { body, calls } = await ask({ preset: 'deepseek', reasoning_effort: 'none' })
  expect(body).toMatchObject({
    response_format: { type: 'json_object' },
    thinking: { type: 'disabled' },
    max_tokens: 16_000,
  })
  expect([body.reasoning_effort, calls.length]).toEqual([undefined, 2])
})

test.each([false, true])(
  'Mistral’s chunks give their text, without the thinking (whole: %s)',
  async (whole) => {
    const content = [
      { type: 'thinking', thinking: [{ type: 'text', text: '{"why":"No"}' }] },
      { type: 'text', text: ANSWER },
    ]
    const { reply, body } = await ask({ preset: 'mistral' }, () => ({ content, whole }))
    expect([reply.raw, body.stream_options, body.max_tokens]).toEqual([ANSWER, undefined, 16_000])
  },
)

test('Azure is called at the address that its portal shows, with its own header', async () => {
  const { path, headers } = await ask({
    path: '/openai/deployments/d/chat/completions?api-version=2025-01-01-preview',
  })
  expect([path, headers['api-key'], headers.authorization]).toEqual([
    '/openai/v1/chat/completions',
    'key-for-the-stand-in',
    undefined,
  ])
})

describe('a server with no preset is asked again, and from then on, when it', () => {
  test.each([
    [
      'takes no schema',
      ({ schema }) => schema && refusal('This response_format type is unavailable now'),
      3,
    ],
    [
      'takes no format',
      ({ body }) => body.response_format && refusal("Unknown parameter: 'response_format'"),
      4,
    ],
    [
      'has only Responses',
      ({ path }) =>
        path.endsWith('completions') &&
        refusal('This model is only supported in v1/responses', 404),
      3,
    ],
    [
      'will not stream',
      ({ body }) =>
        body.stream && refusal('Your organization must be verified to stream this model.'),
      3,
    ],
    [
      'writes less',
      ({ body }) =>
        body.max_completion_tokens > 4096 &&
        refusal(
          'max_tokens is too large: 16000. model-8505 supports at most 4096 completion tokens.',
        ),
      3,
    ],
  ])('%s', async (_, answer, count) => {
    const { reply, calls, body } = await ask({}, answer)
    expect([reply.raw, reply.failure, calls.length]).toEqual([ANSWER, undefined, count])
    expect((body.messages ?? body.input).map(({ content }) => content)).toEqual([
      REQUEST.system,
      REQUEST.user,
    ])
  })
})

test('an effort that is turned down is never dropped', async () => {
  const { reply, calls } = await ask({ reasoning_effort: 'max' }, () =>
    refusal("Unsupported value: 'reasoning_effort'"),
  )
  expect([reply.failure.kind, calls.length]).toEqual(['rejected', 2])
})

test('Gemini’s delay is read from the body', async () => {
  const details = [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '41.5s' }]
  const { reply } = await ask({ preset: 'gemini' }, () => ({
    status: 429,
    body: { error: { details } },
  }))
  expect(reply.waitMilliseconds).toBe(41_500)
})

test('an error within a stream is told in the server’s words, and a reply in an unknown form is kept', async () => {
  const events = [{ type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }]
  expect((await ask({ preset: 'anthropic' }, () => ({ events }))).reply.failure).toEqual({
    kind: 'dropped',
    detail: 'Overloaded',
  })
  expect((await ask({}, () => ({ body: { texto: 'Es cal.' } }))).reply).toMatchObject({
    raw: '{"texto":"Es cal."}',
    failure: { kind: 'garbled' },
  })
})

test('reasoning that is counted apart is in the cost, and the cap holds', async () => {
  const usage = {
    prompt_tokens: 4000,
    completion_tokens: 200,
    total_tokens: 64_200,
    completion_tokens_details: { reasoning_tokens: 60_000 },
  }
  const { run } = await judgesHost({ answer: () => ({ usage }) })
  // 4,000 tokens at 1 and 60,200 at 5 per million.
  const [{ tally, stoppedBy }] = await run(COLLECTING, { concurrency: 1, cap: 0.8 })
  expect([tally.valid, tally.cost, stoppedBy.code]).toEqual([
    2,
    expect.closeTo(0.61, 6),
    'judge.capReached',
  ])
})

test('a prompt that the server read only in part gives no scoring, and says how to raise the context', async () => {
  const { run, server, judges, settled, responses } = await judgesHost({
    answer: () => ({ read: 1026 }),
  })
  const [{ key, stoppedBy }] = await run(JUDGING, { concurrency: 1 })
  expect([byJudge(responses()), server.calls.length]).toEqual([[], 8])
  expect(say(stoppedBy, 'en')).toMatch(/OLLAMA_CONTEXT_LENGTH.*1026 tokens/)
  server.answer = () => undefined
  await judges.resume(key, DEFAULT_LIMITS)
  expect((await settled())[0].tally).toMatchObject({ valid: 20, open: 0 })
})

describe('a subject’s one shot', () => {
  const needing =
    (tokens) =>
    ({ body }) =>
      body.max_completion_tokens < tokens ? { content: '{"main', finish: 'length' } : undefined
  const errorsIn = (session) =>
    session()
      .benchmark()
      .attachments.filter(({ path }) => path.includes('/new-model/_errors/'))

  test('gets more room when our limit cuts it', async () => {
    const { run, server, session } = await judgesHost({ answer: needing(20_000) })
    expect((await run(COLLECTING, { concurrency: 1 }))[0].tally).toMatchObject({
      valid: 5,
      errors: 0,
    })
    expect(server.calls.slice(0, 2).map(({ body }) => body.max_completion_tokens)).toEqual([
      16_000, 64_000,
    ])
    expect(errorsIn(session)).toEqual([])
  })

  test('stays open under a limit that the entry sets, until that is raised', async () => {
    const { run, judges, endpoint, settled, session } = await judgesHost({ answer: needing(2000) })
    const limit = (max_tokens) =>
      judges.saveModel(
        {
          role: 'subject',
          id: 'new-model',
          provider: 'Maker',
          endpoint: { ...endpoint, max_tokens },
        },
        '',
        false,
      )
    await limit(1000)
    const [{ key, tally, stoppedBy }] = await run(COLLECTING)
    expect([tally.open, tally.attempts, errorsIn(session)]).toEqual([5, 5, []])
    expect(say(stoppedBy, 'en')).toContain('Raise the longest reply')
    await limit(3000)
    await judges.resume(key, DEFAULT_LIMITS)
    expect((await settled())[0].tally.valid).toBe(5)
  })

  test('is spent at the model’s own limit', async () => {
    const answer = ({ body }) =>
      body.max_completion_tokens > 4096 ? refusal('max_tokens: 16000 > 4096') : { finish: 'length' }
    const { run, session } = await judgesHost({ answer })
    expect((await run(COLLECTING))[0].tally).toMatchObject({ errors: 5, open: 0 })
    expect(errorsIn(session)).toHaveLength(5)
  })
})

test('answers made with reasoning off are filed as classic', async () => {
  const { run, responses } = await judgesHost()
  await run({ ...COLLECTING, efforts: ['none', 'max'] })
  const tracks = responses().flatMap(({ provenance: { subject_id, track } }) =>
    subject_id.startsWith('new') ? `${subject_id} ${track}` : [],
  )
  expect(new Set(tracks)).toEqual(new Set(['new-model-none classic', 'new-model-max reasoning']))
})
