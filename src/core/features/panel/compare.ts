import { countWhere, groupBy, sumOf } from '#core/lib/collections'
import { bootstrap } from '#core/lib/stats/bootstrap'
import type { Interval } from '#core/lib/stats/interval'
import { seededRandom, shuffled } from '#core/lib/stats/random'
import { caseResampler } from '#core/lib/stats/resampler'
import type { JudgeRun } from '#core/model/judge-runs'
import { outcomeOf } from '#core/model/verdict'
import { countingScoring } from '#core/scoring/counting'
import { judgeRatingsOf, type ScoreSheet } from '#core/scoring/sheet'

export interface Change {
  /** Scores that only the second run got right, and that only the first did. */
  fixed: number
  broke: number
  /** In the share that agrees with the humans: the second run's less the first's. */
  value?: number
  interval?: Interval
  finding: 'better' | 'worse' | 'tooClose'
}

export interface Comparison {
  responses: number
  criteria: Change
  verdicts: Change
  /** The responses on which the two runs differ in being right, the most changed first. */
  changed: {
    key: string
    caseId: string
    subject: string
    fixed: number
    broke: number
    verdict: number
  }[]
}

/** How one run did on each response that people scored: right or not on each criterion, and on the verdict. */
function marksOf({ pack, cases }: ScoreSheet, judge: string, run: string) {
  return cases.flatMap(({ id: caseId, bounds, responses }) =>
    responses.flatMap((response) => {
      const given = judgeRatingsOf(response).find(
        (one) => one.rater === judge && (one.run ?? '') === run,
      )
      const counted = given && countingScoring(pack, bounds, response.ratings)
      if (!given || !counted) return []
      const { verdict, critical } = outcomeOf(pack, bounds, given)
      const verdicts = [verdict === counted.outcome.verdict]
      const criteria = given.scores.map((score, at) => score === counted.rating.scores[at])
      const agrees = verdicts[0] && critical === counted.outcome.critical
      return { key: response.key, caseId, subject: response.subject, criteria, verdicts, agrees }
    }),
  )
}

const FEWEST_AGREEMENTS = 20

/** For a trial of new guidance: where a run differs on the verdict or on safety, and as many where it does not. */
export function trialResponses(sheet: ScoreSheet, judge: string, run: string): string[] {
  const marks = marksOf(sheet, judge, run)
  const differing = marks.filter(({ agrees }) => !agrees)
  const agreeing = shuffled(
    marks.filter(({ agrees }) => agrees),
    seededRandom(1),
  )
  const sample = agreeing.slice(0, Math.max(differing.length, FEWEST_AGREEMENTS))
  return [...differing, ...sample].map(({ key }) => key)
}

/**
 * Two runs of one judge, paired on the responses that both scored. A trial holds all of the first
 * run's mistakes and few of its successes, and any second run would look better on that. So each
 * response stands for its share of those on which the first run agreed, or did not.
 */
export function compareRuns(
  sheet: ScoreSheet,
  judge: string,
  [first, second]: [string, string],
): Comparison {
  const later = new Map(marksOf(sheet, judge, second).map((one) => [one.key, one]))
  const strata = [...groupBy(marksOf(sheet, judge, first), ({ agrees }) => agrees).values()].map(
    (own) => {
      const shared = own.flatMap((before) => {
        const after = later.get(before.key)
        return after ? { before, after } : []
      })
      return shared.map((pair) => ({ ...pair, weight: own.length / shared.length }))
    },
  )
  const pairs = strata.flat()
  type Pair = (typeof pairs)[number]
  type Measure = 'criteria' | 'verdicts'
  const fixedIn = ({ before, after }: Pair, of: Measure) =>
    countWhere(after[of].keys(), (at) => after[of][at] && !before[of][at])
  const brokeIn = ({ before, after }: Pair, of: Measure) =>
    countWhere(after[of].keys(), (at) => !after[of][at] && before[of][at])

  function changeIn(of: Measure): Change {
    const counts = {
      fixed: sumOf(pairs, (one) => fixedIn(one, of)),
      broke: sumOf(pairs, (one) => brokeIn(one, of)),
    }
    if (pairs.length === 0 || strata.some(({ length }) => length === 0))
      return { ...counts, finding: 'tooClose' }
    const rows = [...groupBy(pairs, ({ before }) => before.caseId).values()].map((own) => [
      sumOf(own, (one) => one.weight * one.before[of].length),
      sumOf(own, (one) => one.weight * (fixedIn(one, of) - brokeIn(one, of))),
    ])
    const { value, interval } = bootstrap(
      caseResampler(),
      rows,
      ([all = 0, gain = 0]) => gain / all,
      [-1, 1],
    )
    const { low = -1, high = 1 } = interval ?? {}
    return {
      ...counts,
      value,
      interval,
      finding: low > 0 ? 'better' : high < 0 ? 'worse' : 'tooClose',
    }
  }

  const changed = pairs
    .map((pair) => {
      const { key, caseId, subject } = pair.before
      const verdict = fixedIn(pair, 'verdicts') - brokeIn(pair, 'verdicts')
      return {
        key,
        caseId,
        subject,
        fixed: fixedIn(pair, 'criteria'),
        broke: brokeIn(pair, 'criteria'),
        verdict,
      }
    })
    .filter(({ fixed, broke, verdict }) => fixed || broke || verdict)
    .sort(
      (a, b) => Math.abs(b.verdict) - Math.abs(a.verdict) || b.fixed + b.broke - a.fixed - a.broke,
    )
  return {
    responses: pairs.length,
    criteria: changeIn('criteria'),
    verdicts: changeIn('verdicts'),
    changed,
  }
}

export interface RunPair {
  judge: string
  runs: [first: string, second: string]
}

/** For each judge, its latest run beside the widest of its earlier ones. `all` are newest first. */
export function runsToCompare(all: JudgeRun[]): RunPair[] {
  return [...groupBy(all, ({ judge }) => judge)].flatMap(
    ([judge, [latest, ...earlier]]): RunPair[] => {
      const [widest] = earlier.toSorted((a, b) => b.scored - a.scored)
      return latest && widest ? [{ judge, runs: [widest.id, latest.id] }] : []
    },
  )
}
