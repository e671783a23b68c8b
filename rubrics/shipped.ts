import type { RubricPack } from '#core/model/pack.schema'
import type { PackParts, Shipped } from '#core/model/whole-pack'
import pack from './ro-v1/pack.json'
import ranges from './ro-v1/plausible-ranges.json'
import prompts from './ro-v1/prompts.json'
import templates from './ro-v1/templates.json'
import variables from './ro-v1/variables.json'

/** The pack that comes with Osmark. A test checks it against the schema. */
export const SHIPPED: Shipped = {
  pack: pack as RubricPack,
  parts: { domain: 'ro', prompts, templates, variables, ranges } as PackParts,
}
