import { useIntervalFn } from '@vueuse/core'
import { message } from '#core/lib/text/message'
import type { ModelRole } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { defineMemberStore } from '#app/data/member-store'
import { steady } from '#app/data/steady'
import { useWorkspace } from '#app/data/workspace'
import type { Todo } from '#app/shell/screens'
import { judgesHelp } from './help.phrases'

/** A run stops without a write to the journal, so nothing else would tell. */
const ASK_EVERY_MS = 3000

const useStopped = defineMemberStore('stoppedRuns', () => {
  const workspace = useWorkspace()
  const answer = useAnswer(
    () => workspace.can('committee') || undefined,
    () => host.judges.stopped(),
    ONCE,
  )
  useIntervalFn(answer.refresh, ASK_EVERY_MS)
  return { runs: steady(() => answer.value ?? []) }
})

export function stoppedRuns(role: ModelRole, to: string): Todo {
  const runs = useStopped().runs.filter(({ kind }) => (kind === 'collect') === (role === 'subject'))
  const params = { count: runs.length, ids: runs.map(({ who }) => who).join(', ') }
  return { count: runs.length, text: message(judgesHelp.stopped, params), to }
}
