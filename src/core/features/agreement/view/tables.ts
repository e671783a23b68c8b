import { groupBy } from '#core/lib/collections'
import type { Estimate, Place, Statistic } from '../figures/estimate'
import { methodNames, reasonPhrases, statisticMeanings } from '../terms.phrases'
import { words } from '../words.phrases'
import type { Block, Cell, Column, Table } from './document'
import type { View } from './view'

/** Longer lists are cut here; the exported tables are whole. */
const MOST_ROWS = 200

interface TableOptions {
  title?: string
  folded?: boolean
  notes?: string[]
  most?: number
  /** Its intervals are one-sided bounds, which whoever shows it explains. */
  oneSided?: boolean
}

/** Builds one table, and says beneath it how its intervals were made and why a figure is missing. */
export function tableBuilder(view: View) {
  const { t } = view
  const shown: { estimate: Estimate; what: string }[] = []

  function estimate(found: Estimate, what: string, format: (value: number) => string): Cell {
    shown.push({ estimate: found, what })
    return view.estimateCell(found, format)
  }

  function notes(oneSided?: boolean) {
    const methods = [...new Set(shown.flatMap(({ estimate }) => estimate.interval?.method ?? []))]
    const missing = [...groupBy(shown, ({ estimate }) => estimate.undefinedBecause)]
    const named = methods.map((method) => t(methodNames[method])).join('; ')
    return [
      ...(methods.length && !oneSided ? [t(words.intervalsBy, { methods: named })] : []),
      ...missing.flatMap(([reason, entries]) => {
        const what = [...new Set(entries.map((entry) => entry.what))].join(', ')
        return reason ? [t(words.undefinedHere, { what, reason: reasonPhrases[reason] })] : []
      }),
    ]
  }

  return {
    estimate,
    figure(place: Place, statistic: Statistic, digits = 0): Cell {
      const found = view.find(place, statistic)
      const cell = estimate(found, view.statisticName(statistic), view.formatOf(statistic, digits))
      return found.n ? { ...cell, drill: view.drillAt(place) } : cell
    },
    table<Entry>(
      columns: (Column | string)[],
      entries: readonly Entry[],
      rowOf: (entry: Entry) => (Cell | string)[],
      options: TableOptions = {},
    ): Table {
      const { title, folded, most = MOST_ROWS } = options
      const rows = entries
        .slice(0, most)
        .map((entry) =>
          rowOf(entry).map((cell) => (typeof cell === 'string' ? { text: cell } : cell)),
        )
      const counts = { shown: view.number(rows.length), count: view.number(entries.length) }
      const cut = rows.length < entries.length ? [t(words.firstRows, counts)] : []
      return {
        ...{ kind: 'table', title, folded, rows },
        columns: columns.map((column) => (typeof column === 'string' ? { title: column } : column)),
        notes: [...cut, ...(options.notes ?? []), ...notes(options.oneSided)],
      }
    },
  }
}

export const numeric = (title: string): Column => ({ title, numeric: true })

export function statisticColumn(view: View, statistic: Statistic): Column {
  return { ...numeric(view.statisticName(statistic)), hint: view.t(statisticMeanings[statistic]) }
}

export function meanings(view: View, statistics: Statistic[]): Block {
  const terms = statistics.map((statistic) => ({
    text: view.statisticName(statistic),
    detail: view.t(statisticMeanings[statistic]),
  }))
  return { kind: 'terms', title: view.t(words.meanings), terms }
}
