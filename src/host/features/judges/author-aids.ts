import { newCase } from '#core/features/authoring/new-case'
import { caseDraft, ruleTrial } from '#core/features/judges/aids'
import { judgeEndpointOf } from '#core/features/judges/runs'
import { CASE } from '#core/journal/kinds'
import { change, randomKey } from '#core/journal/record'
import { wholePack, wholePackOf } from '#core/model/whole-pack'
import { packOf } from '#core/model/edition'
import type { JudgesApi } from '#host/contract/judges'
import type { HostContext } from '#host/storage/context'
import type { Session } from '#host/storage/session'
import { networkOf } from './laptop-network'
import type { Network } from './network'
import { askAid } from './one-call'
import { modelsOf } from './roster'
import { runsOf } from './workspace-runs'

export function authorAids(
  context: HostContext,
): Pick<JudgesApi, 'availableJudges' | 'tryRules' | 'draftCase'> {
  return {
    async availableJudges() {
      return modelsOf(context.session('author', 'committee'), 'judge').flatMap(
        ({ id, endpoint, server }) =>
          server?.consent ? { id, model: endpoint.model ?? '', origin: server.origin } : [],
      )
    },

    async tryRules(judge, draft, recommendation) {
      const session = context.session('author', 'committee')
      const benchmark = session.benchmark()
      const trial = ruleTrial(wholePackOf(benchmark, draft), draft, recommendation)
      return askAid(session, judge, trial, networkOf(context))
    },

    draftCase: async (request) =>
      runsOf(context).waitFor(draftCase(context.session('author'), request, networkOf(context))),
  }
}

async function draftCase(
  session: Session,
  request: Parameters<JudgesApi['draftCase']>[0],
  network: Network,
) {
  const pack = packOf(session.benchmark(), request)
  const endpoint = judgeEndpointOf(session.benchmark(), request.judge)
  const draft = () => {
    const blank = newCase(session.benchmark(), request, session.member.id)
    return caseDraft(wholePack(session.benchmark(), pack), blank, {
      ...request,
      model: endpoint.model,
    })
  }
  // The number is chosen once the reply is in: another case may have taken the first one.
  const aid = { ...draft(), resultOf: (reply: string) => draft().resultOf(reply) }
  const content = await askAid(session, request.judge, aid, network)
  const key = randomKey()
  await session.commit([change(CASE, key, content)])
  return key
}
