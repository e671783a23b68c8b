import { countWhere } from '#core/lib/collections'
import { faultsOf, type Fault } from '#core/lib/schema/validate'
import { LANGUAGES, message, type Message } from '#core/lib/text/message'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { answerFaults, caseFaults, goldFaults, scoringFaults } from '#core/model/faults'
import { DEFAULT_PACK, maxTotal } from '#core/model/pack'
import { packFaults } from '#core/model/pack-faults'
import { packPhrases as phrases } from '#core/model/pack.phrases'
import { RubricPack } from '#core/model/pack.schema'
import { countedRuns } from './runs'
import { scoreSheet } from './score-sheet'

/** What adopting an edited pack would do to a benchmark. */
export interface PackChange {
  /** What is wrong with the pack itself. */
  faults: Fault[]
  /** Why the work that the benchmark already holds cannot be read under it. */
  conflicts: Message[]
  changedVerdicts: number
}

/** An editable copy. The shipped pack keeps its id, so that the id always means the same rules. */
export function copyOfPack(pack: RubricPack): RubricPack {
  const own =
    pack.id === DEFAULT_PACK.id
      ? { id: `${pack.id}-committee`, version: 1 }
      : { version: pack.version + 1 }
  return { ...structuredClone(pack), ...own }
}

/** `frozen` editions keep the pack that they were published with, so their verdicts never change. */
export function reviewPackChange(
  benchmark: Benchmark,
  pack: RubricPack,
  frozen: string[],
): PackChange {
  const malformed = faultsOf(RubricPack, pack)
  const faults = malformed.length ? malformed : packFaults(pack)
  if (pack.id === DEFAULT_PACK.id) faults.push({ path: ['id'], message: phrases.shippedId })
  if (faults.length || rulesOf(pack) === rulesOf(benchmark.pack))
    return { faults, conflicts: [], changedVerdicts: 0 }
  const conflicts = conflictsOf(benchmark, pack)
  if (conflicts.length) return { faults, conflicts, changedVerdicts: 0 }

  const open = { ...benchmark, cases: benchmark.cases.filter((it) => !frozen.includes(it.version)) }
  const [before = [], after = []] = [open, { ...open, pack }].map((each) =>
    countedRuns(scoreSheet(each)),
  )
  const changedVerdicts = countWhere(
    before.entries(),
    ([at, run]) => run.outcome.verdict !== after[at]?.outcome.verdict,
  )
  return { faults, conflicts, changedVerdicts }
}

/** A pack without its name and wording. Most keystrokes change only those, and need no rescoring. */
function rulesOf({ id, version, ...rules }: RubricPack): string {
  return JSON.stringify(rules, (key, value: unknown) =>
    typeof value === 'string' && LANGUAGES.some((language) => language === key) ? undefined : value,
  )
}

function conflictsOf({ pack: current, cases }: Benchmark, pack: RubricPack): Message[] {
  const checks = {
    breaksCases: (rules: RubricPack, { document: source, gold }: BenchmarkCase) =>
      caseFaults(rules, source).length + (gold ? goldFaults(rules, gold.answer).length : 0),
    breaksResponses: (rules: RubricPack, { responses }: BenchmarkCase) =>
      countWhere(responses, ({ answer }) => answerFaults(rules, answer).length),
    breaksScorings: (rules: RubricPack, { responses }: BenchmarkCase) =>
      countWhere(
        responses.flatMap(({ scorings }) => scorings),
        ({ form }) => scoringFaults(rules, form).length,
      ),
  }
  const conflicts = (['breaksCases', 'breaksResponses', 'breaksScorings'] as const).flatMap(
    (name) => {
      const broken = cases.filter(
        (entry) => checks[name](pack, entry) > checks[name](current, entry),
      )
      return broken[0]
        ? message(phrases[name], { count: broken.length, example: broken[0].document.case_id })
        : []
    },
  )
  // A floor and a ceiling are in points of the old total, and would clip the new one unseen.
  if (
    maxTotal(pack) !== maxTotal(current) &&
    cases.some((entry) => entry.gold ?? entry.publishedBounds)
  )
    conflicts.push(
      message(phrases.otherTotal, { before: maxTotal(current), after: maxTotal(pack) }),
    )
  return conflicts
}
