import type { TriggeredFail } from './scoring.schema'

/** An auto-fail rule, as a scoring names it. */
export type Cited = Pick<TriggeredFail, 'type' | 'reference'>

export function failId({ type, reference }: Cited): string {
  return `${type}:${reference}`
}

/** The rule that a `failId` names. */
export function citedAs(id: string): Cited {
  const type = id.startsWith('generic:') ? 'generic' : 'case_specific'
  return { type, reference: id.slice(type.length + 1) }
}
