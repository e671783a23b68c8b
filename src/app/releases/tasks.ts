import { versionsOf } from '#core/scoring/sheet'
import { message } from '#core/text/message'
import type { IndexRow } from '#core/workspace/index-rows'
import { progressOf } from '#app/home/next-steps'
import { releasesHelp } from '#app/locales/releases-help'
import type { Task } from '#app/screens'

const isSettled = ({ sheet, authoring, grading }: IndexRow) =>
  authoring.state === 'approved' &&
  sheet.responses.length > 0 &&
  !(grading.hidden || grading.disputes || grading.flags)

/** The newest edition, from when no grading is left until it is frozen. The checklist says the rest. */
export function releaseTasks(rows: IndexRow[]): Task[] {
  const version = versionsOf({ cases: rows.map(({ sheet }) => sheet) }).at(-1)
  const edition = rows.filter(({ sheet }) => sheet.version === version)
  if (!version || !edition.every(isSettled)) return []
  const { responses, doubleScored } = progressOf(edition)
  if (doubleScored < responses) return []
  return [{ count: 1, text: message(releasesHelp.ready, { version }), to: '/releases/prepare' }]
}
