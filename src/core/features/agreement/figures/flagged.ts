import { groupBy } from '#core/lib/collections'
import { membersOf } from '../study/panel'
import { columnOf, measureAt, MISSING, positionOf, type Study } from '../study/study'

/** Why a person should look at a response, gravest first. */
const FLAGS = ['critical', 'pending', 'misquote', 'split'] as const
type Flag = (typeof FLAGS)[number]

export interface Flagged {
  item: number
  flags: Flag[]
}

export function flaggedItems(study: Study): Flagged[] {
  const { human, reviewers, panel } = study
  const judges = panel ? membersOf(study.judges) : study.judges
  const [gate, verdict] = [measureAt(study, 'critical'), measureAt(study, 'verdict')]
  if (gate < 0 || judges.length === 0) return []
  const gates = [human, ...reviewers, ...judges].map((rater) => columnOf(study, rater, gate))
  const verdicts = judges.map((judge) => columnOf(study, judge, verdict))

  const flagged: Flagged[] = []
  study.items.forEach(({ misquoted }, item) => {
    const unreviewed = positionOf(human, gate, item) === MISSING
    const flags: Flag[] = []
    if (differOn(gates, item)) flags.push('critical')
    if (unreviewed && panel && positionOf(panel, gate, item) !== 0) flags.push('pending')
    if (misquoted) flags.push('misquote')
    if (differOn(verdicts, item)) flags.push('split')
    if (flags.length) flagged.push({ item, flags })
  })
  const byGravest = groupBy(flagged, ({ flags }) => flags[0])
  return FLAGS.flatMap((flag) => byGravest.get(flag) ?? [])
}

function differOn(columns: Int16Array[], item: number): boolean {
  let seen = MISSING
  for (const column of columns) {
    const position = column[item] ?? MISSING
    if (position === MISSING) continue
    if (seen !== MISSING && position !== seen) return true
    seen = position
  }
  return false
}
