import { membersOf } from '#core/features/agreement/study/panel'
import { summaryOf } from '#core/features/agreement/view/sections/summary'
import { viewOf } from '#core/features/agreement/view/view'
import type { Row } from '#core/features/audit/rows'
import { costOf, operationsOf } from '#core/features/results/operational'
import { inBoth, say } from '#core/lib/text/message'
import type { Benchmark } from '#core/model/benchmark'
import type { PublishedBoard, PublishedRow } from '#core/model/published-board.schema'
import type { Provenance } from '#core/model/response.schema'
import { caveatsOn } from '#core/scoring/caveats'
import { subjectKey } from '#core/scoring/leaderboard'
import { entriesOf, type ReleaseContent } from '../edition'
import { pagePhrases } from '../files.phrases'
import { judgeReportOf } from '../study'
import { rounded } from './standings'

export const BOARD_FILE = 'leaderboard.json'

const keyOf = (by?: Provenance) =>
  subjectKey({ subject: by?.subject_id ?? '', subjectVersion: by?.subject_version ?? '' })
const figure = (value?: number) => (value === undefined ? undefined : rounded(value))

/** `benchmark` is the public one, so no word comes from anywhere else. */
export function publishedBoard(
  edition: ReleaseContent,
  benchmark: Benchmark,
  rows: Row[],
): PublishedBoard {
  const { pack, version, teaching } = edition
  const operations = operationsOf({ ...edition.benchmark, cases: entriesOf(edition) }, version)
  const modes = new Map(
    benchmark.cases.flatMap(({ responses }) =>
      responses.map(({ provenance: by }) => [keyOf(by), by?.track]),
    ),
  )

  function rowOf(row: Row): PublishedRow {
    const { subject, subjectVersion, name, status, ranks, tier, figures, interval } = row
    const registered = benchmark.subjects.find(({ subject_id }) => subject_id === subject)
    const own = registered?.versions?.find(
      ({ subject_version }) => subject_version === subjectVersion,
    )
    const operation = operations.find((one) => subjectKey(one) === subjectKey(row))
    const caveats = inBoth((language) => caveatsOn(row, language).join('. '))
    return {
      ...{ subject, subject_version: subjectVersion, name, provider: registered?.provider },
      ...{ mode: modes.get(subjectKey(row)), effort: own?.sampling_policy?.reasoning_effort },
      ...{
        scored_by: row.scoredBy,
        status,
        cases: row.coverage.cases,
        human_cases: row.humanCases,
      },
      q: figure(row.q),
      interval: interval && { low: rounded(interval.low), high: rounded(interval.high) },
      ...{
        ranks,
        tier,
        pass_rate: figure(figures?.passRate),
        brier: figure(figures?.brier),
        ece: figure(figures?.ece),
      },
      ...{ cost: figure(costOf(operation)), median_latency_s: figure(operation?.median_latency_s) },
      // No audit corrects a family's figure.
      families: Object.fromEntries(
        row.families.flatMap(({ family, tally }) =>
          tally && row.scoredBy === 'humans' ? [[family, rounded(tally.q)]] : [],
        ),
      ),
      caveats: caveats.en ? caveats : undefined,
    }
  }

  return {
    format: 1,
    name: pack.name,
    families: pack.families.map(({ key, name }) => ({ key, name })),
    teaching,
    rows: rows.map(rowOf),
    critical_fails: criticalFailsIn(benchmark, rows),
    panel: panelOf(edition),
  }
}

/** Those that people found. A judge's word alone accuses no model in public. */
export function criticalFailsIn(
  { basePack: pack, cases }: Benchmark,
  rows: Row[],
): PublishedBoard['critical_fails'] {
  const names = new Map(rows.map((row) => [subjectKey(row), row.name]))
  const ruleOf = (id: string) =>
    pack.generic_fails.find((rule) => rule.id === id)?.description ??
    inBoth((language) => say(pagePhrases.ownRule, language, { id }))
  return cases.flatMap(({ document: { case_id }, responses }) =>
    responses.flatMap(({ provenance, scorings }) =>
      scorings
        .flatMap(({ form, filedAsCounting }) =>
          filedAsCounting ? form.automatic_fails_triggered : [],
        )
        .filter(({ severity }) => severity === 'critical')
        .map(({ reference, justification }) => ({
          name: names.get(keyOf(provenance)) ?? '',
          case_id,
          rule: ruleOf(reference),
          evidence: justification,
        })),
    ),
  )
}

function panelOf(edition: ReleaseContent): PublishedBoard['panel'] {
  const report = judgeReportOf(edition)
  if (!report?.study.panel) return undefined
  const summaries = { en: summaryOf(viewOf(report, 'en')), es: summaryOf(viewOf(report, 'es')) }
  const linesIn = (language: keyof typeof summaries) => {
    const { tiles, labels } = summaries[language]
    return [
      ...tiles.slice(0, 3).map(({ name, figure }) => `${name}: ${figure.text}`),
      ...labels.map(({ text, detail }) => `${text}: ${detail}`),
    ]
  }
  return {
    answer: inBoth((language) => summaries[language].answer),
    lines: linesIn('en').map((en, at) => ({ en, es: linesIn('es')[at] ?? '' })),
    judges: membersOf(report.study.judges).map(({ id, model }) => ({ id, model })),
  }
}
