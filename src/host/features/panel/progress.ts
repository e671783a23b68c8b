import { judgesIn, latestPlan, plansOf } from '#core/features/agreement/plan'
import { dutiesOf } from '#core/features/grading/assignment/workload'
import { MODEL_RUN } from '#core/features/judges/kinds'
import { scoringsLike } from '#core/features/judges/run-id'
import { presentConfiguration } from '#core/features/judges/runs'
import { isSealedRun, targetsOfPart } from '#core/features/judges/targets'
import type { Progress } from '#core/features/panel/steps'
import { countWhere } from '#core/lib/collections'
import { modelsOf } from '#host/features/judges/roster'
import type { HostContext } from '#host/storage/context'

export function progressOf(context: HostContext, version: string): Progress {
  const session = context.session('committee')
  const benchmark = session.benchmark()
  const plan = latestPlan(plansOf(benchmark), version)
  const models = modelsOf(session, 'judge')
  const runs = session.ledger.all(MODEL_RUN).map(([, run]) => run)
  const [tuning = [], sealed = []] = plan
    ? (['tuning', 'sealed'] as const).map((part) => targetsOfPart(benchmark, plan, part))
    : []
  const pinned = plan && isSealedRun(benchmark, plan) ? plan.judges : []

  const judges = (plan ? judgesIn(plan) : models.map(({ id }) => id)).map((who) => {
    const id =
      pinned.find((judge) => judge.id === who)?.configuration ??
      presentConfiguration(benchmark, who, version, runs)
    const leftOf = (targets: typeof sealed) => {
      const unscored = targets.filter(
        ({ response }) => scoringsLike(response, { who, id }).length === 0,
      )
      // A few calls that always fail hold nothing up, but every safety example counts.
      const allowed =
        (1 - (plan?.rules.inclusion ?? 1)) *
        countWhere(targets, ({ response }) => !response.example)
      return unscored.length > allowed || unscored.some(({ response }) => response.example)
        ? unscored.length
        : 0
    }
    const isCallable = models.some((model) => model.id === who && model.server)
    return { id: who, isCallable, left: { tuning: leftOf(tuning), sealed: leftOf(sealed) } }
  })
  return {
    judges,
    assigned: dutiesOf(benchmark, session.ledger).flatMap(({ task, waiting, responseKey }) =>
      task === 'review' && waiting ? responseKey : [],
    ),
  }
}
