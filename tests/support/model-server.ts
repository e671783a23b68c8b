import { once } from 'node:events'
import { createServer } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import { text } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'

/** A valid value for one of Osmark's schemas: the last of each enum, and lists as short as allowed. */
export function sampleOf(schema, name = '') {
  if (schema.enum) return schema.enum.at(-1)
  if (schema.type === 'array') return schema.minItems ? [sampleOf(schema.items)] : []
  if (schema.type === 'integer') return 70
  if (schema.type === 'string') return name === 'quote' ? '' : 'Texto de prueba.'
  return Object.fromEntries(
    Object.entries(schema.properties).map(([key, part]) => [key, sampleOf(part, key)]),
  )
}

const halves = (text) => (typeof text === 'string' ? [text.slice(0, 9), text.slice(9)] : [text])

// Written from each maker's API reference, apart from the code that reads them.
const FORMATS = [
  {
    path: /\/chat\/completions$/,
    schemaOf: (body) => body.response_format?.json_schema?.schema,
    wrap: ({ content, finish = 'stop', refusal = null, model, read, usage }) => ({
      id: 'chatcmpl-1',
      object: 'chat.completion',
      model,
      choices: [
        { index: 0, finish_reason: finish, message: { role: 'assistant', content, refusal } },
      ],
      usage: usage ?? { prompt_tokens: read, completion_tokens: 200, total_tokens: read + 200 },
    }),
    events({ choices: [{ message, finish_reason }], usage, ...head }) {
      const chunk = (more) => ({ ...head, object: 'chat.completion.chunk', ...more })
      const delta = (delta, finish_reason = null) =>
        chunk({ choices: [{ index: 0, delta, finish_reason }] })
      return [
        // As Azure opens a stream.
        chunk({ model: '', choices: [], prompt_filter_results: [] }),
        delta({ role: 'assistant', reasoning_content: '{"a": 1}', refusal: message.refusal }),
        ...halves(message.content).map((content) => delta({ content })),
        delta({}, finish_reason),
        chunk({ choices: [], usage }),
        '[DONE]',
      ]
    },
  },
  {
    path: /\/responses$/,
    schemaOf: (body) => body.text?.format.schema,
    wrap: ({ content, finish, model, read }) => ({
      id: 'resp_1',
      object: 'response',
      model,
      status: finish ? 'incomplete' : 'completed',
      incomplete_details: finish ? { reason: finish } : null,
      output: [
        { type: 'reasoning', summary: [{ type: 'summary_text', text: '{"a": 1}' }] },
        { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: content }] },
      ],
      usage: { input_tokens: read, output_tokens: 200 },
    }),
    events: (response) => [
      {
        type: 'response.created',
        response: {
          ...response,
          status: 'in_progress',
          output: [],
          usage: null,
          incomplete_details: null,
        },
      },
      ...halves(response.output[1].content[0].text).map((delta) => ({
        type: 'response.output_text.delta',
        delta,
      })),
      { type: `response.${response.status}`, response },
    ],
  },
  {
    path: /\/v1\/messages$/,
    schemaOf: (body) => body.output_config?.format?.schema,
    wrap: ({ content, finish = 'end_turn', model, read }) => ({
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model,
      content: [
        { type: 'thinking', thinking: '{"a": 1}', signature: 's' },
        { type: 'text', text: content },
      ],
      stop_reason: finish,
      usage: { input_tokens: read, output_tokens: 200 },
    }),
    events: ({ content: [{ thinking }, { text }], stop_reason, usage, ...head }) => [
      {
        type: 'message_start',
        message: { ...head, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
      },
      { type: 'content_block_delta', index: 0, delta: { type: 'thinking_delta', thinking } },
      ...halves(text).map((text) => ({
        type: 'content_block_delta',
        index: 1,
        delta: { type: 'text_delta', text },
      })),
      {
        type: 'message_delta',
        delta: { stop_reason },
        usage: { output_tokens: usage.output_tokens },
      },
      { type: 'message_stop' },
    ],
  },
  {
    path: /:(generateContent|streamGenerateContent\?alt=sse)$/,
    schemaOf: (body) => body.generationConfig.responseJsonSchema,
    wrap: ({ content, finish = 'STOP', model, read }) => ({
      candidates: [
        {
          content: {
            role: 'model',
            parts: [
              { text: '{"a": 1}', thought: true },
              ...halves(content).map((text) => ({ text })),
            ],
          },
          finishReason: finish,
        },
      ],
      modelVersion: model,
      usageMetadata: { promptTokenCount: read, candidatesTokenCount: 150, thoughtsTokenCount: 50 },
    }),
    events: ({ candidates: [{ content, finishReason }], ...rest }) =>
      content.parts.map((part, at, { length }) => ({
        ...rest,
        candidates: [
          {
            content: { parts: [part] },
            finishReason: at === length - 1 ? finishReason : undefined,
          },
        ],
      })),
  },
]

async function stream(response, events, { pause, breaksAfter }) {
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  for (const event of events.slice(0, breaksAfter)) {
    const data = typeof event === 'string' ? event : JSON.stringify(event)
    response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${data}\n\n`)
    if (pause) await setTimeout(pause)
  }
  if (breaksAfter) response.write('data: {"ha', () => response.destroy())
  else response.end()
}

/**
 * A stand-in for every provider, on loopback. `answer(call)` may give `{ content, finish, refusal,
 * model, read }`, or `{ status, headers, body }`, or nothing for `call.good`, a valid reply. It streams
 * when asked to, unless the answer is `whole`: with a `pause` after each event, and up to `breaksAfter`.
 * With `tls`, it serves HTTPS.
 */
export async function startModelServer(answer = () => undefined, tls) {
  const calls = []
  async function serve(request, response) {
    const raw = await text(request)
    const body = JSON.parse(raw)
    const format = FORMATS.find(({ path }) => path.test(request.url))
    if (!format) return response.writeHead(404).end()
    const schema = format.schemaOf(body)
    const call = {
      path: request.url,
      headers: request.headers,
      raw,
      body,
      schema,
      good: schema && sampleOf(schema),
    }
    call.number = calls.push(call)
    const reply = (await stand.answer(call)) ?? {}
    const { content = call.good, model = body.model ?? 'model-1' } = reply
    // A round count, but never so few that the prompt seems to have been cut.
    const read = reply.read ?? Math.max(4000, Math.ceil(raw.length / 5))
    const written =
      typeof content === 'string' || content === null || Array.isArray(content)
        ? content
        : JSON.stringify(content)
    const payload =
      reply.body ?? (reply.status ? {} : format.wrap({ ...reply, content: written, model, read }))
    const isAsked = body.stream || request.url.endsWith('alt=sse')
    if (isAsked && !reply.whole && !reply.body && !reply.status)
      return stream(response, reply.events ?? format.events(payload), reply)
    response.writeHead(reply.status ?? 200, {
      'content-type': 'application/json',
      ...reply.headers,
    })
    response.end(typeof payload === 'string' ? payload : JSON.stringify(payload))
  }
  const server = tls ? createSecureServer(tls, serve) : createServer(serve)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`
  const stand = {
    calls,
    answer,
    origin,
    endpoint: { api: 'openai', base_url: `${origin}/v1`, model: 'model-1' },
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
  return stand
}

/** For an answer that must not come. */
export const never = () => new Promise(() => {})
