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
      return askAid(session, judge, ruleTrial(wholePackOf(benchmark, draft), draft, recommendation))
    },

    draftCase: async (request) =>
      runsOf(context).waitFor(draftCase(context.session('author'), request)),
  }
}

async function draftCase(session: Session, request: Parameters<JudgesApi['draftCase']>[0]) {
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
  const content = await askAid(session, request.judge, {
    ...draft(),
    resultOf: (reply) => draft().resultOf(reply),
  })
  const key = randomKey()
  await session.commit([change(CASE, key, content)])
  return key
}
