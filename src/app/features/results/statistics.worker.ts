import { expose } from 'comlink'
import { planInForce } from '#core/features/agreement/plan'
import type { ValidationPlan } from '#core/features/agreement/plan.schema'
import { judgeBoards } from '#core/features/agreement/study/boards'
import { boardRows, oneLeaderboard } from '#core/features/audit/rows'
import { heldOutRows } from '#core/features/results/board'
import { compare } from '#core/features/results/comparison'
import { marginFor, type FixedMargin } from '#core/features/results/margin'
import { caseMatrix, type MatrixFilters } from '#core/features/results/matrix'
import { caseResampler } from '#core/lib/stats/resampler'
import { leaderboard, type Standing } from '#core/scoring/leaderboard'
import type { ScoreSheet } from '#core/scoring/sheet'
import { unpackSheet, type PackedSheet } from '#app/data/index/packed-sheet'

// The runs stay here. The page gets only what it shows.
const resampler = caseResampler()
let held: { sheet: ScoreSheet; standings: Standing[] } | undefined

function current() {
  if (!held) throw new Error('No sheet has been taken in')
  return held
}

const api = {
  take(packed: PackedSheet) {
    const sheet = unpackSheet(packed)
    held = { sheet, standings: leaderboard(sheet) }
  },
  board(plans: ValidationPlan[]) {
    const { sheet, standings } = current()
    const all = oneLeaderboard(sheet, plans, standings).rows
    const scored = new Set(all.flatMap(({ runs }) => runs.map((run) => run.case.key)))
    const { pack } = sheet
    const firstMatrix = caseMatrix(pack, standings, {})
    const [rows, heldOut] = [boardRows(sheet, all), heldOutRows(sheet, standings)]
    return { pack, rows, heldOut, caseKeys: scored, firstMatrix }
  },
  judges(plans: ValidationPlan[]) {
    const { sheet } = current()
    return judgeBoards(sheet, planInForce(sheet, plans))
  },
  matrix(filters: MatrixFilters, from: number) {
    const { sheet, standings } = current()
    return caseMatrix(sheet.pack, standings, filters, from)
  },
  compare(names: string[], margins: FixedMargin[]) {
    const { sheet, standings } = current()
    const pair = names.flatMap((name) => standings.find((row) => row.name === name) ?? [])
    const [first, second] = pair
    const result =
      first && second && first !== second
        ? compare(sheet.pack, first, second, resampler)
        : undefined
    return { names, result, margin: marginFor(margins, pair) }
  },
}

export type StatisticsWorker = typeof api
expose(api)
