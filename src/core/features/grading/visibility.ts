import { taskOf } from '#core/journal/assignments'
import { hasRole } from '#core/journal/members'
import { type Viewer } from '#core/journal/remembered'
import { AUDIT } from '#core/model/audit'
import { type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { packOf, type Editions } from '#core/model/edition'
import type { Placed } from '#core/scoring/counted'
import { oncePerShownCase, withheldFrom, withheldSubjects } from './withheld'
import { isOutstanding, placedWork } from './work'

export type { Viewer }

/** It is assigned to this member and not yet done, so only the Grading screen may show it. */
export function isHiddenFrom(
  editions: Editions,
  placed: Placed,
  { member, ledger }: Viewer,
): boolean {
  const task = taskOf(ledger, placed.response.key, member.id)
  return (
    !!task && isOutstanding(packOf(editions, placed.entry), placed, { member: member.id, task })
  )
}

/**
 * What a member may see outside the Grading screen. The committee sees all but what is withheld from
 * them, and the responses to a case in which they have one pending. Anyone else sees that a response exists and no more: even
 * its text may name its maker.
 */
export function visibleTo(benchmark: Benchmark, viewer: Viewer): Benchmark {
  const cases = benchmark.cases.map(visibleCases(benchmark, viewer))
  return hasRole(viewer.member, 'committee')
    ? { ...withoutWithheld(benchmark, viewer), cases }
    : {
        ...benchmark,
        cases,
        editions: benchmark.editions.map((one) => ({ ...one, releases: [] })),
        subjects: [],
        judges: [],
        attachments: [],
        notes: benchmark.notes.filter(({ topic }) => topic !== AUDIT.name),
      }
}

export const visibleCases = oncePerShownCase((benchmark, viewer) => {
  if (!hasRole(viewer.member, 'committee')) return withBareResponses
  const withheld = withheldFrom(benchmark, viewer)
  return (entry): BenchmarkCase => {
    const leavesAGap = (placed: Placed) =>
      isHiddenFrom(benchmark, placed, viewer) && !withheld.isWhole(placed)
    // The whole case goes: the one model missing from it would be the pending response's author.
    if (placedWork([entry]).some(leavesAGap))
      return { ...entry, responses: [], examples: undefined }
    const responses = entry.responses.filter((response) => !withheld.has({ entry, response }))
    return responses.length === entry.responses.length ? entry : { ...entry, responses }
  }
})

/** Less the failed calls that would name a withheld model. */
function withoutWithheld(benchmark: Benchmark, viewer: Viewer): Benchmark {
  const subjects = [...withheldSubjects(benchmark, viewer)]
  if (subjects.length === 0) return benchmark
  const names = (path: string) =>
    path.startsWith('responses/') && subjects.some((id) => path.includes(`/${id}/`))
  return { ...benchmark, attachments: benchmark.attachments.filter(({ path }) => !names(path)) }
}

function withBareResponses(entry: BenchmarkCase): BenchmarkCase {
  const responses = entry.responses.map(({ key, answeredCase }) => ({
    key,
    answer: {},
    answeredCase,
    notes: [],
    scorings: [],
  }))
  return { ...entry, responses, examples: undefined }
}
