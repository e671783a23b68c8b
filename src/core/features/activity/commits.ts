import type { Ledger } from '#core/journal/ledger'
import type { JournalRecord } from '#core/journal/record'
import { compareText } from '#core/lib/text/fold'

/** The records that one member wrote at one instant: one save, one scoring or one whole import. */
export interface Commit {
  author: string
  at: string
  records: JournalRecord[]
}

const followed = new WeakMap<Ledger, { size: number; commits: Commit[] }>()

/** A journal's commits, oldest first. Only the records that are new since the last call are read. */
export function commitsOf(ledger: Ledger): Commit[] {
  const held = followed.get(ledger) ?? { size: 0, commits: [] }
  if (held.size === ledger.size) return held.commits

  const pieces = [...held.commits]
  let last: Commit | undefined
  let isInOrder = true
  for (const record of ledger.since(held.size)) {
    const { author, at } = record
    if (last && isSame(last, record)) {
      last.records.push(record)
      continue
    }
    isInOrder &&= at > (pieces[pieces.length - 1]?.at ?? '')
    pieces.push((last = { author, at, records: [record] }))
  }
  const commits = isInOrder
    ? pieces
    : joined(pieces.sort((a, b) => compareText(a.at, b.at) || compareText(a.author, b.author)))
  followed.set(ledger, { size: ledger.size, commits })
  return commits
}

function isSame(a: Omit<Commit, 'records'>, b: Omit<Commit, 'records'>) {
  return a.at === b.at && a.author === b.author
}

/** A packet or an archive brings a commit's records scattered among others. */
function joined(pieces: Commit[]): Commit[] {
  const commits: Commit[] = []
  let copy: Commit | undefined
  for (const piece of pieces) {
    const last = commits.at(-1)
    if (!last || !isSame(last, piece)) {
      commits.push(piece)
      continue
    }
    // What was worked out of a commit is remembered by its identity, so a grown one is a new object.
    if (last !== copy) commits[commits.length - 1] = copy = { ...last, records: [...last.records] }
    for (const record of piece.records) copy.records.push(record)
  }
  return commits
}
