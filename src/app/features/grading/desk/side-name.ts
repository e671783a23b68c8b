import type { Arbitration } from '#core/features/grading/arbitration'
import { t } from '#app/ui/language'
import { desk } from '../desk.phrases'

/** An arbiter is not told who scored. */
export function sideName(sides: Arbitration['sides'], at: number): string {
  if (sides[at]?.isRuling) return t(desk.earlierRuling)
  return t(desk.side, { letter: String.fromCharCode(65 + at) })
}
