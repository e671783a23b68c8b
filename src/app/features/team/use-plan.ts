import { computed, reactive } from 'vue'
import type { PlanRequest } from '#core/features/grading/assignment/plan'
import { sumOf } from '#core/lib/collections'
import { message } from '#core/lib/text/message'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { common } from '#app/ui/common.phrases'
import { notify, showFailure } from '#app/ui/toasts'
import { useAction } from '#app/ui/use-action'
import { assigning } from './team.phrases'

/** One for each launch, so that coming back to the form shows the same plan. */
const seed = Math.floor(Math.random() * 2 ** 32)

/** The assignment form, and what it would come to as it stands. */
export function usePlan(start: Pick<PlanRequest, 'task' | 'version' | 'members'>) {
  const request = reactive<PlanRequest>({ ...start, secondShare: 1, seed })
  const preview = useAnswer(
    () => request,
    (asked) => host.members.preview(asked),
  )
  const plan = computed(() => (preview.waiting ? undefined : preview.value))

  return {
    request,
    preview,
    plan,
    total: computed(() => sumOf(Object.values(plan.value?.counts ?? {}), (count) => count)),
    assign: useAction(async () => {
      notify(message(assigning.assigned, { count: await host.members.assign(request) }))
    }),
    withdraw: useAction(async (id: string) => {
      const taken = await host.members.withdraw(id)
      notify(message(assigning.withdrawn, { count: taken.length, id }), {
        label: common.undo,
        run: () => host.members.reinstate(taken).catch(showFailure),
      })
    }),
  }
}
