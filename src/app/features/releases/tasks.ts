import { message } from '#core/lib/text/message'
import { progressOf } from '#core/views/edition-path'
import type { IndexRow } from '#core/views/index-rows'
import type { Todo } from '#app/shell/screens'
import { releasesHelp } from './help.phrases'

const isSettled = ({ sheet, authoring, grading }: IndexRow) =>
  authoring.state === 'approved' &&
  sheet.responses.length > 0 &&
  !(grading.hidden || grading.withheld || grading.disputes || grading.flags)

/** From when no grading is left until it is frozen. The checklist says the rest. */
export function releaseTasks(rows: IndexRow[]): Todo[] {
  const version = rows[0]?.sheet.version
  if (!version || !rows.every(isSettled)) return []
  const { responses, doubleScored } = progressOf(rows)
  if (doubleScored < responses) return []
  return [{ count: 1, text: message(releasesHelp.ready, { version }), to: '/releases/prepare' }]
}
