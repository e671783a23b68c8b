import { contentOfCase, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { CaseContent } from '#core/model/case.schema'
import type { RubricPack } from '#core/model/pack.schema'
import { isApproved, isHandedIn, reviewOf } from '#core/model/review'
import { hasWork, staleWork, type WorkCount } from '#core/model/staleness'
import type { Verdict } from '#core/model/verdict'
import { subjectNamer } from '#core/scoring/coverage'
import { leaderboard, type Standing } from '#core/scoring/leaderboard'
import { countedRuns } from '#core/scoring/runs'
import { scoreSheet, sheetCase } from '#core/scoring/score-sheet'
import { type ScoreSheet } from '#core/scoring/sheet'
import { rulesInForce } from './rules'

export type Place = Pick<Standing, 'status' | 'rank'>

export interface Moves {
  verdicts: { subject: string; from: Verdict; to: Verdict }[]
  ranks: { subject: string; from: Place; to: Place }[]
}

/** What an edit would undo. */
export interface Impact {
  voidsApproval: boolean
  /** It leaves its reviewers' hands until it is sent again. */
  withdraws: boolean
  stale: WorkCount
  /** At once, from a new floor or ceiling. */
  moves: Moves
  /** Further, once graders cite the rules as they now stand. */
  afterRescoring: Moves
}

/** Nothing, if the edit undoes nothing. `seen` is what the member may know of results. */
export function impactOf(
  entry: BenchmarkCase,
  edited: CaseContent,
  seen: Benchmark,
): Impact | undefined {
  const { key, notes, responses } = entry
  const after = { ...edited, key, notes, responses }
  const voidsApproval = isApproved(reviewOf(entry)) && !isApproved(reviewOf(after))
  const withdraws = reviewOf(entry).state === 'inReview' && !isHandedIn(reviewOf(after))
  const stale = staleWork(after, entry)
  const impact = { voidsApproval, withdraws, stale, ...resultMoves(seen, key, edited) }
  return withdraws || outlastsSending(impact) ? impact : undefined
}

/** Whether it undoes anything that sending the case again would not put right. */
export function outlastsSending({ voidsApproval, stale, moves, afterRescoring }: Impact): boolean {
  const moved = [moves, afterRescoring].some((it) => it.verdicts.length + it.ranks.length > 0)
  return voidsApproval || hasWork(stale) || moved
}

function resultMoves(seen: Benchmark, key: string, edited: CaseContent) {
  const entry = seen.cases.find((other) => other.key === key)
  const none: Moves = { verdicts: [], ranks: [] }
  if (!entry?.responses.length) return { moves: none, afterRescoring: none }
  const before = scoreSheet(seen, entry.version)
  const sheetWith = (changed: BenchmarkCase): ScoreSheet => ({
    ...before,
    cases: before.cases.map((it) =>
      it.key === key
        ? { ...sheetCase(before.pack, changed), heldOut: it.heldOut || changed.heldOut }
        : it,
    ),
  })
  const after = { ...edited, key, notes: entry.notes, responses: entry.responses }
  const now = sheetWith(after)
  const later = sheetWith(rescored(before.pack, contentOfCase(entry), after))
  return { moves: movesBetween(before, now, key), afterRescoring: movesBetween(now, later, key) }
}

/** The scorings as they would stand if each cited fail took its rule's new severity, or lapsed. */
function rescored(pack: RubricPack, before: CaseContent, after: BenchmarkCase): BenchmarkCase {
  const [was, is] = [rulesInForce(pack, before), rulesInForce(pack, after)]
  const own = (rules: typeof was) => rules.filter(({ type }) => type === 'case_specific')
  const responses = after.responses.map((response) => ({
    ...response,
    scorings: response.scorings.map((scoring) => {
      const fails = scoring.form.automatic_fails_triggered.flatMap((fail) => {
        const cited = (rule: (typeof was)[number]) =>
          rule.type === fail.type && rule.reference === fail.reference
        const old = was.find(cited)
        if (!old) return fail
        // A new rule in an old one's place is that rule reworded.
        const inPlace = own(is)[own(was).indexOf(old)]
        const isNew = !was.some(({ reference }) => reference === inPlace?.reference)
        const current = is.find(cited) ?? (isNew ? inPlace : undefined)
        if (!current) return []
        return current.severity === old.severity ? fail : { ...fail, severity: current.severity }
      })
      return { ...scoring, form: { ...scoring.form, automatic_fails_triggered: fails } }
    }),
  }))
  return { ...after, responses }
}

function movesBetween(before: ScoreSheet, after: ScoreSheet, key: string): Moves {
  const [runsBefore, runsAfter] = [countedRuns(before), countedRuns(after)]
  const verdictsBefore = new Map(runsBefore.map((run) => [run.response.key, run.outcome.verdict]))
  const nameOf = subjectNamer(runsAfter.map(({ response }) => response))
  const verdicts = runsAfter.flatMap(({ case: entry, response, outcome: { verdict: to } }) => {
    const from = verdictsBefore.get(response.key)
    return entry.key === key && from && from !== to ? { subject: nameOf(response), from, to } : []
  })
  const standings = leaderboard(before, runsBefore)
  const ranks = leaderboard(after, runsAfter).flatMap(
    ({ subject, subjectVersion, name, status, rank }) => {
      const old = standings.find(
        (it) => it.subject === subject && it.subjectVersion === subjectVersion,
      )
      if (!old || (old.status === status && old.rank === rank)) return []
      return { subject: name, from: { status: old.status, rank: old.rank }, to: { status, rank } }
    },
  )
  return { verdicts, ranks }
}
