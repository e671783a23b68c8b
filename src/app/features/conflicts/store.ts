import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { defineMemberStore } from '#app/data/member-store'
import { useWorkspace } from '#app/data/workspace'

export const useConflicts = defineMemberStore('conflicts', () => {
  const workspace = useWorkspace()
  const listed = useAnswer(
    () => workspace.can('committee') || undefined,
    () => host.conflicts.list(),
  )
  return { listed }
})
