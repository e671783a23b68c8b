import { message } from '#core/lib/text/message'
import { versionsOf } from '#core/scoring/sheet'
import type { IndexRow } from '#core/views/index-rows'
import { progressOf } from '#app/features/home/next-steps'
import type { Todo } from '#app/shell/screens'
import { releasesHelp } from './help.phrases'

const isSettled = ({ sheet, authoring, grading }: IndexRow) =>
  authoring.state === 'approved' &&
  sheet.responses.length > 0 &&
  !(grading.hidden || grading.disputes || grading.flags)

/** The newest edition, from when no grading is left until it is frozen. The checklist says the rest. */
export function releaseTasks(rows: IndexRow[]): Todo[] {
  const version = versionsOf({ cases: rows.map(({ sheet }) => sheet) }).at(-1)
  const edition = rows.filter(({ sheet }) => sheet.version === version)
  if (!version || !edition.every(isSettled)) return []
  const { responses, doubleScored } = progressOf(edition)
  if (doubleScored < responses) return []
  return [{ count: 1, text: message(releasesHelp.ready, { version }), to: '/releases/prepare' }]
}
