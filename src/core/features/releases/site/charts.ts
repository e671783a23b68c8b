import type { Picture } from '#core/features/agreement/view/document'
import { matrixPicture } from '#core/features/agreement/view/pictures/matrix'
import { scatterPicture, type ScatterPoint } from '#core/features/agreement/view/pictures/scatter'
import { say, type Language } from '#core/lib/text/message'
import { formatNumber } from '#core/lib/text/numbers'
import type { PublishedBoard } from '#core/model/published-board.schema'
import type { ShownRow } from './history'
import { sitePhrases as phrases } from './site.phrases'

type Plotted = Pick<ShownRow, 'name' | 'status' | 'q' | 'interval' | 'rank'>

/** With two significant digits, since a case costs anything from a tenth of a cent to a dollar. */
export const formatCost = (cost: number, language: Language): string =>
  formatNumber(cost, language, cost > 0 ? Math.max(2, 1 - Math.floor(Math.log10(cost) + 1e-9)) : 0)

function against<Row extends Plotted>(
  rows: Row[],
  valueOf: (row: Row) => number | undefined,
): ScatterPoint[] {
  return rows.flatMap((row): ScatterPoint[] => {
    const [x, { name: label, q: y, interval: range, rank, status }] = [valueOf(row), row]
    if (x === undefined || y === undefined) return []
    return [
      {
        label,
        x,
        y,
        range,
        tone: rank ? 'accent' : status === 'Disqualified' ? 'bad' : 'muted',
        hollow: !rank,
      },
    ]
  })
}

const qualityAxis = (language: Language) => ({
  title: say(phrases.q, language),
  format: (q: number) => formatNumber(q, language, 2),
})

export function costChart(
  rows: (Plotted & { cost?: number })[],
  language: Language,
): Picture | undefined {
  const points = against(rows, ({ cost }) => cost)
  const x = {
    title: say(phrases.cost, language),
    format: (cost: number) => formatCost(cost, language),
  }
  return points.length
    ? scatterPicture(say(phrases.price, language), points, {
        x,
        y: qualityAxis(language),
        logarithmic: true,
      })
    : undefined
}

/** By the name of each one's file. A row that was withdrawn or invalidated is in none. */
export function chartsOf(
  { families }: PublishedBoard,
  shown: ShownRow[],
  language: Language,
): [name: string, Picture][] {
  const rows = shown.filter(({ note }) => (note?.row_note ?? 'corrected') === 'corrected')
  const y = qualityAxis(language)
  const mapped = rows.filter((row) => Object.keys(row.families).length > 0)
  const used = families.filter(({ key }) => mapped.some((row) => key in row.families))
  const heatMap = matrixPicture({
    title: say(phrases.families, language),
    rows: mapped.map(({ name }) => name),
    columns: used.map(({ name }) => name[language]),
    cellSize: [56, 24],
    cellAt(row, column) {
      const q = mapped[row]?.families[used[column]?.key ?? '']
      return q === undefined
        ? { text: '–', tone: 'muted', strength: 0 }
        : { text: y.format(q), tone: 'accent', strength: q }
    },
  })
  const calibrated = against(rows, ({ brier }) => brier)
  const x = {
    title: say(phrases.brierAxis, language),
    format: (brier: number) => formatNumber(brier, language, 3),
  }
  const charts = {
    families: mapped.length ? heatMap : undefined,
    calibration: calibrated.length
      ? scatterPicture(say(phrases.calibration, language), calibrated, { x, y })
      : undefined,
    cost: costChart(rows, language),
  }
  return Object.entries(charts).flatMap(([name, picture]): [string, Picture][] =>
    picture ? [[name, picture]] : [],
  )
}
