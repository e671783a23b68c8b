import { conclusionPhrases } from '../../conclusion.phrases'
import { overall, THIN_SLICE, type Place } from '../../figures/estimate'
import type { SliceAgreement } from '../../figures/weak-slices'
import { scorePhrases, slicePhrases as phrases } from '../../sections.phrases'
import { HUMAN, SLICES, type Slice } from '../../study/study'
import { words } from '../../words.phrases'
import type { Block, Cell, Picture } from '../document'
import { intervalPicture } from '../pictures/intervals'
import { matrixPicture } from '../pictures/matrix'
import { numeric, statisticColumn, tableBuilder } from '../tables'
import type { View } from '../view'

/** Pictures hold the weakest subjects, up to this many. */
const MOST_DRAWN = 40

const placeOf = ({ rater, slice, level }: SliceAgreement, measure: string): Place => {
  return { a: HUMAN, b: rater, measure, slice, level }
}

export function slicesSection(view: View): Block[] {
  const blocks = view.detailed.flatMap(({ id }) => {
    const slices = view.report.slices
      .filter(({ rater }) => rater === id)
      .sort((a, b) => a.agreement - b.agreement)
    return slices.length ? raterBlocks(view, id, slices) : []
  })
  return blocks.length ? [{ kind: 'text', text: view.t(phrases.lead) }, ...blocks] : []
}

function raterBlocks(view: View, rater: string, slices: SliceAgreement[]): Block[] {
  const { t, percent, study } = view
  const calledOut = slices
    .filter((entry) => entry.calledOut)
    .map((entry): Cell => {
      const text = t(phrases.calledOut, {
        slice: words[entry.slice],
        level: view.levelName(entry.slice, entry.level),
        share: percent(entry.agreement),
        rest: percent(entry.rest ?? 0),
      })
      return { text, tone: 'bad', drill: view.drillAt(placeOf(entry, keyOf(view))) }
    })
  const subjects = slices.filter(({ slice }) => slice === 'subject').slice(0, MOST_DRAWN)
  const pictures = [
    ...(study.source === 'benchmark' ? [verdictPlot(view, rater, subjects)] : []),
    heatMap(view, subjects),
  ]
  const drawn: Block[] = [
    { kind: 'pictures', pictures },
    { kind: 'note', text: t(phrases.heatKey) },
  ]
  return [
    { kind: 'heading', text: t(scorePhrases.against, { rater: view.raterName(rater) }) },
    { kind: 'list', items: calledOut.length ? calledOut : [{ text: t(phrases.none) }] },
    ...(subjects.length ? drawn : []),
    ...SLICES.flatMap((slice) => {
      const levels = slices.filter((entry) => entry.slice === slice)
      return levels.length ? [sliceTable(view, slice, levels)] : []
    }),
  ]
}

const keyOf = ({ study }: View) => (study.source === 'benchmark' ? 'verdict' : 'all_criteria')

function verdictPlot(view: View, rater: string, subjects: SliceAgreement[]): Picture {
  const { figure } = tableBuilder(view)
  const whole = view.find(overall(HUMAN, rater, 'verdict'), 'exact').value
  return intervalPicture({
    title: view.t(phrases.sameVerdict),
    series: [{ name: view.raterName(rater), tone: 'accent' }],
    span: [0, 1],
    tickOf: (share) => view.percent(share),
    limitName: view.t(phrases.overall),
    rows: subjects.map((entry) => {
      const place = placeOf(entry, 'verdict')
      const cell: Cell = { ...figure(place, 'exact'), tone: entry.calledOut ? 'bad' : undefined }
      const points = [{ estimate: view.find(place, 'exact'), cell }]
      return { label: entry.level, limits: whole === undefined ? [] : [whole], points }
    }),
  })
}

function heatMap(view: View, subjects: SliceAgreement[]): Picture {
  const criteria = view.study.measures.filter(({ kind }) => kind === 'criterion')
  const { figure } = tableBuilder(view)
  return matrixPicture({
    title: view.t(phrases.heatMap),
    rows: subjects.map(({ level }) => level),
    columns: criteria.map(({ key }) => view.measureName(key)),
    cellSize: [56, 26],
    cellAt(row, column) {
      const entry = subjects[row]
      const place = entry && placeOf(entry, criteria[column]?.key ?? '')
      const value = place && view.find(place, 'exact').value
      if (!place || value === undefined) return { text: '–', tone: 'muted', strength: 0 }
      const { text, drill } = figure(place, 'exact')
      const strength = Math.min(1, (1 - value) / 0.75)
      return { text, tone: 'warn', strength, drill, hint: `${drill?.title}: ${text}` }
    },
  })
}

function sliceTable(view: View, slice: Slice, levels: SliceAgreement[]): Block {
  const { t, study } = view
  const { figure, table } = tableBuilder(view)
  const hasVerdict = study.source === 'benchmark'
  const hasTotal = study.measures.some(({ kind }) => kind === 'total')
  const withKappa = hasVerdict && slice !== 'case'
  return table(
    [
      t(words[slice]),
      numeric(t(words.responses)),
      numeric(t(hasVerdict ? conclusionPhrases.sameVerdict : phrases.sameScore)),
      ...(withKappa ? [statisticColumn(view, 'kappa_quadratic')] : []),
      ...(hasTotal ? [numeric(t(phrases.totalOffset))] : []),
      t(words.result),
    ],
    levels,
    (entry) => [
      view.levelName(slice, entry.level),
      view.number(entry.n),
      hasVerdict
        ? figure(placeOf(entry, 'verdict'), 'exact')
        : { text: view.percent(entry.agreement), drill: view.drillAt(placeOf(entry, keyOf(view))) },
      ...(withKappa ? [figure(placeOf(entry, 'verdict'), 'kappa_quadratic')] : []),
      ...(hasTotal ? [figure(placeOf(entry, 'total'), 'mean_difference')] : []),
      entry.calledOut
        ? { text: t(phrases.short), tone: 'bad' }
        : { text: entry.n < THIN_SLICE ? t(phrases.tooThin) : '–', tone: 'muted' },
    ],
    { title: t(phrases.by, { slice }), folded: slice === 'case' },
  )
}
