import { expose } from 'comlink'
import type { ValidationPlan } from '#core/features/agreement/plan.schema'
import { panelStanding } from '#core/features/panel/standing'
import { unpackSheet, type PackedSheet } from '#app/data/index/packed-sheet'

const standing = (sheet: PackedSheet, plans: ValidationPlan[]) =>
  panelStanding(unpackSheet(sheet), plans)

export type PanelWorker = typeof standing
expose(standing)
