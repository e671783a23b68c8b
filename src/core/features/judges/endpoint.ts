import { describePath, faultsOf } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { Endpoint, PRESET_NAMES } from '#core/model/endpoint.schema'
import { judgePhrases as phrases } from './judges.phrases'
import { effortsOf, presetOf, PRESETS } from './presets'

export function endpointFieldsOf(entry: object): Partial<Endpoint> {
  // YAML reads a field left blank as null.
  const isGiven = ([name, value]: [string, unknown]) =>
    Object.hasOwn(Endpoint.properties, name) && (value !== null || name === 'temperature')
  const fields = Object.fromEntries(Object.entries(entry).filter(isGiven))
  // People write "OpenAI".
  for (const name of ['api', 'preset'])
    if (typeof fields[name] === 'string') fields[name] = fields[name].toLowerCase()
  const preset = PRESET_NAMES.find((name) => name === fields.preset)
  if (!preset) return fields
  const { api, address } = PRESETS[preset]
  return { api, ...(address && { base_url: address }), ...fields }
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
  const isAzure = presetOf(endpoint) === 'azure'
  if (isAzure) url?.searchParams.delete('api-version')
  // A password or a query may be a key, and a registry is exported.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search)
    throw new Refusal(phrases.badAddress, { where })
  const { model, reasoning_effort: level } = endpoint
  const levels = effortsOf(endpoint)
  if (level && !levels.includes(level))
    throw new Refusal(phrases.noSuchEffort, { where, model, level, levels: levels.join(', ') })
  const path = url.pathname.replace(/\/+$/, '').replace(/\/(chat\/completions|responses)$/, '')
  if (!isAzure) return { ...endpoint, base_url: url.origin + path }
  // Its portal shows several addresses for one resource, and `v1` serves every deployment.
  return {
    ...endpoint,
    preset: 'azure',
    base_url: `${url.origin}${path.replace(/\/openai(\/.*)?$/, '')}/openai/v1`,
  }
}

export function originOf({ base_url }: Pick<Endpoint, 'base_url'>): string {
  return new URL(base_url).origin
}

export function temperatureOf({ temperature, reasoning_effort }: Endpoint): number | undefined {
  if (temperature !== undefined) return temperature ?? undefined
  return reasoning_effort && reasoning_effort !== 'none' ? undefined : 0
}

/** The committee's classic track is temperature 0 with no reasoning asked for. The other leaves sampling to the maker. */
export function trackOf(effort?: string, temperature?: number): 'classic' | 'reasoning' {
  return (effort ? effort === 'none' : temperature === 0) ? 'classic' : 'reasoning'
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
