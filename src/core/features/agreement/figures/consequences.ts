import type { Board, BoardEntry } from '../study/boards'
import { HUMAN } from '../study/study'

/** What would change on the leaderboard if this rater's scorings counted instead. */
export interface Consequence {
  rater: string
  /** Subjects whose eligibility the humans settled, and so can be compared. */
  compared: number
  largestMove?: { subject: string; from: number; to: number }
  changes: { subject: string; from: BoardEntry['status']; to: BoardEntry['status'] }[]
}

export function entryName({ subject, subjectVersion }: BoardEntry): string {
  return subjectVersion ? `${subject} (${subjectVersion})` : subject
}

export function consequencesOf(boards: Board[]): Consequence[] {
  const reference = boards.find(({ rater }) => rater === HUMAN)
  if (!reference) return []
  return boards
    .filter((board) => board !== reference)
    .map(({ rater, entries }) => {
      const under = new Map(entries.map((entry) => [entryName(entry), entry]))
      const subjects = reference.entries.map((before) => {
        return { subject: entryName(before), before, after: under.get(entryName(before)) }
      })
      const [largestMove] = subjects
        .flatMap(({ subject, before: { rank: from }, after }) =>
          from && after?.rank && from !== after.rank ? [{ subject, from, to: after.rank }] : [],
        )
        .sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from))
      const settled = subjects
        .map(({ subject, before, after }) => ({ subject, from: before.status, to: after?.status }))
        .filter(({ from }) => from === 'Eligible' || from === 'Disqualified')
      const changes = settled.filter(
        ({ from, to }) => (from === 'Eligible') !== (to === 'Eligible'),
      )
      return { rater, compared: settled.length, largestMove, changes }
    })
}
