import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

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

// Written from each maker's API reference, apart from the code that reads them.
const FORMATS = [
  {
    path: /\/chat\/completions$/,
    schemaOf: (body) => body.response_format.json_schema.schema,
    wrap: ({ content, finish = 'stop', refusal = null, model }) => ({
      id: 'chatcmpl-1',
      object: 'chat.completion',
      model,
      choices: [
        { index: 0, finish_reason: finish, message: { role: 'assistant', content, refusal } },
      ],
      usage: { prompt_tokens: 1000, completion_tokens: 200, total_tokens: 1200 },
    }),
  },
  {
    path: /\/v1\/messages$/,
    schemaOf: (body) => body.output_config.format.schema,
    wrap: ({ content, finish = 'end_turn', model }) => ({
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model,
      content: [
        { type: 'thinking', thinking: '{"a": 1}', signature: 's' },
        { type: 'text', text: content },
      ],
      stop_reason: finish,
      usage: { input_tokens: 1000, output_tokens: 200 },
    }),
  },
  {
    path: /:generateContent$/,
    schemaOf: (body) => body.generationConfig.responseJsonSchema,
    wrap: ({ content, finish = 'STOP', model }) => ({
      candidates: [
        {
          content: {
            role: 'model',
            parts: [{ text: '{"a": 1}', thought: true }, { text: content }],
          },
          finishReason: finish,
        },
      ],
      modelVersion: model,
      usageMetadata: { promptTokenCount: 1000, candidatesTokenCount: 150, thoughtsTokenCount: 50 },
    }),
  },
]

/**
 * A stand-in for all three providers, on loopback. `answer(call)` may give `{ content, finish,
 * refusal, model }`, or `{ status, headers, body }`, or nothing for `call.good`, a valid reply.
 */
export async function startModelServer(answer = () => undefined) {
  const calls = []
  const server = createServer(async (request, response) => {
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
      good: sampleOf(schema),
    }
    call.number = calls.push(call)
    const reply = (await stand.answer(call)) ?? {}
    const { content = call.good, model = body.model ?? 'model-1' } = reply
    const written =
      typeof content === 'string' || content === null ? content : JSON.stringify(content)
    const payload =
      reply.body ?? (reply.status ? {} : format.wrap({ ...reply, content: written, model }))
    response.writeHead(reply.status ?? 200, {
      'content-type': 'application/json',
      ...reply.headers,
    })
    response.end(typeof payload === 'string' ? payload : JSON.stringify(payload))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${server.address().port}`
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
