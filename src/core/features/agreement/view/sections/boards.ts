import { sumOf } from '#core/lib/collections'
import { whyPartial } from '#core/scoring/caveats'
import { entryName, type Consequence } from '../../figures/consequences'
import { boardPhrases as phrases } from '../../outcomes.phrases'
import type { Board, BoardEntry } from '../../study/boards'
import { PANEL } from '../../study/study'
import { words } from '../../words.phrases'
import type { Block, Cell } from '../document'
import { slopePicture } from '../pictures/slopes'
import { numeric, tableBuilder } from '../tables'
import type { View } from '../view'

const MOST_DRAWN = 40

const under = (board: Board, entry: BoardEntry) =>
  board.entries.find((other) => entryName(other) === entryName(entry))

export function boardsSection(view: View): Block[] {
  const { t, study, report } = view
  const ofJudges = study.boards.filter(({ rater }) => study.judges.some(({ id }) => id === rater))
  const [first] = study.boards
  if (!first || ofJudges.length === 0) return []
  const subjects = first.entries.filter(
    ({ score, coverage }) => score !== undefined || coverage?.cases,
  )
  const digits = study.source === 'benchmark' ? 3 : 2
  const drillOf = (entry: BoardEntry) =>
    ({ title: entryName(entry), rater: PANEL, slice: 'subject', level: entryName(entry) }) as const
  const gapsOf = (entry?: BoardEntry) =>
    entry?.coverage && whyPartial(entry.coverage, view.language)
  const cellOf = (entry: BoardEntry | undefined): Cell =>
    entry?.score === undefined
      ? { text: '–', detail: gapsOf(entry) }
      : {
          text: `${view.number(entry.score, digits)}${entry.sameProvider ? ' †' : ''}`,
          detail: [`#${entry.rank}`, entry.status && t(words[entry.status]), gapsOf(entry)]
            .filter(Boolean)
            .join(' · '),
          drill: drillOf(entry),
        }
  const meanOf = (entry: BoardEntry) => {
    const mean = sumOf(ofJudges, (board) => under(board, entry)?.score ?? NaN) / ofJudges.length
    return Number.isNaN(mean) ? '–' : view.number(mean, digits)
  }
  const pictures = study.boards
    .filter((board) => board !== first && view.detailed.some(({ id }) => id === board.rater))
    .map((board) => {
      const slopes = subjects
        .filter(({ rank }) => rank)
        .slice(0, MOST_DRAWN)
        .map((entry) => ({
          label: entryName(entry),
          ranks: [entry.rank, under(board, entry)?.rank],
          drill: { ...drillOf(entry), rater: board.rater },
        }))
      const raters = [first, board].map(({ rater }) => view.raterName(rater))
      return slopePicture(t(phrases.chart), raters, slopes)
    })
  const detailed = report.consequences.filter(({ rater }) =>
    view.detailed.some(({ id }) => id === rater),
  )
  const marked = ofJudges.some(({ entries }) => entries.some(({ sameProvider }) => sameProvider))
  const withMean = ofJudges.length > 1
  return [
    { kind: 'text', text: t(phrases.lead, { score: study.source === 'benchmark' ? 'q' : 'mean' }) },
    { kind: 'list', items: detailed.flatMap((consequence) => inWords(view, consequence)) },
    { kind: 'pictures', pictures },
    tableBuilder(view).table(
      [
        t(words.subject),
        ...study.boards.map(({ rater }) => numeric(view.raterName(rater))),
        ...(withMean ? [numeric(t(phrases.mean))] : []),
      ],
      subjects,
      (entry) => [
        entryName(entry),
        ...study.boards.map((board) => cellOf(under(board, entry))),
        ...(withMean ? [meanOf(entry)] : []),
      ],
      { notes: marked ? [t(phrases.sameMaker)] : [] },
    ),
  ]
}

function inWords({ t, raterName }: View, { largestMove, changes, ...of }: Consequence): Cell[] {
  const rater = raterName(of.rater)
  return [
    {
      text: largestMove ? t(phrases.move, { rater, ...largestMove }) : t(phrases.noMove, { rater }),
    },
    ...changes.map(({ subject, from = 'Incomplete', to = 'Incomplete' }): Cell => ({
      text: t(phrases.change, { subject, rater, from: words[from], to: words[to] }),
      tone: 'bad',
    })),
  ]
}
