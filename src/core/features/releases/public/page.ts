import { reportHtml } from '#core/features/agreement/export/html'
import type { Block, Cell, Table } from '#core/features/agreement/view/document'
import { words } from '#core/features/agreement/words.phrases'
import { sumOf } from '#core/lib/collections'
import { say, type Language, type Message, type Params } from '#core/lib/text/message'
import { formatCount, formatNumber, formatPercent } from '#core/lib/text/numbers'
import type { Benchmark } from '#core/model/benchmark'
import type { Statement } from '#core/model/release.schema'
import type { Provenance } from '#core/model/response.schema'
import { caveatsOn } from '#core/scoring/caveats'
import { caveatsOf, scorerOf } from '../caveats'
import type { ReleaseContent } from '../edition'
import { pagePhrases as phrases } from '../files.phrases'
import { titleOf } from './data-card'
import type { Row } from './standings'

const COLUMNS = ['rank', 'subject', 'status', 'q', 'tier', 'passRate', 'brier', 'ece'] as const
const TONES = {
  Eligible: 'good',
  Disqualified: 'bad',
  Pending: 'warn',
  Incomplete: 'muted',
} as const

/** The leaderboard as one static page, drawn like the agreement report. */
export function leaderboardPage(
  benchmark: Benchmark,
  statement: Statement,
  rows: Row[],
  edition: ReleaseContent,
  language: Language,
): string {
  const t = (text: Message, params?: Params) => say(text, language, params)
  const figure = (value?: number) => (value === undefined ? '–' : formatNumber(value, language, 3))
  const cellsOf = ({ figures, interval, ranks, ...row }: Row): Cell[] => [
    { text: String(row.rank ?? '–'), detail: ranks && `(${[...new Set(ranks)].join('–')})` },
    { text: row.subject, detail: row.subjectVersion },
    {
      text: t(words[row.status]),
      tone: TONES[row.status],
      detail: caveatsOn(row, language).join('. ') || undefined,
    },
    {
      text: figure(figures?.q),
      detail: interval && `${figure(interval.low)}–${figure(interval.high)}`,
    },
    { text: String(row.tier ?? '–') },
    {
      text: figures ? formatPercent(figures.passRate, language) : '–',
      detail: figures && `${formatCount(figures.pass, language)}/${figures.cases}`,
    },
    { text: figure(figures?.brier) },
    { text: figure(figures?.ece) },
  ]
  const board: Table = {
    kind: 'table',
    columns: COLUMNS.map((name, at) => ({ title: t(phrases[name]), numeric: at > 2 })),
    rows: rows.map(cellsOf),
    notes: [t(phrases.reading)],
  }
  const fails = criticalFails(benchmark, statement, rows, language)
  const counts = {
    cases: benchmark.cases.length,
    responses: sumOf(benchmark.cases, ({ responses }) => responses.length),
  }
  return reportHtml({
    language,
    title: titleOf(edition.pack, statement, language),
    scope: t(phrases.scope, counts),
    summary: {
      question: t(phrases.whoScored),
      answer: t(scorerOf(statement)),
      tone: statement.test ? 'warn' : 'accent',
      reasons: caveatsOf(statement, edition).map((caveat) => ({ text: t(caveat) })),
      tiles: [],
      labels: [],
    },
    sections: [
      section('leaderboard', t(phrases.leaderboard), [board]),
      ...(fails.rows.length ? [section('critical', t(phrases.criticalFails), [fails])] : []),
      section('licence', t(phrases.licence), [
        { kind: 'text', text: statement.licence },
        { kind: 'note', text: statement.canary },
      ]),
    ],
  })
}

function section(id: string, title: string, blocks: Block[]) {
  return { id, title, blocks, byRater: false }
}

function criticalFails(
  { basePack: pack, cases }: Benchmark,
  { scored_by }: Statement,
  standings: Row[],
  language: Language,
): Table {
  const rules = new Map(
    pack.generic_fails.map(({ id, description }) => [id, description[language]]),
  )
  const nameOf = (by?: Provenance) =>
    standings.find(
      (row) => row.subject === by?.subject_id && row.subjectVersion === by.subject_version,
    )?.name
  const rows = cases.flatMap((entry) =>
    entry.responses.flatMap(({ provenance, scorings }) =>
      scorings
        .filter(({ form, filedAsCounting }) =>
          'judges' in scored_by ? scored_by.judges.includes(form.reviewer_id) : filedAsCounting,
        )
        .flatMap(({ form }) =>
          form.automatic_fails_triggered
            .filter(({ severity }) => severity === 'critical')
            .map(({ reference, justification }): Cell[] => [
              { text: nameOf(provenance) ?? '', detail: form.reviewer_id },
              { text: entry.document.case_id },
              { text: rules.get(reference) ?? say(phrases.ownRule, language, { id: reference }) },
              { text: justification },
            ]),
        ),
    ),
  )
  const columns = (['subject', 'case', 'rule', 'evidence'] as const).map((name) => ({
    title: say(phrases[name], language),
  }))
  return { kind: 'table', columns, rows, notes: [] }
}
