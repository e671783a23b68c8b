import { measureAt, MISSING, positionOf, type Rater, type Study } from '../study/study'

/** Why a person should look at a response, gravest first. */
const FLAGS = ['critical', 'pending', 'misquote', 'split'] as const
type Flag = (typeof FLAGS)[number]

export interface Flagged {
  item: number
  flags: Flag[]
}

export function flaggedItems(study: Study): Flagged[] {
  const { human, reviewers, judges, panel } = study
  const [gate, verdict] = [measureAt(study, 'critical'), measureAt(study, 'verdict')]
  if (gate < 0 || judges.length === 0) return []
  const everyone = [human, ...reviewers, ...judges]
  const differ = (raters: Rater[], measure: number, item: number) =>
    new Set(raters.map((rater) => positionOf(rater, measure, item)).filter((at) => at >= 0)).size >
    1

  const flagged = study.items.flatMap(({ misquotedBy }, item) => {
    const unreviewed = positionOf(human, gate, item) === MISSING
    const raised: Record<Flag, unknown> = {
      critical: differ(everyone, gate, item),
      pending: unreviewed && panel && positionOf(panel, gate, item) !== 0,
      misquote: misquotedBy?.length,
      split: differ(judges, verdict, item),
    }
    const flags = FLAGS.filter((flag) => raised[flag])
    return flags.length ? [{ item, flags }] : []
  })
  const gravity = ({ flags }: Flagged) => FLAGS.findIndex((flag) => flags.includes(flag))
  return flagged.sort((a, b) => gravity(a) - gravity(b))
}
