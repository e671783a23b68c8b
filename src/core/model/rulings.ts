import { oncePerObject } from '#core/lib/collections'
import { fingerprint } from '#core/lib/text/fingerprint'
import { bareScores } from './long-text'
import type { ScoringContent } from './scoring.schema'

export const ARBITER_SUFFIX = '-arbiter'

export type RaterRole = 'reviewer' | 'arbiter' | 'judge'

interface Scored {
  scorings: ScoringContent[]
}

export function roleOf({ byJudge, form }: ScoringContent): RaterRole {
  return byJudge ? 'judge' : form.reviewer_id.endsWith(ARBITER_SUFFIX) ? 'arbiter' : 'reviewer'
}

const isRuling = (scoring: ScoringContent) => roleOf(scoring) === 'arbiter'

/** A response's scorings, with both where one person scored it on two laptops. */
export function everyScoring({ scorings }: Scored): ScoringContent[] {
  if (!scorings.some(({ rivals }) => rivals)) return scorings
  return scorings.flatMap((scoring) => [scoring, ...(scoring.rivals ?? [])])
}

export function humanScorings(response: Scored): ScoringContent[] {
  return everyScoring(response).filter(({ byJudge }) => !byJudge)
}

/** Not `fold`, which may learn more: stored fingerprints rest on exactly this. */
const plain = (text: string) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ').trim()

/**
 * Names what a scoring decides, and not its words or its time, which a packet changes. Rulings
 * store these, so it must not change. A ruling's covers those it names, so none can replace itself.
 */
export const substanceOf = oncePerObject(({ form, usedGold, details }: ScoringContent): string => {
  const fails = form.automatic_fails_triggered.map((fail) => [plain(fail.reference), fail.severity])
  const scores = bareScores(form.criterion_scores)
  const decided = [plain(form.reviewer_id), scores, form.correctness, fails.sort()]
  return fingerprint([...decided, usedGold, details?.ruledOn])
})

/** The rulings that no later one has replaced. Two were each made without the other. */
export function standingRulings(response: Scored): ScoringContent[] {
  const rulings = everyScoring(response).filter(isRuling)
  if (rulings.length < 2) return rulings
  const weighed = new Set(rulings.flatMap(({ details }) => details?.ruledOn ?? []))
  return rulings.filter((ruling) => !weighed.has(substanceOf(ruling)))
}

/** Whether there are rulings, and none of their arbiters had this review before them. */
export function isLate(review: ScoringContent, standing: ScoringContent[]): boolean {
  // A ruling from a folder does not say what it weighed, so the times decide.
  const weighed = (ruling: ScoringContent) =>
    ruling.details?.ruledOn?.includes(substanceOf(review)) ?? lastTime(review) <= lastTime(ruling)
  return standing.length > 0 && !standing.some(weighed)
}

export function lastTime({ form, details }: ScoringContent): number {
  return Date.parse(details?.amendedAt ?? form.scoring_timestamp_utc)
}

/** A person's scoring, with those of `others` that decide something else as its rivals. */
export function withRivals<Scoring extends ScoringContent>(
  scoring: Scoring,
  others: ScoringContent[],
): Scoring {
  const all = everyScoring({ scorings: [scoring, ...others] })
  const distinct = all.filter(
    (one, at) => all.findIndex((other) => substanceOf(other) === substanceOf(one)) === at,
  )
  const rivals = distinct.slice(1).map(({ form, byJudge, usedGold, details, unknown }) => {
    return { form, byJudge, usedGold, details, unknown }
  })
  return { ...scoring, rivals: rivals.length ? rivals : undefined }
}

/** One file holds one scoring of each rater, so of two rivals the one that counts goes in front. */
export function inFront(scoring: ScoringContent, counted?: ScoringContent): ScoringContent {
  return counted && scoring.rivals?.includes(counted) ? withRivals(counted, [scoring]) : scoring
}
