import { computed, type ComputedRef } from 'vue'
import type { KeyRow, ReleasesOverview } from '#host/contract/releases'
import { useWorkspace } from '#app/data/workspace'

export function useOwnKey(overview: () => ReleasesOverview): ComputedRef<KeyRow | undefined> {
  const workspace = useWorkspace()
  return computed(() =>
    overview().keys.find(({ member, key }) => member === workspace.member?.id && !key.retired),
  )
}
