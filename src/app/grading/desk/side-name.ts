import type { Arbitration } from '#core/review/arbitration'
import { t } from '#app/language'
import { desk } from '#app/locales/grading-desk'

/** An arbiter is not told who scored. */
export function sideName(sides: Arbitration['sides'], at: number): string {
  if (sides[at]?.isRuling) return t(desk.earlierRuling)
  return t(desk.side, { letter: String.fromCharCode(65 + at) })
}
