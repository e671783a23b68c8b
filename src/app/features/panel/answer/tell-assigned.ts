import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { notify } from '#app/ui/toasts'
import { stepWords } from './steps.phrases'

/** Says how many reviews were assigned, and fails over those that nobody could take. */
export function tellAssigned({ assigned, unfilled }: { assigned: number; unfilled: number }): void {
  if (assigned) notify(message(stepWords.assigned, { count: assigned }))
  if (unfilled) throw new Refusal(stepWords.unfilled, { count: unfilled })
}
