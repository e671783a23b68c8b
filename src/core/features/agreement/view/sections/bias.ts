import { BIAS_STATISTICS, isPartial, placeOf, showsBias } from '../../figures/bias'
import type { Statistic } from '../../figures/estimate'
import { biasPhrases as phrases, scorePhrases } from '../../sections.phrases'
import { reasonPhrases } from '../../terms.phrases'
import { words } from '../../words.phrases'
import type { Block, Cell } from '../document'
import { intervalPicture } from '../pictures/intervals'
import { meanings, statisticColumn, tableBuilder } from '../tables'
import type { View } from '../view'

export function biasSection(view: View): Block[] {
  const { t, study } = view
  if (study.source === 'table' || study.judges.length === 0) return []
  const { figure, table } = tableBuilder(view)
  const limit = study.rules.favouritism
  const pictures = (['favouritism', 'length_bias'] as const)
    .filter((statistic) =>
      study.judges.some(({ id }) => view.find(placeOf(id), statistic).interval),
    )
    .map((statistic) =>
      intervalPicture({
        title: view.statisticName(statistic),
        series: [{ name: t(words.judge), tone: 'accent' }],
        span: [-1, 1],
        tickOf: (points) => view.number(points, 1),
        limitName: t(scorePhrases.threshold),
        rows: study.judges.map(({ id }) => {
          const [estimate, cell] = [
            view.find(placeOf(id), statistic),
            figure(placeOf(id), statistic),
          ]
          if (statistic === 'favouritism' ? isPartial(view.find, id) : showsBias(estimate))
            cell.tone = 'bad'
          const limits = statistic === 'favouritism' ? [-limit, limit] : []
          return { label: id, limits, points: [{ estimate, cell }] }
        }),
      }),
    )
  return [
    { kind: 'text', text: t(phrases.lead) },
    { kind: 'list', items: study.judges.flatMap(({ id }) => findingsOn(view, id)) },
    { kind: 'pictures', pictures },
    table(
      [t(words.judge), ...BIAS_STATISTICS.map((statistic) => statisticColumn(view, statistic))],
      study.judges,
      ({ id }) => [id, ...BIAS_STATISTICS.map((statistic) => figure(placeOf(id), statistic))],
    ),
    meanings(view, [...BIAS_STATISTICS]),
  ]
}

function findingsOn({ t, find, number }: View, judge: string): Cell[] {
  const of = (statistic: Statistic) => find(placeOf(judge), statistic)
  const signed = (statistic: Statistic) => {
    const { value = 0 } = of(statistic)
    return (value > 0 ? '+' : '') + number(value, 2)
  }
  const favouritism = (): Cell => {
    const { undefinedBecause: reason } = of('favouritism')
    const params = {
      judge,
      value: signed('favouritism'),
      rechecked: signed('favouritism_rechecked'),
    }
    if (reason)
      return { text: t(words.undefinedHere, { what: judge, reason: reasonPhrases[reason] }) }
    if (isPartial(find, judge)) return { text: t(phrases.biased, params), tone: 'bad' }
    return { text: t(showsBias(of('favouritism')) ? phrases.echo : phrases.noSign, params) }
  }
  const swayed = t(phrases.lengthBiased, { judge, value: signed('length_bias') })
  return [
    favouritism(),
    ...(showsBias(of('length_bias')) ? [{ text: swayed, tone: 'bad' } as const] : []),
  ]
}
