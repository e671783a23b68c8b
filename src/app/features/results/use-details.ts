import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { sameContent } from '#core/lib/text/fingerprint'
import { connection, host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { useEdition } from './edition-store'

type Scope = [version: string, withLater: boolean]
const ask = async (scope: Scope) => ({ scope, ...(await host.results.details(...scope)) })

/** The last answer is kept for the next visit, but never for the next member. */
const useKeptDetails = defineStore('resultDetails', () => {
  let last: { asked: string; details: Awaited<ReturnType<typeof ask>> } | undefined
  watch(
    () => connection.seat,
    () => (last = undefined),
  )
  return {
    async of(scope: Scope) {
      const asked = `${connection.seat} ${connection.revision} ${scope}`
      const details = last?.asked === asked ? last.details : await ask(scope)
      if (asked.startsWith(`${connection.seat} `)) last = { asked, details }
      return details
    },
  }
})

/** What Results shows of the edition that only the Host holds: failures, margins and the like. */
export function useDetails() {
  const edition = useEdition()
  const scope = (): Scope => [edition.version, edition.withLater]
  const answer = useAnswer(scope, useKeptDetails().of)
  return {
    details: computed(() => (sameContent(answer.value?.scope, scope()) ? answer.value : undefined)),
    detailsError: computed(() => answer.error),
  }
}
