import { oncePerObject } from '#core/lib/collections'
import { packOf, type Editions } from './edition'
import type { Prompts } from './pack-parts.schema'
import type { RubricPack } from './pack.schema'

export type PackParts = Required<
  Pick<RubricPack, 'domain' | 'templates' | 'variables' | 'ranges'>
> & { prompts: Prompts }

/** The pack of a benchmark that names none. It lends its parts to a pack that lacks them. */
export interface Shipped {
  pack: RubricPack
  parts: PackParts
}

/** A pack with every part. It is never stored: a pack's bytes stay as its authors wrote them. */
export type WholePack = RubricPack & PackParts

export const wholePack = ({ shipped }: { shipped: Shipped }, pack: RubricPack): WholePack =>
  completerOf(shipped)(pack)

export const wholePackOf = (
  benchmark: Editions & { shipped: Shipped },
  of: { version: string },
): WholePack => wholePack(benchmark, packOf(benchmark, of))

const completerOf = oncePerObject(({ pack: lender, parts }: Shipped) =>
  oncePerObject((pack: RubricPack): WholePack => {
    const isSameDomain = (pack.domain ?? parts.domain) === parts.domain
    // Its templates and variables would mislead an author who writes of something else.
    const isAlike = isSameDomain && pack.case_prefix === lender.case_prefix && !pack.sections
    return {
      domain: parts.domain,
      ranges: isSameDomain ? parts.ranges : {},
      variables: isAlike ? parts.variables : {},
      templates: isAlike ? parts.templates : { header: parts.templates.header, families: {} },
      ...pack,
      prompts: { ...parts.prompts, ...pack.prompts },
    }
  }),
)
