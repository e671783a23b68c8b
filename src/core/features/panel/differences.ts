import { matrixOfPair } from '#core/features/agreement/figures/case-tally'
import { entryName } from '#core/features/agreement/figures/consequences'
import { HUMAN, measuresAt, PANEL, type Study } from '#core/features/agreement/study/study'
import { meanDifference } from '#core/lib/stats/mean-difference'

/** Where the panel is furthest from the humans: a criterion's mean score, or a model's Q. */
export interface Offset {
  kind: 'criterion' | 'model'
  of: string
  value: number
}

/** Smaller ones are not worth a look. */
const WORTH_SHOWING = { criterion: 0.1, model: 0.05 }
const MOST = 2

export function offsetsOf(study: Study): Offset[] {
  const { human, panel, boards } = study
  if (!panel) return []
  const criteria = measuresAt(study, 'criterion').map((at): Offset => {
    const value = meanDifference(matrixOfPair(study, [human, panel], at))
    return { kind: 'criterion', of: study.measures[at]?.key ?? '', value }
  })
  const [ofHumans = [], ofPanel = []] = [HUMAN, PANEL].map(
    (id) => boards.find(({ rater }) => rater === id)?.entries,
  )
  const models = ofHumans.map((entry): Offset => {
    const judged = ofPanel.find((other) => entryName(other) === entryName(entry))
    return {
      kind: 'model',
      of: entryName(entry),
      value: (judged?.score ?? NaN) - (entry.score ?? NaN),
    }
  })
  return [criteria, models].flatMap((offsets) =>
    offsets
      .filter(({ kind, value }) => Math.abs(value) >= WORTH_SHOWING[kind])
      .sort((a, b) => Math.abs(b.value) - Math.abs(a.value))
      .slice(0, MOST),
  )
}
