import { inBatches } from '#core/lib/collections'
import type { Language } from '#core/lib/text/message'
import { matrixOfPair } from '../figures/case-tally'
import type { Row } from '../figures/estimate'
import { caughtByAnyJudge } from '../figures/safety'
import { planHash } from '../plan'
import type { Report } from '../report'
import { automaticRaters, isExploratory, type Study } from '../study/study'
import { summaryOf } from '../view/sections/summary'
import { viewOf } from '../view/view'

const OUTCOMES = {
  met: 'validated',
  not_met: 'not validated',
  not_enough_evidence: 'not enough evidence',
}

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)

/** Keys are spelt as in the committee's other files. None of them comes from a user's text. */
function inSnakeCase(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inSnakeCase)
  if (typeof value !== 'object' || value === null) return value
  const respelt: Record<string, unknown> = {}
  for (const [name, part] of Object.entries(value)) respelt[snakeCase(name)] = inSnakeCase(part)
  return respelt
}

export function reportJson(report: Report, language: Language): string {
  const { study, conclusion } = report
  const { evidence } = conclusion
  const { answer, reasons } = summaryOf(viewOf(report, language))
  const named = (item: number) => {
    const { key, case: id, subject, run } = study.items[item] ?? {}
    return { item: study.source === 'table' ? key : undefined, case: id, subject, run }
  }
  const findings = inSnakeCase({
    format: 1,
    source: study.source,
    title: study.title,
    ...report.resampling,
    exploratory: isExploratory(study),
    basis: study.basis,
    attempts: study.attempts,
    lastScoredAt: study.at,
    provisional: report.provisional || report.stale > 0,
    staleResponses: report.stale || undefined,
    simulated: study.simulated,
    // A plan lists its cases, held-out ones included.
    plan: study.outside ? undefined : study.plan,
    planSha256: study.plan && planHash(study.plan),
    rules: study.rules,
    conclusion: {
      outcome: OUTCOMES[conclusion.finding],
      scoring: OUTCOMES[conclusion.scoring],
      safety: OUTCOMES[conclusion.safety],
      answer,
      reasons: reasons.map(({ text }) => text),
      checks: conclusion.checks,
      evidence: evidence && {
        ...evidence,
        uncaught: evidence.uncaught.map(named),
        unconfirmed: evidence.unconfirmed.map(named),
        disputed: evidence.disputed.map(named),
      },
    },
    responses: study.items.length,
    reviewers: study.reviewers.map(({ id }) => id),
    judges: study.judges.map(({ scores, ...seat }) => seat),
    safety: report.gates.map((gate) => ({
      ...gate,
      missed: gate.missed.map(named),
      falseAlarms: gate.falseAlarms.map(named),
      unscored: gate.unscored.map(named),
      rules: gate.rules.map(({ items, ...rule }) => ({ ...rule, found: items.length })),
    })),
    caughtByAnyJudge: report.gates.length ? caughtByAnyJudge(study) : undefined,
    confusions: confusionsOf(study),
    slices: report.slices,
    leaderboards: study.boards.map(({ rater, entries }) => ({ rater, entries })),
    consequences: report.consequences,
    altTests: report.altTests,
    forReview: report.flagged.map(({ item, flags }) => ({ ...named(item), flags })),
  })
  const head = JSON.stringify(findings, null, 2).slice(0, -'\n}'.length)
  // A batch at a time, so that the garbage collector need not move every line.
  const lines = Array.from(inBatches(linesOf(report.rows), 2000), (batch) => batch.join(',\n'))
  return `${head},\n  "statistics": [\n${lines.join(',\n')}\n  ]\n}\n`
}

/** One line for each statistic: indenting a hundred thousand of them would triple the file. */
function* linesOf(rows: Row[]) {
  for (const {
    a,
    b,
    measure,
    slice,
    level,
    statistic,
    n,
    value = null,
    interval,
    undefinedBecause,
  } of rows) {
    const line = {
      rater_a: a,
      rater_b: b,
      measure,
      slice,
      level,
      statistic,
      n,
      value,
      interval,
      undefined_because: undefinedBecause,
    }
    yield `    ${JSON.stringify(line)}`
  }
}

function confusionsOf(study: Study) {
  return automaticRaters(study).flatMap((rater) =>
    study.measures.map(({ key, scale }, at) => {
      const { counts } = matrixOfPair(study, [study.human, rater], at)
      const rows = scale.map((_, row) => [
        ...counts.slice(row * scale.length, (row + 1) * scale.length),
      ])
      return { rater: rater.id, measure: key, scale, rows }
    }),
  )
}
