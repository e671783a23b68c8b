import {
  EFFORTS,
  type Api,
  type Effort,
  type Endpoint,
  type PresetName,
} from '#core/model/endpoint.schema'

/** What Osmark knows of one provider, so that nobody has to type a parameter. */
interface Preset {
  api: Api
  /** Empty where each customer has their own. */
  address: string
  /** Absent for one that hosts other makers' models. */
  maker?: string
  /** The addresses that are surely this provider's. */
  pattern?: RegExp
  /** Only levels that the model tells apart. Any other would be filed under a name that it never ran at. */
  efforts?(model: string): Effort[]
}

const THREE: Effort[] = ['low', 'medium', 'high']

export const PRESETS: Record<PresetName, Preset> = {
  openai: {
    api: 'openai',
    address: 'https://api.openai.com/v1',
    maker: 'OpenAI',
    pattern: /^https:\/\/api\.openai\.com(\/|$)/,
  },
  azure: {
    api: 'openai',
    address: '',
    pattern:
      /^https:\/\/[^/]+\.(openai|cognitiveservices|services\.ai)\.azure\.com(\/|$)|\/openai\/deployments\//,
  },
  anthropic: {
    api: 'anthropic',
    address: 'https://api.anthropic.com',
    maker: 'Anthropic',
    efforts(model) {
      if (thinksByBudget(model)) return ['none', ...THREE]
      return /-4-6/.test(model) ? ['none', ...THREE, 'max'] : ['none', ...THREE, 'xhigh', 'max']
    },
  },
  gemini: {
    api: 'gemini',
    address: 'https://generativelanguage.googleapis.com',
    maker: 'Google',
    efforts(model) {
      if (thinksByBudget(model))
        return /-pro/.test(model) ? ['minimal', ...THREE] : ['none', 'minimal', ...THREE]
      if (/gemini-3-pro/.test(model)) return ['low', 'high']
      return /-pro|gemini-3\.[7-9]-flash(?!-lite)/.test(model) ? THREE : ['minimal', ...THREE]
    },
  },
  deepseek: {
    api: 'openai',
    address: 'https://api.deepseek.com',
    maker: 'DeepSeek',
    pattern: /^https:\/\/api\.deepseek\.com(\/|$)/,
    efforts: () => ['none', 'low', 'high', 'max'],
  },
  mistral: {
    api: 'openai',
    address: 'https://api.mistral.ai/v1',
    maker: 'Mistral',
    pattern: /^https:\/\/api\.mistral\.ai(\/|$)/,
    efforts: () => ['none', 'high'],
  },
  xai: {
    api: 'openai',
    address: 'https://api.x.ai/v1',
    maker: 'xAI',
    pattern: /^https:\/\/api\.x\.ai(\/|$)/,
    efforts: () => ['none', ...THREE, 'xhigh'],
  },
  ollama: {
    api: 'openai',
    address: 'http://127.0.0.1:11434/v1',
    pattern: /^https?:\/\/[^/]+:11434(\/|$)/,
    efforts: () => ['none', ...THREE],
  },
  other: { api: 'openai', address: '' },
}

type Described = Pick<Endpoint, 'api' | 'base_url' | 'preset'>

/** A known address says more than the entry's word, and an entry need not name one. */
export function presetOf({ api, base_url, preset }: Described): PresetName {
  if (api !== 'openai') return api
  const names = Object.keys(PRESETS) as PresetName[]
  const known = names.find((name) => PRESETS[name].pattern?.test(base_url))
  return known ?? (preset && PRESETS[preset].api === api ? preset : 'other')
}

export function effortsOf(endpoint: Described & Pick<Endpoint, 'model'>): Effort[] {
  return PRESETS[presetOf(endpoint)].efforts?.(endpoint.model) ?? [...EFFORTS]
}

/** Claude up to 4.5 and Gemini 2.5 know no levels, only a number of tokens to think in. */
export function thinksByBudget(model: string): boolean {
  return /claude-3|claude-[a-z]+-4(-[0-5](?!\d)|-\d{8}|$)|gemini-2\.5/.test(model)
}

/** Within what every such model takes: Claude from 1,024, and Gemini 2.5 from 512 to 24,576. */
export const THINKING_BUDGETS: Partial<Record<Effort, number>> = {
  none: 0,
  minimal: 512,
  low: 2048,
  medium: 8192,
  high: 24_576,
}
