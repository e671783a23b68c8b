import type {
  Block,
  Cell,
  ReportDocument,
  Summary,
  Table,
} from '#core/features/agreement/view/document'
import { words } from '#core/features/agreement/words.phrases'
import { scorerPhrases } from '#core/features/audit/audit.phrases'
import { countWhere } from '#core/lib/collections'
import { LOCALES, say, type Language, type Localized, type Params } from '#core/lib/text/message'
import { formatNumber, formatPercent } from '#core/lib/text/numbers'
import type { PublishedBoard, RowNote } from '#core/model/published-board.schema'
import type { Statement } from '#core/model/release.schema'
import { effortPhrases } from '#core/model/effort.phrases'
import { caveatsOf, scorerOf, waiverLines } from '../caveats'
import { cardPhrases } from '../files.phrases'
import { titleOf } from '../public/data-card'
import { chartsOf, formatCost } from './charts'
import { historyOf, shownRows, type ShownRow, type VerifiedRelease } from './history'
import { noteKinds, sitePhrases as phrases } from './site.phrases'

const TONES = {
  Eligible: 'good',
  Disqualified: 'bad',
  Pending: 'warn',
  Incomplete: 'muted',
} as const

/** A release's own page has no `releases` and no `notes`, which come after it. */
export interface PageContent {
  statement: Statement
  board: PublishedBoard
  releases?: VerifiedRelease[]
  notes?: RowNote['payload'][]
}

function speaking(language: Language) {
  const t = (text: Localized, params?: Params) => say(text, language, params)
  return {
    t,
    figure: (value?: number) => (value === undefined ? '–' : formatNumber(value, language, 3)),
    table: (columns: Localized[], rows: Cell[][], numeric: number[] = []): Table => ({
      ...{ kind: 'table', rows, notes: [] },
      columns: columns.map((title, at) => ({ title: t(title), numeric: numeric.includes(at) })),
    }),
  }
}

/** The answer first, then the table, the pictures and the evidence. Waivers stay public, further down. */
export function boardPage(
  { statement, board, releases = [], notes = [] }: PageContent,
  language: Language,
): ReportDocument {
  const { t, table } = speaking(language)
  const rows = shownRows(board, notes)
  const pictures = chartsOf(board, rows, language).map(([, picture]) => picture)
  const fails = board.critical_fails.map(({ name, case_id, rule, evidence }) =>
    [name, case_id, t(rule), evidence].map((text) => ({ text })),
  )
  const { panel } = board
  const text = (said: string): Block => ({ kind: 'text', text: said })
  const list = (lines: string[]): Block[] =>
    lines.length ? [{ kind: 'list', items: lines.map((line) => ({ text: line })) }] : []
  const signed = releases.map(({ statement: { release }, payloadSha256, signers }) =>
    [release, payloadSha256, signers.join('; ')].map((text) => ({ text })),
  )
  const sections: [id: string, title: Localized, blocks: Block[]][] = [
    ['leaderboard', phrases.leaderboard, [leaderboardOf(rows, language)]],
    [
      'charts',
      phrases.charts,
      pictures.length
        ? [
            { kind: 'pictures', pictures },
            { kind: 'note', text: t(phrases.dots) },
          ]
        : [],
    ],
    [
      'critical',
      phrases.criticalFails,
      fails.length
        ? [table([words.subject, words.case, phrases.rule, phrases.evidence], fails)]
        : [],
    ],
    [
      'panel',
      phrases.panel,
      panel
        ? [
            text(t(panel.answer)),
            ...list(panel.lines.map((line) => t(line))),
            text(
              t(phrases.judges, {
                names: panel.judges
                  .map(({ id, model }) => (model ? `${id} (${model})` : id))
                  .join(', '),
              }),
            ),
          ]
        : [],
    ],
    [
      'history',
      phrases.history,
      releases.length ? [historyTable(rows, releases, notes, language)] : [],
    ],
    [
      'about',
      phrases.about,
      [
        text(t(scorerOf(statement))),
        ...list(caveatsOf(statement, board).map((caveat) => t(caveat))),
      ],
    ],
    [
      'verify',
      phrases.verifying,
      [
        text(t(cardPhrases.verify).replaceAll('`', '')),
        ...(signed.length ? [table([phrases.release, phrases.hash, phrases.signers], signed)] : []),
      ],
    ],
    [
      'licence',
      phrases.licence,
      [text(statement.licence), { kind: 'note', text: statement.canary }],
    ],
  ]
  return {
    language,
    title: titleOf(board, statement, language),
    scope: t(phrases.scope, { cases: statement.cases.length, models: rows.length }),
    summary: summaryOf(statement, rows, language),
    sections: sections.flatMap(([id, title, blocks]) =>
      blocks.length ? { id, title: t(title), blocks, byRater: false } : [],
    ),
  }
}

function summaryOf(statement: Statement, rows: ShownRow[], language: Language): Summary {
  const { t } = speaking(language)
  const ranked = rows.filter(({ rank }) => rank)
  const [first] = ranked
  // Where the tiers are gone with a withdrawn row, intervals that overlap are too close to call.
  const close = ranked.filter(({ tier, interval }) =>
    tier ? tier === 1 : (interval?.high ?? 1) >= (first?.interval?.low ?? 0),
  )
  const names = new Intl.ListFormat(LOCALES[language]).format(close.map(({ name }) => name))
  const [out, waived] = [
    countWhere(rows, ({ status }) => status === 'Disqualified'),
    waiverLines(statement).length,
  ]
  const reasons = [
    statement.test && t(cardPhrases.testKey),
    statement.simulated && t(cardPhrases.simulated),
    out > 0 && t(phrases.out, { count: out }),
    waived > 0 && t(phrases.waivers, { count: waived }),
  ]
  return {
    question: t(phrases.question),
    answer: !first
      ? t(phrases.nobody)
      : close.length > 1
        ? t(phrases.tooClose, { names })
        : t(phrases.leads, { name: first.name }),
    tone: statement.test ? 'warn' : 'accent',
    reasons: reasons.flatMap((text) => (text ? { text } : [])),
    tiles: [],
    labels: [],
  }
}

/** What a phone shows without scrolling comes first. */
export function leaderboardOf(rows: ShownRow[], language: Language): Table {
  const { t, figure, table } = speaking(language)
  const cellsOf = ({ interval, ranks, note, ...row }: ShownRow): Cell[] => [
    { text: String(row.rank ?? '–'), detail: ranks && `(${[...new Set(ranks)].join('–')})` },
    { text: row.subject, detail: row.subject_version },
    { text: figure(row.q), detail: interval && `${figure(interval.low)}–${figure(interval.high)}` },
    note && note.row_note !== 'corrected'
      ? { text: t(noteKinds[note.row_note]), tone: 'bad' }
      : {
          text: t(words[row.status]),
          tone: TONES[row.status],
          detail:
            [note && t(noteKinds.corrected), row.caveats && t(row.caveats)]
              .filter(Boolean)
              .join('. ') || undefined,
        },
    { text: t(scorerPhrases[row.scored_by], { humanCases: row.human_cases, cases: row.cases }) },
    { text: row.provider ?? '–' },
    {
      text: row.mode ? t(phrases.modeOf, { mode: row.mode }) : '–',
      detail: row.effort && t(effortPhrases.level, { level: row.effort }),
    },
    { text: row.pass_rate === undefined ? '–' : formatPercent(row.pass_rate, language) },
    { text: figure(row.brier) },
    { text: figure(row.ece) },
    { text: row.cost === undefined ? '–' : formatCost(row.cost, language) },
  ]
  const { rank, q, status, provider, mode, passRate, brier, ece, cost } = phrases
  const columns = [
    rank,
    words.subject,
    q,
    status,
    scorerPhrases.title,
    provider,
    mode,
    passRate,
    brier,
    ece,
    cost,
  ]
  const hasPanel = rows.some(({ scored_by }) => scored_by !== 'humans')
  return {
    ...table(columns, rows.map(cellsOf), [2, 7, 8, 9, 10]),
    notes: [t(phrases.reading), ...(hasPanel ? [t(scorerPhrases.about)] : [])],
  }
}

function historyTable(
  rows: ShownRow[],
  releases: VerifiedRelease[],
  notes: RowNote['payload'][],
  language: Language,
): Table {
  const { t, figure, table } = speaking(language)
  const earlier = releases.flatMap(({ board }) => board.rows)
  const everyone = new Map(
    [...rows, ...earlier].map((row) => [`${row.subject}\n${row.subject_version}`, row]),
  )
  const events = [...everyone.values()].flatMap((row) =>
    historyOf(row, releases, notes).map((event, at): Cell[] => {
      const name = at ? { text: '' } : { text: row.subject, detail: row.subject_version }
      const where = { text: event.release.statement.release }
      if ('note' in event)
        return [
          name,
          where,
          {
            text: `${t(noteKinds[event.note.row_note])}, ${event.note.at.slice(0, 10)}`,
            tone: 'warn',
            detail: event.note.reason,
          },
        ]
      const status = t(words[event.result.status as keyof typeof TONES] ?? words.Incomplete)
      return [name, where, { text: t(phrases.figures, { q: figure(event.result.q), status }) }]
    }),
  )
  return table([words.subject, phrases.release, phrases.event], events)
}
