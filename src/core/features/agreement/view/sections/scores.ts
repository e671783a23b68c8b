import { overall, type Statistic } from '../../figures/estimate'
import { MOST_REVIEWERS_PAIRED, reviewerPairs } from '../../figures/pair-rows'
import { PAIR_STATISTICS } from '../../figures/pair-statistics'
import { scorePhrases as phrases } from '../../sections.phrases'
import { HUMAN, HUMANS, keyMeasures, type Measure, type Rater } from '../../study/study'
import { words } from '../../words.phrases'
import type { Block, Picture } from '../document'
import { confusionPicture } from '../pictures/confusion'
import { intervalPicture, type Series } from '../pictures/intervals'
import { meanings, numeric, statisticColumn, tableBuilder } from '../tables'
import type { View } from '../view'

const OF_PAIRS = PAIR_STATISTICS.map(({ statistic }) => statistic)
const BRIEF: Statistic[] = ['exact', 'kappa_quadratic', 'ac2_quadratic']
const OF_TEAMS: Statistic[] = [
  'alpha_nominal',
  'alpha_ordinal',
  'alpha_interval',
  'fleiss',
  'icc_2_1',
]
const LONGEST_MATRIX = 16

export function scoresSection(view: View): Block[] {
  const { t, study } = view
  const order = ['verdict', 'total', 'criterion']
  const measures = order.flatMap((kind) => study.measures.filter((entry) => entry.kind === kind))
  const hasYardstick = measures.some(
    ({ key }) => view.find(overall(HUMANS, '', key), 'exact').n > 0,
  )
  const lead: Block = { kind: 'text', text: t(hasYardstick ? phrases.lead : phrases.noYardstick) }
  return [
    lead,
    ...view.detailed.flatMap((rater) => raterBlocks(view, rater, measures, hasYardstick)),
    ...(hasYardstick
      ? [
          { kind: 'heading', text: t(words.humans) } as const,
          statisticsTable(
            view,
            HUMANS,
            '',
            [...measures, ...gateOf(view)],
            [...BRIEF, ...OF_TEAMS],
          ),
        ]
      : []),
    ...(study.reviewers.length > 1 ? [pairsTable(view)] : []),
    meanings(view, [...OF_PAIRS, ...(hasYardstick ? OF_TEAMS : [])]),
  ]
}

const gateOf = ({ study }: View) => study.measures.filter(({ kind }) => kind === 'critical')

function raterBlocks(view: View, rater: Rater, measures: Measure[], yardstick: boolean): Block[] {
  const { t } = view
  const isDrawn = ({ scale }: Measure) => scale.length <= LONGEST_MATRIX
  const undrawn = measures
    .filter((measure) => !isDrawn(measure))
    .map(({ key }) => view.measureName(key))
  const plots = (['ac2_quadratic', 'kappa_quadratic'] as const).map((statistic) =>
    plotOf(view, rater, measures, statistic, yardstick),
  )
  const matrices = measures
    .filter(isDrawn)
    .sort((a, b) => a.scale.length - b.scale.length)
    .map((measure) => confusionPicture(view, rater, measure))
  return [
    { kind: 'heading', text: t(phrases.against, { rater: view.raterName(rater.id) }) },
    { kind: 'pictures', pictures: plots },
    statisticsTable(view, HUMAN, rater.id, measures, OF_PAIRS),
    { kind: 'pictures', pictures: matrices },
    ...(undrawn.length
      ? [{ kind: 'note', text: t(phrases.tooLong, { measures: view.list(undrawn) }) } as const]
      : []),
  ]
}

function plotOf(
  view: View,
  rater: Rater,
  measures: Measure[],
  statistic: Statistic,
  yardstick: boolean,
): Picture {
  const { rules } = view.study
  const { figure } = tableBuilder(view)
  const series: (Series & { pair: [string, string] })[] = [
    { name: view.raterName(rater.id), tone: 'accent', pair: [HUMAN, rater.id] },
    { name: view.raterName(HUMANS), tone: 'muted', hollow: true, pair: [HUMANS, ''] },
  ]
  if (!yardstick) series.pop()
  return intervalPicture({
    title: view.statisticName(statistic),
    series,
    span: [0, 1],
    tickOf: (value) => view.number(value, 2),
    limitName: view.t(phrases.threshold),
    rows: measures.map((measure) => ({
      label: view.measureName(measure.key),
      limits:
        statistic === 'kappa_quadratic' && measure.kind === 'criterion' ? [rules.outright] : [],
      points: series.map(({ pair }) => {
        const place = overall(...pair, measure.key)
        return { estimate: view.find(place, statistic), cell: figure(place, statistic) }
      }),
    })),
  })
}

function statisticsTable(
  view: View,
  a: string,
  b: string,
  measures: Measure[],
  statistics: Statistic[],
) {
  const { figure, table } = tableBuilder(view)
  return table(
    [view.t(words.measure), numeric('n'), ...statistics.map((name) => statisticColumn(view, name))],
    measures,
    ({ key }) => [
      view.measureName(key),
      view.number(view.find(overall(a, b, key), 'exact').n),
      ...statistics.map((statistic) => figure(overall(a, b, key), statistic)),
    ],
  )
}

function pairsTable(view: View): Block {
  const { t, study } = view
  const keys = keyMeasures(study).flatMap((at) => study.measures[at]?.key ?? [])
  const places = reviewerPairs(study)
    .flatMap(([a, b]) => keys.map((key) => overall(a.id, b.id, key)))
    .filter((place) => view.find(place, 'exact').n > 0)
  const statistics: Statistic[] = [...BRIEF, 'mean_difference']
  const { figure, table } = tableBuilder(view)
  const crowded = study.reviewers.length > MOST_REVIEWERS_PAIRED
  return table(
    [
      t(words.raters),
      t(words.measure),
      numeric('n'),
      ...statistics.map((name) => statisticColumn(view, name)),
    ],
    places,
    (place) => [
      `${place.a} – ${view.raterName(place.b)}`,
      view.measureName(place.measure),
      view.number(view.find(place, 'exact').n),
      ...statistics.map((statistic) => figure(place, statistic)),
    ],
    {
      title: t(phrases.reviewerPairs),
      folded: true,
      notes: crowded ? [t(phrases.busiest, { count: MOST_REVIEWERS_PAIRED })] : [],
    },
  )
}
