import { request as plainRequest, type IncomingMessage } from 'node:http'
import { request as secureRequest } from 'node:https'
import { isRecord } from '#core/lib/collections'
import { tryJson } from '#core/lib/formats/structured'
import type { Failure } from '#core/model/run.schema'

/** Far beyond any reply, and short of filling the memory. */
const MOST_BYTES = 8 * 2 ** 20

/**
 * The only way from an SDK to the network, for one request. The SDKs add headers from environment
 * variables, and Node's `fetch` follows redirects, may take a proxy from the environment and gives
 * up after five minutes. This sends our own headers to our own origin, and does none of that.
 */
export class Wire {
  /** Set when no usable answer came. The SDKs' own errors leave out headers and causes. */
  failure?: Failure
  waitMilliseconds?: number
  body = ''

  constructor(
    private readonly origin: string,
    private readonly headers: Record<string, string>,
    private readonly timeoutMilliseconds: number,
  ) {}

  readonly fetch = async (input: string | URL | Request, init?: RequestInit): Promise<Response> => {
    const url = new URL(input instanceof Request ? input.url : input)
    if (url.origin !== this.origin) throw new Error(`${url.origin} is not ${this.origin}`)
    const signal = AbortSignal.timeout(this.timeoutMilliseconds)
    try {
      const response = await this.post(url, String(init?.body), signal)
      this.body = await textOf(response)
      this.failure = failureOf(response, this.body)
      this.waitMilliseconds = waitOf(response)
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      this.failure = signal.aborted
        ? { kind: 'timeout' }
        : { kind: 'unreachable', detail: code ?? message }
    }
    if (this.failure) throw new Error(this.failure.kind)
    return new Response(this.body, { headers: { 'content-type': 'application/json' } })
  }

  private post(url: URL, body: string, signal: AbortSignal) {
    const request = url.protocol === 'https:' ? secureRequest : plainRequest
    const headers = {
      ...this.headers,
      accept: 'application/json',
      'content-type': 'application/json',
      'content-length': Buffer.byteLength(body),
      'user-agent': 'Osmark',
    }
    return new Promise<IncomingMessage>((resolve, reject) => {
      // The global agent is the one that takes a proxy from the environment.
      request(url, { method: 'POST', headers, signal, agent: false }, resolve)
        .on('error', reject)
        .end(body)
    })
  }
}

async function textOf(response: IncomingMessage) {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of response as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MOST_BYTES) throw new RangeError('EMSGSIZE')
    chunks.push(chunk)
  }
  return Buffer.concat(chunks).toString()
}

function failureOf({ statusCode: status = 0 }: IncomingMessage, body: string): Failure | undefined {
  if (status < 300) return undefined
  const detail = `HTTP ${status} ${explanationIn(body)}`.trim()
  if (status < 400) return { kind: 'redirected', detail }
  if ([401, 402, 403].includes(status)) return { kind: 'unauthorized', detail }
  if (status === 404 || status === 405) return { kind: 'notFound', detail }
  if (status === 429) return { kind: 'rateLimited', detail }
  return { kind: status >= 500 || status === 408 ? 'serverError' : 'rejected', detail }
}

/** All three APIs explain an error under `error.message`. Other JSON, or a web page, tells a person nothing. */
export function explanationIn(body: string): string {
  const value = tryJson(body)
  if (value === undefined) return /^\s*[<{]/.test(body) ? '' : body
  const { error, message, detail } = isRecord(value) ? value : {}
  const said = [isRecord(error) ? error.message : error, message, detail]
  return said.find((part) => typeof part === 'string') ?? ''
}

/** `Retry-After` is seconds or a date. OpenAI and Anthropic may also give milliseconds. */
function waitOf({ headers }: IncomingMessage) {
  const after = headers['retry-after'] ?? ''
  const waits = [
    Number(headers['retry-after-ms']),
    Number(after) * 1000,
    /[a-z]/i.test(after) ? Date.parse(after) - Date.now() : 0,
  ]
  return waits.find((wait) => wait > 0)
}
