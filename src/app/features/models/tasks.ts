import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { defineMemberStore } from '#app/data/member-store'
import { useWorkspace } from '#app/data/workspace'
import { todo, type Todo } from '#app/shell/screens'
import { appeals } from './models.phrases'

export const pageOf = (subject: string): string => `/models/page/${encodeURIComponent(subject)}`

const useAppeals = defineMemberStore('appeals', () => {
  const workspace = useWorkspace()
  return {
    answer: useAnswer(
      () => workspace.can('committee') || undefined,
      () => host.models.appealsWaiting(),
    ),
  }
})

export function appealsWaiting(): Todo {
  const { version } = useIndex()
  const own = useAppeals().answer.value?.filter((one) => one.version === version) ?? []
  return todo(appeals.waiting, own.length, pageOf(own[0]?.subject ?? ''))
}
