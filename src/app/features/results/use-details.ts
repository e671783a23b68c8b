import { computed } from 'vue'
import { sameContent } from '#core/lib/text/fingerprint'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { useEdition } from './edition-store'

type Scope = [version: string, withLater: boolean]
const ask = async (scope: Scope) => ({ scope, ...(await host.results.details(...scope)) })

/** What Results shows of the edition that only the Host holds: failures, margins and the like. */
export function useDetails() {
  const edition = useEdition()
  const scope = (): Scope => [edition.version, edition.withLater]
  const answer = useAnswer(scope, ask, { keep: 'details', costly: true })
  return {
    details: computed(() => (sameContent(answer.value?.scope, scope()) ? answer.value : undefined)),
    detailsError: computed(() => answer.error),
  }
}
