import { computed } from 'vue'
import { useDrafts } from '#app/data/drafts'
import { host, slowRevision } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { defineMemberStore } from '#app/data/member-store'
import { useWorkspace } from '#app/data/workspace'

/** The responses whose scoring has a change that is typed and not submitted. Drafts are in no index. */
export const useAmendments = defineMemberStore('amendments', () => {
  const workspace = useWorkspace()
  const drafts = useDrafts()
  const answer = useAnswer(
    () => workspace.can('reviewer', 'committee') || undefined,
    async () => {
      await drafts.flush()
      return new Set((await host.grading.amendments()).map(({ key }) => key))
    },
    { follows: () => slowRevision.value },
  )
  const keys = computed(() => answer.value ?? new Set<string>())

  return {
    keys,
    mark(key: string, isAmended: boolean) {
      if (keys.value.has(key) === isAmended) return
      const others = [...keys.value].filter((other) => other !== key)
      answer.amend(new Set(isAmended ? [...others, key] : others))
      void answer.refresh()
    },
  }
})
