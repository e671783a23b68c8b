import { computed, type ComputedRef } from 'vue'
import { sumOf } from '#core/lib/collections'
import { useIndex } from '#app/data/index/store'
import { useWorkspace } from '#app/data/workspace'
import { screensFor, type Screen, type Todo } from './screens'

export interface Section {
  screen: Screen
  tasks: Todo[]
  /** The tasks' counts, added up. */
  waiting: number
}

/** The member's screens, each with what waits for them there. */
export function useSections(): ComputedRef<Section[]> {
  const workspace = useWorkspace()
  const index = useIndex()
  return computed(() => {
    const { member } = workspace
    if (!member) return []
    return screensFor(member).map((screen) => {
      const tasks = (screen.tasks?.(index.rows, member) ?? []).filter(({ count }) => count > 0)
      return { screen, tasks, waiting: sumOf(tasks, ({ count }) => count) }
    })
  })
}
