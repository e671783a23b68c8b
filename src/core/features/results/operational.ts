import { groupBy, sumOf } from '#core/lib/collections'
import { writeColumns, type Columns, type CsvDialect } from '#core/lib/formats/csv'
import { rowsUnderHeader, tryCells } from '#core/lib/formats/table'
import { quantile } from '#core/lib/stats/quantile'
import { compareText } from '#core/lib/text/fold'
import { readDecimal } from '#core/lib/text/numbers'
import type { Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { familyOf } from '#core/model/pack'
import type { Usage } from '#core/model/response.schema'
import type { SubjectVersion } from '#core/scoring/coverage'
import { subjectKey } from '#core/scoring/leaderboard'

/** The published columns, each with its decimals. */
const FIGURES = {
  n_runs: 0,
  mean_input_tokens: 1,
  mean_output_tokens: 1,
  output_to_input_ratio: 3,
  median_latency_s: 2,
  p95_latency_s: 2,
  price_per_input_token_usd: 10,
  price_per_output_token_usd: 10,
}
type Figure = keyof typeof FIGURES
const NAMES = Object.keys(FIGURES) as Figure[]

/** What a model's calls took. A figure that is not known is absent. */
export interface Operation extends SubjectVersion, Partial<Record<Figure, number>> {
  family?: string
}

type Grouping = 'subject' | 'family'
const fileOf = (per: Grouping) => `operational_per_${per}.csv`

function known(figureOf: (name: Figure) => number): Partial<Record<Figure, number>> {
  return Object.fromEntries(
    NAMES.flatMap((name) => (Number.isFinite(figureOf(name)) ? [[name, figureOf(name)]] : [])),
  )
}

/** One call with no count, or no price, leaves the mean unknown. */
function figuresOf(calls: Usage[]) {
  const seconds = Float64Array.from(calls, ({ milliseconds }) => milliseconds / 1000)
  const tokens = (side: 'input' | 'output') => sumOf(calls, (call) => call[`${side}_tokens`] ?? NaN)
  const price = (side: 'input' | 'output') =>
    sumOf(calls, (call) => (call[`${side}_price`] ?? NaN) * (call[`${side}_tokens`] ?? NaN)) /
    tokens(side) /
    1e6
  const figures: Record<Figure, number> = {
    n_runs: calls.length,
    mean_input_tokens: tokens('input') / calls.length,
    mean_output_tokens: tokens('output') / calls.length,
    output_to_input_ratio: tokens('output') / tokens('input'),
    median_latency_s: quantile(seconds, 0.5),
    p95_latency_s: quantile(seconds, 0.95),
    price_per_input_token_usd: price('input'),
    price_per_output_token_usd: price('output'),
  }
  return known((name) => figures[name])
}

/** From the calls that Osmark made on public cases or, for a model with none, from the imported table. */
export function operationsOf(
  benchmark: Benchmark,
  version: string,
  per: Grouping = 'subject',
): Operation[] {
  const pack = packOf(benchmark, { version })
  const responses = benchmark.cases
    .filter((entry) => entry.version === version && !entry.heldOut)
    .flatMap(({ document, responses }) => {
      const family = per === 'family' ? familyOf(pack, document.case_id) : undefined
      return responses.flatMap(({ provenance: by, usage }) =>
        by ? { subject: by.subject_id, subjectVersion: by.subject_version, family, usage } : [],
      )
    })
  const called = responses.filter(({ usage }) => usage)
  const measured = [...groupBy(called, (one) => `${subjectKey(one)}\n${one.family}`).values()].map(
    (own): Operation => {
      const { subject = '', subjectVersion = '', family } = own[0] ?? {}
      return {
        subject,
        subjectVersion,
        family,
        ...figuresOf(own.flatMap(({ usage }) => usage ?? [])),
      }
    },
  )
  const [answering, measuring] = [responses, called].map((some) => new Set(some.map(subjectKey)))
  const table = benchmark.attachments.find(({ path }) => path === `results/${fileOf(per)}`)
  const imported = (
    rowsUnderHeader(tryCells(table?.text ?? '').cells, ['subject_id', 'subject_version']) ?? []
  )
    .map(({ cells }): Operation => {
      const { subject_id: subject = '', subject_version: subjectVersion = '', family } = cells
      return { subject, subjectVersion, family, ...known((name) => readDecimal(cells[name])) }
    })
    .filter((one) => answering?.has(subjectKey(one)) && !measuring?.has(subjectKey(one)))
  return [...measured, ...imported].sort(
    (a, b) =>
      compareText(subjectKey(a), subjectKey(b)) || compareText(a.family ?? '', b.family ?? ''),
  )
}

/** Of one response. */
export function costOf(operation?: Operation): number | undefined {
  const side = (name: 'input' | 'output') =>
    (operation?.[`mean_${name}_tokens`] ?? NaN) *
    (operation?.[`price_per_${name}_token_usd`] ?? NaN)
  const cost = side('input') + side('output')
  return Number.isFinite(cost) ? cost : undefined
}

/** The two tables in their published form, where anything is known. */
export function operationalTables(
  benchmark: Benchmark,
  version: string,
  dialect?: CsvDialect,
): [string, string][] {
  return (['subject', 'family'] as const).flatMap((per): [string, string][] => {
    const columns: Columns<Operation> = {
      subject_id: ({ subject }) => subject,
      subject_version: ({ subjectVersion }) => subjectVersion,
      ...(per === 'family' && { family: ({ family }: Operation) => family }),
    }
    for (const name of NAMES) columns[name] = (row) => row[name]?.toFixed(FIGURES[name])
    const rows = operationsOf(benchmark, version, per)
    return rows.length
      ? [[fileOf(per), writeColumns(columns, rows, { dialect, decimals: NAMES })]]
      : []
  })
}
