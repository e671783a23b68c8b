import { computed } from 'vue'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { defineMemberStore } from '#app/data/member-store'
import { steady } from '#app/data/steady'
import { showFailure } from '#app/ui/toasts'
import { useGlossary } from './glossary/store'

/** The doubtful words that the workspace has let pass. */
export const useClearedWords = defineMemberStore('clearedWords', () => {
  const glossary = useGlossary()
  const answer = useAnswer(
    () => glossary.canEdit,
    async (mayRead) => (mayRead ? host.anonymizer.clearedWords() : []),
  )

  /** The list changes at once, so that the next key falls on the next word. */
  async function set(words: string[], cleared: boolean) {
    const others = (answer.value ?? []).filter((word) => !words.includes(word))
    answer.amend(cleared ? [...others, ...words].sort() : others)
    await host.anonymizer.clearWords(words, cleared).catch((error) => {
      showFailure(error)
      return answer.refresh()
    })
  }

  return { words: steady(() => answer.value), error: computed(() => answer.error), set }
})
