import { afterEach, describe, expect, test, vi } from 'vitest'
import { endpointOf } from '#core/features/judges/endpoint'
import { objectSchema, TEXT_SCHEMA } from '#core/lib/schema/json-schema'
import { modelClient } from '#host/features/judges/client'
import { standIn } from '#tests/support/judging'
import { never } from '#tests/support/model-server'

const KEY = 'key-for-the-stand-in'
const REQUEST = {
  system: 'Rules',
  user: 'Case',
  schemaName: 'reply',
  schema: objectSchema({ why: TEXT_SCHEMA }),
}
const WIRES = {
  openai: {
    path: '/v1/chat/completions',
    auth: { authorization: `Bearer ${KEY}` },
    cut: 'length',
    refused: 'content_filter',
  },
  anthropic: {
    path: '/v1/messages',
    auth: { 'x-api-key': KEY, 'anthropic-version': '2023-06-01' },
    cut: 'max_tokens',
    refused: 'refusal',
  },
  responses: {
    path: '/v1/responses',
    auth: { authorization: `Bearer ${KEY}` },
    cut: 'max_output_tokens',
    refused: 'content_filter',
  },
  gemini: {
    path: '/v1beta/models/model-1:streamGenerateContent?alt=sse',
    auth: { 'x-goog-api-key': KEY },
    cut: 'MAX_TOKENS',
    refused: 'SAFETY',
  },
}

function clientOf(server, api, { seconds = 60, key = KEY, ...settings } = {}) {
  if (api === 'responses')
    return clientOf(server, 'openai', {
      seconds,
      key,
      preset: 'openai',
      model: 'gpt-5-pro',
      ...settings,
    })
  const base_url = api === 'openai' ? `${server.origin}/v1/` : server.origin
  return modelClient(
    endpointOf({ api, base_url, model: 'model-1', ...settings }, 'test'),
    seconds,
    key,
  )
}

afterEach(() => vi.unstubAllEnvs())

describe.each(Object.entries(WIRES))('%s', (api, wire) => {
  const ask = async (answer, settings) => clientOf(await standIn(answer), api, settings)(REQUEST)

  test.each([false, true])(
    'gives the text, the served model and the tokens, without the thinking (whole: %s)',
    async (whole) => {
      const server = await standIn(() => ({ model: 'model-1-0301', whole }))
      expect(await clientOf(server, api)(REQUEST)).toEqual({
        raw: '{"why":"Texto de prueba."}',
        served_model: 'model-1-0301',
        input_tokens: 4000,
        output_tokens: 200,
        temperature: 0,
      })
      expect(server.calls).toMatchObject([{ path: wire.path, headers: wire.auth }])
    },
  )

  test.each(['cut', 'refused'])(
    'a valid object in a reply that was %s is still an error',
    async (kind) => {
      expect((await ask(() => ({ finish: wire[kind] }))).failure.kind).toBe(kind)
    },
  )

  test.each([
    [429, 'rateLimited'],
    [500, 'serverError'],
    [529, 'serverError'],
    [401, 'unauthorized'],
    [400, 'rejected'],
  ])('%i is one call, and %s', async (status, kind) => {
    const body = { error: { message: `No, ${KEY}` } }
    const server = await standIn(() => ({ status, body, headers: { 'retry-after': '12' } }))
    expect(await clientOf(server, api)(REQUEST)).toMatchObject({
      failure: { kind, detail: `HTTP ${status} No, [key]` },
      waitMilliseconds: 12_000,
    })
    expect(server.calls).toHaveLength(1)
  })

  test('silence, a web page and an empty envelope are failures of transport', async () => {
    expect((await ask(never, { seconds: 0.05 })).failure.kind).toBe('timeout')
    expect((await ask(() => ({ body: '<html>Sign in</html>' }))).failure.kind).toBe('garbled')
    expect((await ask(() => ({ body: {} }))).failure.kind).toBe('garbled')
  })

  test('a stream that keeps coming outlasts the wait, and one that breaks is no answer', async () => {
    expect((await ask(() => ({ pause: 400 }), { seconds: 1.1 })).failure).toBeUndefined()
    expect((await ask(() => ({ breaksAfter: 2 }))).failure.kind).toBe('dropped')
  })

  test('an answer is kept if its stream breaks after its end', async () => {
    expect(await ask(() => ({ breaksAfter: 99 }))).toMatchObject({
      raw: '{"why":"Texto de prueba."}',
      failure: undefined,
    })
  })

  test('a redirect is not followed', async () => {
    const other = await standIn()
    const reply = await ask(({ path }) => ({
      status: 307,
      headers: { location: other.origin + path },
    }))
    expect([reply.failure.kind, other.calls]).toEqual(['redirected', []])
  })

  test('no address, key, header or proxy comes from the environment', async () => {
    const [server, other] = [await standIn(), await standIn()]
    for (const name of 'OPENAI_BASE_URL ANTHROPIC_BASE_URL GOOGLE_GEMINI_BASE_URL HTTP_PROXY http_proxy'.split(
      ' ',
    ))
      vi.stubEnv(name, other.origin)
    for (const name of 'OPENAI_API_KEY OPENAI_ORG_ID ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN GEMINI_API_KEY GOOGLE_API_KEY'.split(
      ' ',
    ))
      vi.stubEnv(name, 'from-the-environment')
    for (const name of ['OPENAI_CUSTOM_HEADERS', 'ANTHROPIC_CUSTOM_HEADERS'])
      vi.stubEnv(name, 'Authorization: from-the-environment')
    expect((await clientOf(server, api, { key: '' })(REQUEST)).failure).toBeUndefined()
    expect(other.calls).toEqual([])
    expect(JSON.stringify(server.calls)).not.toMatch(/from-the-environment|authorization|api-key/i)
  })

  test('a model that turns down a temperature is asked without one from then on', async () => {
    const body = { error: { message: "Unsupported value: 'temperature' does not support 0" } }
    const server = await standIn(({ raw }) =>
      raw.includes('temperature') ? { status: 400, body } : undefined,
    )
    const client = clientOf(server, api)
    expect(await client(REQUEST)).toMatchObject({ failure: undefined, temperature: undefined })
    await client(REQUEST)
    expect(server.calls).toHaveLength(3)
  })
})

test('each API gets the schema, the limit and the effort in its own words', async () => {
  const server = await standIn()
  for (const api of Object.keys(WIRES))
    await clientOf(server, api, { reasoning_effort: 'high', max_tokens: 900 })(REQUEST)
  const schema = objectSchema({ why: { type: 'string' } })
  expect(server.calls.map(({ body }) => body)).toEqual([
    {
      model: 'model-1',
      messages: [
        { role: 'system', content: 'Rules' },
        { role: 'user', content: 'Case' },
      ],
      response_format: {
        type: 'json_schema',
        json_schema: { name: 'reply', strict: true, schema: REQUEST.schema },
      },
      reasoning_effort: 'high',
      max_completion_tokens: 900,
      stream: true,
      stream_options: { include_usage: true },
    },
    {
      model: 'model-1',
      max_tokens: 900,
      system: 'Rules',
      messages: [{ role: 'user', content: 'Case' }],
      output_config: { format: { type: 'json_schema', schema }, effort: 'high' },
      thinking: { type: 'adaptive', display: 'summarized' },
      stream: true,
    },
    {
      model: 'gpt-5-pro',
      input: [
        { role: 'system', content: 'Rules' },
        { role: 'user', content: 'Case' },
      ],
      text: {
        format: { type: 'json_schema', name: 'reply', strict: true, schema: REQUEST.schema },
      },
      reasoning: { effort: 'high' },
      max_output_tokens: 900,
      store: false,
      stream: true,
    },
    {
      contents: [{ role: 'user', parts: [{ text: 'Case' }] }],
      systemInstruction: { role: 'user', parts: [{ text: 'Rules' }] },
      generationConfig: {
        maxOutputTokens: 900,
        responseMimeType: 'application/json',
        responseJsonSchema: schema,
        thinkingConfig: { thinkingLevel: 'HIGH', includeThoughts: true },
      },
    },
  ])
})

test('refusals that arrive as HTTP 200 are errors', async () => {
  const openai = await standIn(() => ({ content: null, refusal: 'I cannot.' }))
  expect(await clientOf(openai, 'openai')(REQUEST)).toMatchObject({
    raw: 'I cannot.',
    failure: { kind: 'refused' },
  })
  const gemini = await standIn(() => ({ body: { promptFeedback: { blockReason: 'SAFETY' } } }))
  expect((await clientOf(gemini, 'gemini')(REQUEST)).failure).toEqual({
    kind: 'refused',
    detail: 'SAFETY',
  })
})

test.each([
  [{}, 'HTTP 401'],
  ['<html><body>Sign in</body></html>', 'HTTP 401'],
  [{ detail: 'No such key' }, 'HTTP 401 No such key'],
  ['Unauthorized', 'HTTP 401 Unauthorized'],
])('of an error’s body %j, only its words are kept', async (body, detail) => {
  const server = await standIn(() => ({ status: 401, body }))
  expect((await clientOf(server, 'openai')(REQUEST)).failure.detail).toBe(detail)
})

test('an older server gets max_tokens', async () => {
  const body = { error: { message: 'Unknown field max_completion_tokens' } }
  const server = await standIn((call) => (call.body.max_tokens ? undefined : { status: 400, body }))
  expect((await clientOf(server, 'openai')(REQUEST)).failure).toBeUndefined()
})

test('an entry without an address, or with a key in it, is refused', () => {
  const entry = { api: 'OpenAI', model: 'm' }
  expect(() => endpointOf(entry, 'J01')).toThrow(/J01: base_url/)
  for (const base_url of [
    '127.0.0.1:8080',
    'file:///v1',
    'http://me:secret@127.0.0.1',
    'http://127.0.0.1/?key=secret',
  ])
    expect(() => endpointOf({ ...entry, base_url }, 'J01')).toThrow(/must begin with/)
})
