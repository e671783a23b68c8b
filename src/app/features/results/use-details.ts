import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { connection, host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { useEdition } from './edition-store'

const ask = async (version: string) => ({ version, ...(await host.results.details(version)) })

/** The last answer is kept for the next visit, but never for the next member. */
const useKeptDetails = defineStore('resultDetails', () => {
  let last: { asked: string; details: Awaited<ReturnType<typeof ask>> } | undefined
  watch(
    () => connection.seat,
    () => (last = undefined),
  )
  return {
    async of(version: string) {
      const asked = `${connection.seat} ${connection.revision} ${version}`
      const details = last?.asked === asked ? last.details : await ask(version)
      if (asked.startsWith(`${connection.seat} `)) last = { asked, details }
      return details
    },
  }
})

/** What Results shows of the edition that only the Host holds: failures, margins and the like. */
export function useDetails() {
  const edition = useEdition()
  const answer = useAnswer(() => edition.version, useKeptDetails().of)
  return {
    details: computed(() => (answer.value?.version === edition.version ? answer.value : undefined)),
    detailsError: computed(() => answer.error),
  }
}
