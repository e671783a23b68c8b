import { plansOf } from '#core/features/agreement/plan'
import { oneLeaderboard } from '#core/features/audit/rows'
import { dutiesOf } from '#core/features/grading/assignment/workload'
import { withheldSubjects } from '#core/features/grading/withheld'
import { byEdition } from '#core/features/releases/site/history'
import { operationsOf } from '#core/features/results/operational'
import { appealsIn } from '#core/features/submissions/appeals'
import { submittedOn } from '#core/features/submissions/deadlines'
import { progressOfModels } from '#core/features/submissions/progress'
import { countWhere, oncePerObject } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import type { Benchmark } from '#core/model/benchmark'
import type { ReleaseRecord } from '#core/model/release-records.schema'
import { subjectKey } from '#core/scoring/leaderboard'
import { scoreSheet } from '#core/scoring/score-sheet'
import type { ScoreSheet } from '#core/scoring/sheet'
import type { ModelSummary } from '#host/contract/models'
import { modelsOf } from '#host/features/judges/roster'
import { releaseRecords } from '#host/features/releases/records'
import type { Session } from '#host/storage/session'

type Board = ReturnType<typeof oneLeaderboard> & { sheet: ScoreSheet }

export function boardOf(benchmark: Benchmark, version: string): Board {
  const sheet = scoreSheet(benchmark, version)
  return { sheet, ...oneLeaderboard(sheet, plansOf(benchmark)) }
}

/** Oldest first. */
export const releasesOfEdition = (session: Session, version: string): ReleaseRecord[] =>
  byEdition(releaseRecords(session)).find(([own]) => own === version)?.[1] ?? []

/** A second's work at the largest size, so it is kept while the journal stands still. */
const summaries = oncePerObject<Benchmark, Map<string, ModelSummary[]>>(() => new Map())

export function summariesOf(session: Session, version: string): ModelSummary[] {
  const [held, name] = [
    summaries(session.benchmark()),
    [version, session.member.id, session.ledger.size].join(),
  ]
  if (!held.has(name)) held.set(name, summarise(session, version))
  return held.get(name) ?? []
}

function summarise(session: Session, version: string): ModelSummary[] {
  const benchmark = session.visible()
  const board = boardOf(benchmark, version)
  const published = releasesOfEdition(session, version).flatMap(
    ({ statement }) => statement.results,
  )
  const all = progressOfModels(board.sheet, board, published)
  const operations = operationsOf(benchmark, version)
  const appeals = appealsIn(benchmark.cases.filter((entry) => entry.version === version))
  const given = new Set(
    dutiesOf(benchmark, session.ledger).flatMap(({ task, waiting, responseKey }) =>
      task === 'review' && waiting ? responseKey : [],
    ),
  )
  const roster = modelsOf(session, 'subject')
  const subjects = new Set([
    ...all.map(({ row }) => row.subject),
    ...roster.flatMap(({ id, server }) => (server ? id : [])),
  ])
  const whole = session.benchmark()
  for (const id of withheldSubjects(
    whole,
    session,
    whole.cases.filter((entry) => entry.version === version),
  ))
    subjects.delete(id)
  return [...subjects].sort(compareText).map((subject) => ({
    subject,
    provider:
      board.sheet.providers.subjects[subject] ?? roster.find(({ id }) => id === subject)?.provider,
    submitted: submittedOn(benchmark, version, subject),
    versions: all
      .filter(({ row }) => row.subject === subject)
      .map((progress) => ({
        ...progress,
        operation: operations.find((one) => subjectKey(one) === subjectKey(progress.row)),
        assigned: [...progress.unscored, ...progress.toAudit].filter((key) => given.has(key)),
      })),
    openAppeals: countWhere(
      appeals,
      ({ response, decisions }) =>
        response.provenance?.subject_id === subject && decisions.length === 0,
    ),
  }))
}
