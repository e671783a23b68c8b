import { oncePerObject } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import { outcomeOf, VERDICTS, type Outcome } from '#core/model/verdict'
import { countingScoring } from '#core/scoring/counting'
import type { Rating, ScoreSheet, SheetCase, SheetResponse } from '#core/scoring/sheet'
import { measuresOfPack } from './measures'
import { blankColumn } from './study'

/** A sheet's responses in one list. A response's place in it is its item in every column. */
export const responsesOf = oncePerObject(({ cases }: ScoreSheet) => {
  const entries: { case: SheetCase; unit: number; response: SheetResponse }[] = []
  cases.forEach((entry, unit) => {
    for (const response of entry.responses) entries.push({ case: entry, unit, response })
  })
  return entries
})

/** What one rater gave each response of a sheet, in columns: an object for each would be slow. */
export class Marks {
  /** As a `Rater` has them: the criteria, and then the three below. */
  readonly scores: Int16Array[]
  readonly total: Int16Array
  readonly verdict: Int16Array
  readonly critical: Int16Array
  readonly recoverable: Int16Array
  readonly clipped: Float64Array
  /** None stands behind the panel's marks. */
  readonly ratings: (Rating | undefined)[]
  /** How many responses have a mark. */
  count = 0
  private readonly scales: number[][]

  constructor(sheet: ScoreSheet) {
    const items = responsesOf(sheet).length
    const blank = () => blankColumn(items)
    this.scales = measuresOfPack(sheet.pack).map(({ scale }) => scale)
    this.total = blank()
    this.verdict = blank()
    this.critical = blank()
    this.recoverable = blank()
    this.scores = [...sheet.pack.criteria.map(blank), this.total, this.verdict, this.critical]
    this.clipped = new Float64Array(items)
    this.ratings = new Array<undefined>(items).fill(undefined)
  }

  /** Each response is given once. */
  give(item: number, scores: readonly number[], outcome: Outcome, rating?: Rating): void {
    const criteria = this.scores.length - 3
    for (let at = 0; at < criteria; at++) {
      const column = this.scores[at]
      if (column) column[item] = positionOn(this.scales[at], scores[at])
    }
    this.total[item] = positionOn(this.scales[criteria], outcome.raw)
    this.verdict[item] = VERDICTS.indexOf(outcome.verdict)
    this.critical[item] = outcome.critical ? 1 : 0
    this.recoverable[item] = outcome.recoverable ? 1 : 0
    this.clipped[item] = outcome.clipped
    this.ratings[item] = rating
    this.count++
  }
}

function positionOn(scale: number[] = [], score = NaN): number {
  // On most scales a score is its own position.
  return scale[score] === score ? score : scale.indexOf(score)
}

/** The human scorings that count, and the items on which they await an arbiter. */
export function referenceMarks(sheet: ScoreSheet): { marks: Marks; provisional: Set<number> } {
  const [marks, provisional] = [new Marks(sheet), new Set<number>()]
  responsesOf(sheet).forEach(({ case: { bounds }, response }, item) => {
    const counted = countingScoring(sheet.pack, bounds, response.ratings)
    if (counted) marks.give(item, counted.rating.scores, counted.outcome, counted.rating)
    if (counted?.provisional) provisional.add(item)
  })
  return { marks, provisional }
}

/** The marks of each rater whose ratings pass `test`, in the order of their ids. */
export function marksByRater(sheet: ScoreSheet, test: (rating: Rating) => boolean) {
  const byRater = new Map<string, Marks>()
  responsesOf(sheet).forEach(({ case: { bounds }, response }, item) => {
    for (const rating of response.ratings) {
      if (rating.rival || !test(rating)) continue
      let marks = byRater.get(rating.rater)
      if (!marks) byRater.set(rating.rater, (marks = new Marks(sheet)))
      marks.give(item, rating.scores, outcomeOf(sheet.pack, bounds, rating), rating)
    }
  })
  return new Map([...byRater].sort(([a], [b]) => compareText(a, b)))
}
