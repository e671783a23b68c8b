import { frozenPhrases } from '#core/journal/frozen.phrases'
import { countWhere } from '#core/lib/collections'
import { faultsOf, type Fault } from '#core/lib/schema/validate'
import { LANGUAGES, message, type Message } from '#core/lib/text/message'
import { boundsOf, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { CaseContent } from '#core/model/case.schema'
import { freezeOf, packOf } from '#core/model/edition'
import { answerFaults, caseFaults, goldFaults, scoringFaults } from '#core/model/faults'
import { loadAnswer } from '#core/model/long-text'
import { maxTotal } from '#core/model/pack'
import { packFaults } from '#core/model/pack-faults'
import { packPhrases as phrases } from '#core/model/pack.phrases'
import { RubricPack } from '#core/model/pack.schema'
import type { Shipped } from '#core/model/whole-pack'
import { countedRuns } from './runs'
import { scoreSheet } from './score-sheet'

/** What adopting an edited pack would do to an edition. */
export interface PackChange {
  /** What is wrong with the pack itself. */
  faults: Fault[]
  /** Why the work that the benchmark already holds cannot be read under it. */
  conflicts: Message[]
  changedVerdicts: number
  /** The cases whose floor and ceiling would move with the total. */
  rescaled: number
}

/** An editable copy. The shipped pack keeps its id, so that the id always means the same rules. */
export function copyOfPack(shipped: Shipped, pack: RubricPack): RubricPack {
  const own =
    pack.id === shipped.pack.id
      ? { id: `${pack.id}-committee`, version: 1 }
      : { version: pack.version + 1 }
  return { ...structuredClone(pack), ...own }
}

export function reviewPackChange(
  benchmark: Benchmark,
  version: string,
  pack: RubricPack,
): PackChange {
  const current = packOf(benchmark, { version })
  const malformed = faultsOf(RubricPack, pack)
  const faults = malformed.length ? malformed : packFaults(pack)
  if (pack.id === benchmark.shipped.pack.id)
    faults.push({ path: ['id'], message: phrases.shippedId })
  const unchanged = { faults, conflicts: [], changedVerdicts: 0, rescaled: 0 }
  if (freezeOf(benchmark, { version }))
    return { ...unchanged, conflicts: [message(frozenPhrases.frozen, { version })] }
  if (faults.length || rulesOf(pack) === rulesOf(current)) return unchanged
  const cases = benchmark.cases.filter((entry) => entry.version === version)
  const conflicts = conflictsOf(current, pack, cases)
  if (conflicts.length) return { ...unchanged, conflicts }

  const adopted = { ...benchmark, editions: [{ version, pack, releases: [] }] }
  const [before = [], after = []] = [benchmark, adopted].map((each) =>
    countedRuns(scoreSheet(each, version)),
  )
  const changedVerdicts = countWhere(
    before.entries(),
    ([at, run]) => run.outcome.verdict !== after[at]?.outcome.verdict,
  )
  return {
    ...unchanged,
    changedVerdicts,
    rescaled: countWhere(cases, (one) => rescaled(one, current, pack) !== one),
  }
}

/** A floor and a ceiling are in points of the old total, and would clip a new one unseen. */
export function rescaled<Content extends CaseContent>(
  content: Content,
  from: RubricPack,
  to: RubricPack,
): Content {
  const { gold, publishedBounds } = content
  if (maxTotal(from) === maxTotal(to) || !(gold ?? publishedBounds)) return content
  const scale = (points: number) => Math.round((points * maxTotal(to)) / maxTotal(from))
  const before = boundsOf(from, content)
  const [floor, ceiling] = [scale(before.floor), scale(before.ceiling)]
  const answer = { rubric_floor: floor, rubric_ceiling: ceiling }
  return gold
    ? { ...content, gold: { ...gold, answer: { ...gold.answer, ...answer } } }
    : { ...content, publishedBounds: { floor, ceiling } }
}

/** A pack without its name and wording. Most keystrokes change only those, and need no rescoring. */
function rulesOf({ id, version, ...rules }: RubricPack): string {
  return JSON.stringify(rules, (key, value: unknown) =>
    typeof value === 'string' && LANGUAGES.some((language) => language === key) ? undefined : value,
  )
}

function conflictsOf(current: RubricPack, pack: RubricPack, cases: BenchmarkCase[]): Message[] {
  const checks = {
    breaksCases: (rules: RubricPack, { document: source, gold }: BenchmarkCase) =>
      caseFaults(rules, source).length + (gold ? goldFaults(rules, gold.answer).length : 0),
    breaksResponses: (rules: RubricPack, { responses }: BenchmarkCase) =>
      countWhere(responses, (response) => answerFaults(rules, loadAnswer(response)).length),
    breaksScorings: (rules: RubricPack, { responses }: BenchmarkCase) =>
      countWhere(
        responses.flatMap(({ scorings }) => scorings),
        ({ form }) => scoringFaults(rules, form).length,
      ),
  }
  const conflicts = (['breaksCases', 'breaksResponses', 'breaksScorings'] as const).flatMap(
    (name) => {
      const broken = cases.filter(
        (entry) =>
          checks[name](pack, rescaled(entry, current, pack)) > checks[name](current, entry),
      )
      return broken[0]
        ? message(phrases[name], { count: broken.length, example: broken[0].document.case_id })
        : []
    },
  )
  // Rescaling would move verdicts that are already given.
  if (
    maxTotal(pack) !== maxTotal(current) &&
    cases.some(
      (entry) =>
        (entry.gold ?? entry.publishedBounds) &&
        entry.responses.some(({ scorings }) => scorings.length),
    )
  )
    conflicts.push(
      message(phrases.otherTotal, { before: maxTotal(current), after: maxTotal(pack) }),
    )
  return conflicts
}
