import { fingerprint } from '#core/lib/text/fingerprint'
import type { Criterion, RubricPack } from './pack.schema'

export function scaleOf(criterion: Criterion): number[] {
  return criterion.levels.map((level) => level.score)
}

/** The weighted sum of scores given in the order of the pack's criteria. */
export function totalOf(pack: RubricPack, scores: readonly number[]): number {
  return rounded(pack.criteria.reduce((sum, { weight }, at) => sum + weight * (scores[at] ?? 0), 0))
}

/** Fractional weights must not leave a total a rounding error short of its threshold. */
const rounded = (total: number) => Math.round(total * 1e9) / 1e9

export function maxTotal(pack: RubricPack): number {
  let sum = 0
  for (const { weight, levels } of pack.criteria) {
    let most = -Infinity
    for (const { score } of levels) most = Math.max(most, score)
    sum += weight * most
  }
  return rounded(sum)
}

/** The family that a case id spells out, if it is a well-formed id of this pack. */
export function familyOf(pack: RubricPack, caseId: string): string | undefined {
  const [, prefix, family] = /^([A-Z0-9]+)-([A-Z0-9]+)-\d{3}$/.exec(caseId) ?? []
  return prefix === pack.case_prefix
    ? pack.families.find(({ key }) => key === family)?.key
    : undefined
}

export function caseIdOf(pack: RubricPack, family: string, number: number): string {
  return `${pack.case_prefix}-${family}-${String(number).padStart(3, '0')}`
}

/** Names what decides a score. A new family or a new word to highlight does not. */
export function rubricFingerprint(pack: RubricPack): string {
  const { id, version, name, case_prefix, families, hazards, max_case_fails, ...rest } = pack
  const { domain, sections, prompts, templates, variables, ranges, ...scored } = rest
  return fingerprint(scored)
}
