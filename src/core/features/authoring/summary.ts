import { oncePerCase, type Viewer } from '#core/journal/remembered'
import { countWhere, oncePerObject } from '#core/lib/collections'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { CaseDetails } from '#core/model/case-details.schema'
import type { Domains } from '#core/model/domain'
import { packOf } from '#core/model/edition'
import { hasHandIn, isApproved, reviewOf, type CaseState } from '#core/model/review'
import { staleWork, type WorkCount } from '#core/model/staleness'
import { wholePack } from '#core/model/whole-pack'
import { isCalculated } from './check-numbers'
import { commentsOn } from './comments'
import { sharingANumber } from './numbering'
import { barTo, readingTest } from './permissions'
import { rivalsOf } from './revisions'

/** What lists need to know of a case. It is indexed, so it holds no text. */
export interface CaseSummary {
  state: CaseState
  author?: string
  origin?: CaseDetails['origin']
  mine: boolean
  readable: boolean
  openComments: number
  stale: WorkCount
  conflict: boolean
  sharesNumber: boolean
  /** It is approved and has calculations that no third expert has validated. */
  calculationsPending: boolean
  /** What this member could do for it now. */
  awaits?: 'approval' | 'calculations' | 'changes'
}

export function caseSummariser(
  benchmark: Benchmark,
  viewer: Viewer,
  domains: Domains,
): (entry: BenchmarkCase) => CaseSummary {
  const sharing = sharingANumber(benchmark.cases)
  const alone = summariesAlone(domains)(benchmark, viewer)
  const mayRead = readingTest(benchmark.cases, viewer)
  return (entry) => {
    const summary = sharing.has(entry.key) ? { ...alone(entry), sharesNumber: true } : alone(entry)
    return mayRead(entry)
      ? summary
      : { ...summary, readable: false, mine: false, awaits: undefined }
  }
}

/** As if there were no other case. */
const summariesAlone = oncePerObject((domains: Domains) =>
  oncePerCase<CaseSummary>((benchmark, { member, ledger }) => {
    return (entry) => {
      const pack = packOf(benchmark, entry)
      const review = reviewOf(entry)
      const { state } = review
      const mine = hasHandIn(entry, member.id)
      const calculationsPending =
        isApproved(review) &&
        !review.calculationsBy &&
        isCalculated(domains, wholePack(benchmark, pack), entry)
      const awaited = {
        approval: state === 'inReview' && !barTo('approved', { pack, member, entry }),
        calculations:
          calculationsPending && !barTo('calculationsValidated', { pack, member, entry }),
        changes: state === 'changesRequested' && mine,
      }
      return {
        state,
        author: entry.details.author,
        origin: entry.details.origin,
        mine,
        readable: true,
        openComments: countWhere(commentsOn(entry), ({ settled }) => !settled),
        stale: staleWork(entry),
        conflict: rivalsOf(ledger, entry.key).length > 0,
        sharesNumber: false,
        calculationsPending,
        awaits: (['approval', 'calculations', 'changes'] as const).find((task) => awaited[task]),
      }
    }
  }),
)
