import { countWhere, groupBy } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import type { PublishedBoard, PublishedRow, RowNote } from '#core/model/published-board.schema'
import type { Result, Statement } from '#core/model/release.schema'
import { compareVersions } from '#core/model/version'
import type { Published } from '../plan'

export interface VerifiedRelease extends Published {
  board: PublishedBoard
  /** The fingerprints of the trusted keys that signed it. */
  signers: string[]
}

type Note = RowNote['payload']
type Who = Pick<Result, 'subject' | 'subject_version'>

const isAbout = (a: Who) => (b: Who) =>
  a.subject === b.subject && a.subject_version === b.subject_version

/** A release of Osmark 0.1.0 has no `leaderboard.json`, and gives only what its statement says. */
export function boardOfStatement({
  results,
  scored_by: { kind },
  rubric,
}: Statement): PublishedBoard {
  const rows = results.map(({ scored_by = kind, ...result }): PublishedRow => {
    const { subject, subject_version, cases, q, interval } = result
    const status =
      (['Eligible', 'Pending', 'Disqualified'] as const).find((one) => one === result.status) ??
      'Incomplete'
    const isByHumans = scored_by === 'humans'
    return {
      ...{ subject, subject_version, name: subject, scored_by, status, cases, q, families: {} },
      human_cases: isByHumans ? cases : 0,
      // Those intervals left out the panel's own error.
      interval: isByHumans ? interval : undefined,
    }
  })
  return {
    format: 1,
    name: { en: rubric.id, es: rubric.id },
    families: [],
    teaching: [],
    rows,
    critical_fails: [],
  }
}

/** Each edition's releases, oldest first: the edition, its errata, then its dated results. The newest edition comes first. */
export function byEdition<One extends Published>(
  releases: One[],
): [version: string, releases: One[]][] {
  const inOrder = ({ statement: a }: One, { statement: b }: One) =>
    compareText(a.snapshot?.date ?? '', b.snapshot?.date ?? '') ||
    (a.snapshot ? compareText(a.release, b.release) : compareVersions(a.release, b.release))
  return [...groupBy(releases, ({ statement }) => statement.benchmark_version)]
    .sort(([a], [b]) => compareVersions(b, a))
    .map(([version, own]) => [version, own.toSorted(inOrder)])
}

export type RowEvent<One> = { release: One } & ({ result: Result } | { note: Note })

/** A row as it first came out, each time that its figures changed, and every note on it. */
export function historyOf<One extends Published>(
  who: Who,
  releases: One[],
  notes: Note[],
): RowEvent<One>[] {
  let last: Result | undefined
  return releases.flatMap((release) => {
    const result = release.statement.results.find(isAbout(who))
    const isNew = result && (result.q !== last?.q || result.status !== last.status)
    last = result ?? last
    const own = notes.filter(
      (note) => isAbout(who)(note) && note.release.payload_sha256 === release.payloadSha256,
    )
    return [
      ...(isNew ? [{ release, result }] : []),
      ...own.toSorted((a, b) => compareText(a.at, b.at)).map((note) => ({ release, note })),
    ]
  })
}

export type ShownRow = PublishedRow & { rank?: number; note?: Note }

/** A row's latest note stands. One that is withdrawn or invalidated stays in view, with no rank. */
export function shownRows({ rows }: PublishedBoard, notes: Note[]): ShownRow[] {
  const inTime = notes.toSorted((a, b) => compareText(a.at, b.at))
  const noted = rows.map((row): ShownRow => ({ ...row, note: inTime.findLast(isAbout(row)) }))
  const ranked = noted.filter(
    ({ status, scored_by, note }) =>
      status === 'Eligible' &&
      scored_by !== 'panel' &&
      (note?.row_note ?? 'corrected') === 'corrected',
  )
  const isAsSigned = ranked.length === countWhere(rows, ({ ranks }) => ranks)
  return [
    ...ranked.map((row) => ({
      ...row,
      rank: 1 + countWhere(ranked, ({ q = 0 }) => q > (row.q ?? 0)),
      ...(!isAsSigned && { ranks: undefined, tier: undefined }),
    })),
    ...noted.filter((row) => !ranked.includes(row)).map((row) => ({ ...row, ranks: undefined })),
  ]
}
