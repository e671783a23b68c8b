export type JsonSchema = Record<string, unknown>

/** Closed, with every field required: the one form that all three providers enforce. */
export function objectSchema(properties: Record<string, JsonSchema>): JsonSchema {
  return {
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  }
}

export const TEXT_SCHEMA = { type: 'string', minLength: 1 }

/** At temperature 0 a weak model can repeat an item until its tokens run out. No real answer has this many. */
const MOST_ITEMS = 30

export function listSchema(items: JsonSchema): JsonSchema {
  return { type: 'array', items, minItems: 1, maxItems: MOST_ITEMS }
}

export function withoutKeywords(schema: JsonSchema, ...bounds: string[]): JsonSchema {
  const kept = (name: string, value: unknown) =>
    typeof value === 'number' && bounds.includes(name) ? undefined : value
  return JSON.parse(JSON.stringify(schema, kept)) as JsonSchema
}
