import { computed, shallowRef, type ComputedRef } from 'vue'

const PAUSE_MS = 1000
const DEPTH = 200

export interface Undo<State> {
  canUndo: ComputedRef<boolean>
  canRedo: ComputedRef<boolean>
  /** Call it before a change. A run of changes in one `place`, with no pause, is one step. */
  remember(place?: unknown): void
  undo(): State | undefined
  redo(): State | undefined
  forget(): void
}

export function useUndo<State>(current: () => State): Undo<State> {
  const past = shallowRef<State[]>([])
  const future = shallowRef<State[]>([])
  let last: { place: unknown; at: number } | undefined

  function move(from: typeof past, to: typeof past) {
    const state = from.value.at(-1)
    if (state === undefined) return undefined
    from.value = from.value.slice(0, -1)
    to.value = [...to.value, current()]
    last = undefined
    return state
  }

  return {
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    remember(place) {
      const at = Date.now()
      const goesOn = !!place && last?.place === place && at - last.at < PAUSE_MS
      if (!goesOn) past.value = [...past.value.slice(1 - DEPTH), current()]
      if (future.value.length) future.value = []
      last = { place, at }
    },
    undo: () => move(past, future),
    redo: () => move(future, past),
    forget() {
      past.value = []
      future.value = []
      last = undefined
    },
  }
}
