import { request as plainRequest, type IncomingMessage } from 'node:http'
import { request as secureRequest } from 'node:https'
import { checkServerIdentity, type PeerCertificate } from 'node:tls'
import { urlToHttpOptions } from 'node:url'
import { HttpsProxyAgent } from 'https-proxy-agent'
import { isRecord } from '#core/lib/collections'
import { tryJson } from '#core/lib/formats/structured'
import type { Failure } from '#core/model/run.schema'
import type { Route } from './network'

/** Far beyond any reply, and short of filling the memory. A stream wraps every word in an envelope. */
const MOST_BYTES = { whole: 8 * 2 ** 20, stream: 96 * 2 ** 20 }
/** A stream that keeps coming may last this many times the longest wait. */
const LONGEST_STREAM = 12
const KEEP_ALIVE_MILLISECONDS = 30_000

/**
 * The only way from an SDK to the network, for one request. The SDKs add headers from environment
 * variables, and Node's `fetch` follows redirects and gives up after five minutes. This sends our own
 * headers to our own origin, and does none of that.
 */
export class Wire {
  /** Set when no usable answer came, or its stream broke. The SDKs' own errors leave out headers and causes. */
  failure?: Failure
  waitMilliseconds?: number
  isStream = false
  body = ''
  /** How the proxy answered the request for a tunnel. */
  private tunnel?: number

  constructor(
    private readonly origin: string,
    private readonly headers: Record<string, string>,
    private readonly timeoutMilliseconds: number,
    private readonly route: Route,
  ) {}

  readonly fetch = async (input: string | URL | Request, init?: RequestInit): Promise<Response> => {
    const url = new URL(input instanceof Request ? input.url : input)
    if (url.origin !== this.origin) throw new Error(`${url.origin} is not ${this.origin}`)
    const { signal, ...watch } = watchdog(this.timeoutMilliseconds)
    const chunks: Buffer[] = []
    let response: IncomingMessage | undefined
    try {
      response = await this.post(url, String(init?.body), signal)
      this.isStream =
        response.statusCode === 200 && /event-stream/.test(response.headers['content-type'] ?? '')
      let size = 0
      for await (const chunk of response as AsyncIterable<Buffer>) {
        if ((size += chunk.length) > MOST_BYTES[this.isStream ? 'stream' : 'whole'])
          throw new RangeError('EMSGSIZE')
        if (this.isStream) watch.heard()
        chunks.push(chunk)
      }
    } catch (error) {
      this.failure = signal.aborted ? { kind: 'timeout' } : this.failureToConnect(error, response)
    }
    watch.end()
    this.body = Buffer.concat(chunks).toString()
    if (response && !this.isStream) {
      this.failure = this.refusalByProxy() ?? failureOf(response, this.body) ?? this.failure
      this.waitMilliseconds = waitOf(response, this.body)
    }
    if (this.failure && !this.isStream) throw new Error(this.failure.kind)
    // A stream may break after the answer's last word, so its whole events are still read.
    const text = this.failure
      ? this.body.slice(0, this.body.replaceAll('\n\r\n', '\n\n\n').lastIndexOf('\n\n') + 2)
      : this.body
    const type = this.isStream ? 'text/event-stream' : 'application/json'
    return new Response(text, { headers: { 'content-type': type } })
  }

  /** The events of the SDK's stream, or the one reply of a server that does not stream. */
  partsOf<Part>(sent: unknown): AsyncIterable<Part> | Part[] {
    return this.isStream ? (sent as AsyncIterable<Part>) : [JSON.parse(this.body) as Part]
  }

  /** Why a reply that began has no end. A server explains that in its last event. */
  brokenOff(detail?: string): Failure {
    const last = this.body.slice(this.body.lastIndexOf('data:') + 'data:'.length).trim()
    return (
      this.failure ?? {
        kind: 'dropped',
        detail: detail ?? (last.startsWith('{') ? explanationIn(last) : ''),
      }
    )
  }

  private post(url: URL, body: string, signal: AbortSignal) {
    const request = url.protocol === 'https:' ? secureRequest : plainRequest
    const headers = {
      ...this.headers,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      'content-length': Buffer.byteLength(body),
      'user-agent': 'Osmark',
    }
    const { proxy, secureContext } = this.route
    return new Promise<IncomingMessage>((resolve, reject) => {
      // The global agent may take a proxy from the environment, even for plain HTTP.
      const agent = proxy ? new HttpsProxyAgent(proxy, { signal, secureContext }) : false
      const options = { method: 'POST', headers, signal, agent, secureContext }
      // In a tunnel, Node would check a numeric address's certificate against the proxy's name.
      const isOwn = (_: string, shown: PeerCertificate) =>
        checkServerIdentity(urlToHttpOptions(url).hostname ?? '', shown)
      request(url, { ...options, checkServerIdentity: isOwn }, resolve)
        .on('proxyConnect', ({ statusCode }: { statusCode: number }) => (this.tunnel = statusCode))
        // A firewall forgets a connection that is silent while a model thinks.
        .on('socket', (socket) => socket.setKeepAlive(true, KEEP_ALIVE_MILLISECONDS))
        .on('error', reject)
        .end(body)
    })
  }

  private refusalByProxy(): Failure | undefined {
    const { route, tunnel = 0 } = this
    if (!route.proxy || tunnel === 200) return undefined
    return { kind: tunnel >= 500 ? 'unreachable' : 'proxy', detail: `proxy: HTTP ${tunnel}` }
  }

  private failureToConnect(error: unknown, response?: IncomingMessage): Failure {
    const { code, message } = error as NodeJS.ErrnoException
    const detail = code ?? message
    if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(detail)) return { kind: 'certificate', detail }
    if (this.route.proxy && this.tunnel !== 200) return { kind: 'proxy', detail }
    return { kind: response ? 'dropped' : 'unreachable', detail }
  }
}

/** Fires after a silence of `milliseconds`, so that an answer which is still arriving is not thrown away. */
function watchdog(milliseconds: number) {
  const control = new AbortController()
  const silence = setTimeout(() => control.abort(), milliseconds)
  const whole = setTimeout(() => control.abort(), milliseconds * LONGEST_STREAM)
  return {
    signal: control.signal,
    heard: () => silence.refresh(),
    end: () => [silence, whole].forEach(clearTimeout),
  }
}

function failureOf({ statusCode: status = 0 }: IncomingMessage, body: string): Failure | undefined {
  if (status < 300) return undefined
  const detail = `HTTP ${status} ${explanationIn(body)}`.trim()
  if (status < 400) return { kind: 'redirected', detail }
  // Gemini and xAI answer a wrong key with 400.
  if ([401, 402, 403].includes(status) || /API_KEY_INVALID|Incorrect API key/.test(body))
    return { kind: 'unauthorized', detail }
  if (status === 404 || status === 405) return { kind: 'notFound', detail }
  if (status === 429) return { kind: 'rateLimited', detail }
  return { kind: status >= 500 || status === 408 ? 'serverError' : 'rejected', detail }
}

/** All three APIs explain an error under `error.message`. Other JSON, or a web page, tells a person nothing. */
export function explanationIn(body: string): string {
  const [value] = [tryJson(body)].flat()
  if (value === undefined) return /^\s*[<{[]/.test(body) ? '' : body
  const { error, message, detail } = isRecord(value) ? value : {}
  const said = [isRecord(error) ? error.message : error, message, detail]
  return said.find((part) => typeof part === 'string') ?? ''
}

/** `Retry-After` is seconds or a date. OpenAI and Anthropic may also give milliseconds, and Gemini uses the body. */
function waitOf({ headers, statusCode }: IncomingMessage, body: string) {
  if (statusCode === 200) return undefined
  const after = headers['retry-after'] ?? ''
  const waits = [
    Number(headers['retry-after-ms']),
    Number(after) * 1000,
    /[a-z]/i.test(after) ? Date.parse(after) - Date.now() : 0,
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ]
  return waits.find((wait) => wait > 0)
}
