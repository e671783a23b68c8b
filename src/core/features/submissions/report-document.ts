import type { Block, Cell, ReportDocument, Table } from '#core/features/agreement/view/document'
import { words } from '#core/features/agreement/words.phrases'
import { scorerPhrases } from '#core/features/audit/audit.phrases'
import type { Row } from '#core/features/audit/rows'
import { sitePhrases } from '#core/features/releases/site/site.phrases'
import { countWhere, sumOf } from '#core/lib/collections'
import { meanOf } from '#core/lib/stats/prediction-powered'
import { compareText } from '#core/lib/text/fold'
import { say, type Language, type Localized, type Params } from '#core/lib/text/message'
import { formatCount, formatNumber, formatPercent } from '#core/lib/text/numbers'
import type { RubricPack } from '#core/model/pack.schema'
import type { PublishedBoard } from '#core/model/published-board.schema'
import { calibrationBins, forecastOf } from '#core/scoring/calibration'
import { caveatsOn } from '#core/scoring/caveats'
import type { ScoredRun } from '#core/scoring/runs'
import type { PlacedAppeal } from './appeals'
import { privatePhrases as phrases } from './submissions.phrases'

/** The mean of one or two would give their own results away. */
const LEADERS = 3

export interface ReportContent {
  pack: RubricPack
  version: string
  subject: string
  /** Every model's. Of the others, only the leaders' means are shown. */
  rows: Row[]
  fails: PublishedBoard['critical_fails']
  appeals: PlacedAppeal[]
}

const isByPeople = ({ response, rater }: ScoredRun) =>
  response.ratings.some((one) => one.role !== 'judge' && one.rater === rater)

/** Under the scoring that counts, or else the mean of the judges'. */
function scoreOf(run: ScoredRun, criterion: number) {
  const given = run.response.ratings.filter(({ role, rater, rival }) =>
    isByPeople(run) ? rater === run.rater && !rival : role === 'judge',
  )
  return meanOf(given.map(({ scores }) => scores[criterion] ?? NaN))
}

export function privateDocument(
  { pack, version, subject, rows, fails, appeals }: ReportContent,
  language: Language,
): ReportDocument {
  const t = (text: Localized, params?: Params) => say(text, language, params)
  const figure = (value = NaN, digits = 2) =>
    Number.isNaN(value) ? '–' : formatNumber(value, language, digits)
  const own = rows.filter((row) => row.subject === subject && row.runs.length > 0)
  const best = rows
    .filter((row) => row.subject !== subject && row.rank && row.figures)
    .slice(0, LEADERS)
  const leaders = best.length === LEADERS ? best : []
  const table = (
    columns: (Localized | string)[],
    cells: string[][],
    firstFigure = columns.length,
    notes: string[] = [],
  ): Table => ({
    ...{ kind: 'table', notes, rows: cells.map((row) => row.map((text): Cell => ({ text }))) },
    columns: columns.map((title, at) => ({
      title: typeof title === 'string' ? title : t(title),
      numeric: at >= firstFigure,
    })),
  })

  function beside(
    row: Row,
    heading: Localized,
    lines: [name: string, valueOf: (one: Row) => number | undefined][],
  ): Table {
    const cells = lines.map(([name, valueOf]) => {
      const [value = NaN, lead] = [valueOf(row), meanOf(leaders.map((one) => valueOf(one) ?? NaN))]
      return [name, figure(value), ...(leaders.length ? [figure(lead), figure(value - lead)] : [])]
    })
    const notes = [
      leaders.length > 0 && t(phrases.aboutLeaders, { count: LEADERS }),
      row.scoredBy !== 'humans' && t(phrases.uncorrected),
    ]
    return table(
      [heading, phrases.own, ...(leaders.length ? [phrases.leaders, phrases.gap] : [])],
      cells,
      1,
      notes.flatMap((note) => note || []),
    )
  }

  function sectionsOf(row: Row): [Localized, Block[]][] {
    const { runs, figures } = row
    const families = pack.families.filter(({ key }) =>
      row.families.some(({ family }) => family === key),
    )
    const bins = calibrationBins(runs.map(forecastOf), pack.calibration_bins)
    const cited = fails
      .filter(({ name }) => name === row.name)
      .map(({ case_id, rule, evidence }) => [case_id, t(rule), evidence])
    const byCase = runs
      .toSorted(
        (a, b) => compareText(a.case.id, b.case.id) || compareText(a.response.run, b.response.run),
      )
      .map((run) => [
        run.case.id,
        t(isByPeople(run) ? scorerPhrases.humans : words.panel),
        t(words[run.outcome.critical && !isByPeople(run) ? 'Pending' : run.outcome.verdict]),
        ...pack.criteria.map((_, at) => formatCount(scoreOf(run, at), language)),
        formatCount(run.outcome.clipped, language),
        formatPercent(run.response.confidence / 100, language),
      ])
    const share = (value: number) => formatPercent(value, language)
    return [
      [
        phrases.byFamily,
        [
          beside(row, words.family, [
            [t(words.total), ({ q }) => q],
            ...families.map(({ key, name }): [string, (one: Row) => number | undefined] => [
              t(name),
              (one) => one.families.find(({ family }) => family === key)?.tally?.q,
            ]),
          ]),
        ],
      ],
      [
        phrases.byCriterion,
        [
          beside(
            row,
            words.measure,
            pack.criteria.map(({ name }, at) => [
              t(name),
              (one) =>
                sumOf(one.runs, (run) => run.weight * scoreOf(run, at)) /
                sumOf(one.runs, ({ weight }) => weight),
            ]),
          ),
        ],
      ],
      [
        sitePhrases.criticalFails,
        [
          cited.length
            ? table([words.case, sitePhrases.rule, sitePhrases.evidence], cited)
            : { kind: 'text', text: t(phrases.noFails) },
        ],
      ],
      [
        phrases.calibration,
        [
          table(
            [phrases.confidence, phrases.correct, words.responses],
            bins.map(({ confidence, correctness, count }) => [
              share(confidence),
              share(correctness),
              formatCount(count, language),
            ]),
            0,
            [
              figures
                ? `${t(sitePhrases.brier)} ${figure(figures.brier, 3)} · ${t(sitePhrases.ece)} ${figure(figures.ece, 3)}`
                : t(phrases.uncorrected),
            ],
          ),
        ],
      ],
      [
        phrases.byCase,
        [
          table(
            [
              words.case,
              scorerPhrases.title,
              words.verdict,
              ...pack.criteria.map(({ name }) => name),
              words.total,
              phrases.confidence,
            ],
            byCase,
            3,
          ),
        ],
      ],
    ]
  }

  const decided = appeals.flatMap(({ entry, appeal, decisions }) =>
    decisions.map(({ at, value: { isUpheld, text } }) => ({
      text: t(phrases.decided, {
        id: entry.document.case_id,
        received: appeal.value.received,
        outcome: String(isUpheld),
        day: at.slice(0, 10),
        text,
      }),
    })),
  )
  const sections = own.flatMap((row) =>
    sectionsOf(row).map(([title, blocks]) => ({
      title: own.length > 1 ? `${row.subjectVersion}: ${t(title)}` : t(title),
      blocks,
    })),
  )
  if (decided.length)
    sections.push({ title: t(phrases.appeals), blocks: [{ kind: 'list', items: decided }] })
  const reasonsOf = (row: Row) => [
    row.interval &&
      t(phrases.interval, { low: figure(row.interval.low, 3), high: figure(row.interval.high, 3) }),
    row.rank && t(phrases.ranked, { rank: row.rank, of: countWhere(rows, ({ rank }) => rank) }),
    t(phrases.scoredBy, {
      by: t(scorerPhrases[row.scoredBy], { humanCases: row.humanCases, cases: row.coverage.cases }),
    }),
    ...caveatsOn(row, language).map((caveat) => `${caveat}.`),
  ]
  return {
    language,
    title: t(phrases.title, { subject }),
    scope: t(phrases.scope, { name: t(pack.name), version }),
    summary: {
      question: t(phrases.question),
      answer: own
        .map(({ name, status, q }) =>
          t(q === undefined ? phrases.noFigure : phrases.answer, {
            name,
            status: t(words[status]),
            q: figure(q, 3),
          }),
        )
        .join(' '),
      tone: own.some(({ status }) => status === 'Disqualified') ? 'bad' : 'accent',
      reasons: own.map((row) => ({ text: reasonsOf(row).filter(Boolean).join(' ') })),
      tiles: [],
      labels: [],
    },
    sections: sections.map((section, at) => ({ ...section, id: `part-${at + 1}`, byRater: false })),
  }
}
