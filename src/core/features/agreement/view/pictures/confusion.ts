import { matrixOfPair } from '../../figures/case-tally'
import { scorePhrases } from '../../sections.phrases'
import { HUMAN, type Measure, type Rater } from '../../study/study'
import type { Picture } from '../document'
import type { View } from '../view'
import { matrixPicture } from './matrix'

/** The humans in rows and the rater in columns. The diagonal is where they agree. */
export function confusionPicture(view: View, rater: Rater, measure: Measure): Picture {
  const { study } = view
  const { scale, key, kind } = measure
  const at = study.measures.indexOf(measure)
  const { counts } = matrixOfPair(study, [study.human, rater], at)
  const largest = Math.max(1, ...counts)
  const labels = scale.map((_, position) => view.scoreName(measure, position))
  const [title, name] = [view.measureName(key), view.raterName(rater.id)]
  const side = Math.max(scale.length > 6 ? 26 : 44, 8 * view.number(largest).length + 6)
  return matrixPicture({
    title,
    rows: labels,
    columns: labels,
    axes: [view.raterName(HUMAN), name],
    cellSize: kind === 'critical' ? [84, 48] : [side, scale.length > 6 ? 22 : 34],
    cellAt(row, column) {
      const count = counts[row * scale.length + column] ?? 0
      if (count === 0) return { text: scale.length > 6 ? '' : '0', tone: 'muted', strength: 0 }
      const names = { measure: title, rater: name, a: labels[row] ?? '', b: labels[column] ?? '' }
      const hint = view.t(scorePhrases.cell, names)
      const isMiss = kind === 'critical' && row > column
      return {
        text: view.number(count),
        tone: row === column ? 'accent' : isMiss ? 'bad' : 'warn',
        strength: isMiss ? 0.8 : Math.sqrt(count / largest),
        hint: `${hint} (${view.number(count)})`,
        drill: { title: hint, rater: rater.id, measure: key, cell: [row, column] },
      }
    },
  })
}
