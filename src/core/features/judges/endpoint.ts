import { describePath, faultsOf } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { Endpoint, type Api } from '#core/model/endpoint.schema'
import { judgePhrases as phrases } from './judges.phrases'

/** What the form proposes. A call goes only to an address that its entry spells out. */
export const USUAL_ADDRESSES: Record<Api, string> = {
  openai: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com',
  gemini: 'https://generativelanguage.googleapis.com',
}

/** Reasoning counts against it, so it is far above the length of any reply. */
const DEFAULT_MAX_TOKENS = 16_000

export function endpointFieldsOf(entry: object): Partial<Endpoint> {
  // YAML reads a field left blank as null.
  const isGiven = ([name, value]: [string, unknown]) =>
    Object.hasOwn(Endpoint.properties, name) && (value !== null || name === 'temperature')
  const fields = Object.fromEntries(Object.entries(entry).filter(isGiven))
  // People write "OpenAI".
  return typeof fields.api === 'string'
    ? { ...fields, api: fields.api.toLowerCase() as Api }
    : fields
}

/** The endpoint in a registry's entry. `where` names that entry in a refusal. */
export function endpointOf(entry: object, where: string): Endpoint {
  const fields = endpointFieldsOf(entry)
  const [fault] = faultsOf(Endpoint, fields)
  if (fault) {
    const params = { where, field: describePath(fault.path), reason: fault.message }
    throw new Refusal(phrases.badEndpoint, params)
  }
  const endpoint = fields as Endpoint
  const url = URL.canParse(endpoint.base_url) ? new URL(endpoint.base_url) : undefined
  // A password or a query may be a key, and a registry is exported.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search)
    throw new Refusal(phrases.badAddress, { where })
  const path = url.pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '')
  return { ...endpoint, base_url: url.origin + path }
}

export function originOf({ base_url }: Pick<Endpoint, 'base_url'>): string {
  return new URL(base_url).origin
}

export function temperatureOf({ temperature, reasoning_effort }: Endpoint): number | undefined {
  if (temperature !== undefined) return temperature ?? undefined
  return reasoning_effort ? undefined : 0
}

export function maxTokensOf(endpoint: Endpoint): number {
  return endpoint.max_tokens ?? DEFAULT_MAX_TOKENS
}

/** Undefined unless both prices are known: an unknown cost is not a cost of nothing. */
export function costOf(endpoint: Endpoint, input: number, output: number): number | undefined {
  const { input_price, output_price } = endpoint
  if (input_price === undefined || output_price === undefined) return undefined
  return (input * input_price + output * output_price) / 1e6
}

/** Gateways and Gemini put a prefix such as `openai/` or `models/` before a model's name. */
export function isSameModel(served: string, pinned: string): boolean {
  const bare = (name: string) => name.replace(/^.*\//, '').toLowerCase()
  return bare(served) === bare(pinned)
}
