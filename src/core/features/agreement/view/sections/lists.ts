import { countWhere } from '#core/lib/collections'
import { disagreementsOf } from '../../figures/disagreements'
import { disagreementPhrases, reviewPhrases } from '../../outcomes.phrases'
import { measureAt, measuresAt, MISSING, positionOf, type Rater } from '../../study/study'
import { words } from '../../words.phrases'
import type { Block, Cell } from '../document'
import { tableBuilder } from '../tables'
import type { View } from '../view'

export function reviewSection(view: View): Block[] {
  const { t, study, report } = view
  if (study.source === 'table' || study.judges.length === 0) return []
  const table = tableBuilder(view).table(
    [t(words.response), t(reviewPhrases.why)],
    report.flagged,
    ({ item, flags }) => [
      view.itemCell(item),
      flags.map((flag) => t(reviewPhrases[flag])).join('. '),
    ],
  )
  const lead: Block = {
    kind: 'text',
    text: t(reviewPhrases.lead, { count: report.flagged.length }),
  }
  return table.rows.length ? [lead, table] : [lead]
}

export function disagreementsSection(view: View): Block[] {
  return view.detailed.flatMap((rater, at) => disagreementBlocks(view, rater, at > 0))
}

function disagreementBlocks(view: View, rater: Rater, folded: boolean): Block[] {
  const { t, study } = view
  const phrases = disagreementPhrases
  const found = disagreementsOf(study, rater)
  const name = view.raterName(rater.id)
  const [verdict, total] = [measureAt(study, 'verdict'), measureAt(study, 'total')]
  const scoreText = (who: Rater, at: number, item: number) => {
    const measure = study.measures[at]
    return measure && view.scoreName(measure, positionOf(who, at, item))
  }
  const outcome = (who: Rater, item: number) =>
    [scoreText(who, verdict, item), scoreText(who, total, item)].filter(Boolean).join(' · ') || '–'
  const criteria = (item: number) =>
    measuresAt(study, 'criterion').flatMap((at) => {
      const [a, b] = [positionOf(study.human, at, item), positionOf(rater, at, item)]
      if (a === b || a === MISSING || b === MISSING) return []
      const scores = `${scoreText(study.human, at, item)}→${scoreText(rater, at, item)}`
      return `${view.measureName(study.measures[at]?.key ?? '')} ${scores}`
    })
  const table = tableBuilder(view).table(
    [t(words.response), t(phrases.kind), t(words.human), name, t(phrases.criteria)],
    found,
    ({ item, kind }): (Cell | string)[] => [
      view.itemCell(item),
      { text: t(phrases[kind]), tone: kind === 'missed_critical' ? 'bad' : undefined },
      outcome(study.human, item),
      outcome(rater, item),
      { text: criteria(item).join('; '), tone: 'muted' },
    ],
    { title: name, folded },
  )
  const grave = view.number(countWhere(found, ({ kind }) => kind !== 'score'))
  const lead = verdict < 0 ? phrases.leadOfTable : phrases.lead
  const text: Block = { kind: 'text', text: t(lead, { rater: name, count: found.length, grave }) }
  return found.length ? [text, table] : [text]
}
