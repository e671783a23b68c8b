/**
 * The instant at which a typed day, such as `5/3/2026`, begins on this laptop, or one some days
 * later. `<input type="date">` would put the month first on an American system.
 */
export function startOfDay(typed: string, daysLater = 0): string | undefined {
  const match = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4})$/.exec(typed.trim())
  if (!match) return undefined
  const [day = 0, month = 0, year = 0] = match.slice(1).map(Number)
  if (new Date(year, month - 1, day).getMonth() !== month - 1) return undefined
  return new Date(year, month - 1, day + daysLater).toISOString()
}
