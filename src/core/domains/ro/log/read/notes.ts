import { message, type Message } from '#core/lib/text/message'
import type { Problem } from '#core/lib/text/problem'
import type { DayOrder } from '#core/lib/text/timestamps'
import { logPhrases as phrases } from '../log.phrases'
import { placeIn, type Sheet } from './sheet'

/** A dead column would otherwise be named once for each of its rows. */
const MOST_OF_A_KIND = 20

/** What could not be read in a log, and what had to be assumed. */
export class Notes {
  order?: DayOrder
  isMarkUnclear = false
  private readonly named: Problem[] = []
  private readonly kinds = new Map<string, { count: number; first: Problem }>()

  add(
    sheet: Sheet,
    row: number,
    column: number,
    said: Message,
    severity: Problem['severity'] = 'warning',
  ): void {
    const key = `${sheet.name} ${column} ${said.code}`
    const kind = this.kinds.get(key)
    if (kind && ++kind.count > MOST_OF_A_KIND) return
    const problem = { severity, place: placeIn(sheet, row, column), message: said }
    this.named.push(problem)
    if (!kind) this.kinds.set(key, { count: 1, first: problem })
  }

  assumedOrder(sheet: Sheet, row: number, column: number, order: DayOrder): void {
    if (!this.order) this.add(sheet, row, column, message(phrases.assumedOrder, { order }))
    this.order ??= order
  }

  unclearNumber(sheet: Sheet, row: number, column: number, text: string): void {
    if (!this.isMarkUnclear)
      this.add(sheet, row, column, message(phrases.unclearNumber, { text }), 'error')
    this.isMarkUnclear = true
  }

  problems(): Problem[] {
    const more = [...this.kinds.values()].flatMap(({ count, first }) =>
      count > MOST_OF_A_KIND
        ? { ...first, message: message(phrases.more, { count: count - MOST_OF_A_KIND }) }
        : [],
    )
    return [...this.named, ...more]
  }
}
