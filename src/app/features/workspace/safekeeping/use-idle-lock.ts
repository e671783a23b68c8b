import { useEventListener, useIntervalFn } from '@vueuse/core'
import { host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'

const SIGNS_OF_LIFE = ['keydown', 'pointerdown', 'pointermove', 'wheel', 'input']
const CHECK_EVERY_MS = 5000

/** Locks the screen once nobody has touched it for a while. Text that cannot be saved holds it open. */
export function useIdleLock(): void {
  const workspace = useWorkspace()
  // The wall clock counts the time asleep, and the other cannot be set back.
  const now = () => ({ wall: Date.now(), steady: performance.now() })
  let touched = now()

  function lockIfAway() {
    const { unprotected, idleMinutes } = workspace.open ?? {}
    const { wall, steady } = now()
    const away = Math.max(wall - touched.wall, steady - touched.steady)
    if (!unprotected && idleMinutes && away >= idleMinutes * 60_000)
      workspace.change(() => host.workspace.lockScreen()).catch(() => undefined)
  }

  useIntervalFn(lockIfAway, CHECK_EVERY_MS)
  useEventListener(
    window,
    SIGNS_OF_LIFE,
    () => {
      // On a laptop that has just woken, the first touch comes before the timer.
      lockIfAway()
      touched = now()
    },
    { capture: true, passive: true },
  )
}
