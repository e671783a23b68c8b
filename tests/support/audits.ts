import { drawAudit } from '#core/features/audit/draw'
import { auditList } from '#core/features/audit/judged'
import { oneLeaderboard } from '#core/features/audit/rows'

/** The sheet as if people had scored only those responses of `subject` that `keep` names. */
export const withoutHumans = (sheet, subject, keep = new Set()) => ({
  ...sheet,
  cases: sheet.cases.map((entry) => ({
    ...entry,
    responses: entry.responses.map((one) =>
      one.subject !== subject || keep.has(one.key)
        ? one
        : { ...one, ratings: one.ratings.filter(({ role }) => role === 'judge') },
    ),
  })),
})

export const rowOf = (sheet, subject, plans = []) =>
  oneLeaderboard(sheet, plans).rows.find((row) => row.subject === subject)

/** Gives the sheet after an audit of `subject` with some seed, in which people score as they really did. */
export function auditsOf(sheet, subject, size) {
  const model = oneLeaderboard(withoutHumans(sheet, subject), []).models.find(
    ({ standing }) => standing.subject === subject,
  )
  return (seed) => {
    const draw = drawAudit(model, size, seed, '2026-06-01T00:00:00Z')
    const cases = model.cases.map((one) => ({ ...one, isDrawn: draw.cases.includes(one.case.id) }))
    const keep = new Set(auditList({ cases }).map(({ response }) => response.key))
    return { ...withoutHumans(sheet, subject, keep), audits: [draw] }
  }
}
