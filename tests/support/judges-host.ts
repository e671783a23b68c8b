import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { CASE } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { contentOfCase } from '#core/model/benchmark'
import { runsOf } from '#host/features/judges/workspace-runs'
import { exampleHost } from './host'
import { standIn } from './judging'

export const KEY = 'key-for-the-stand-in'
const REQUEST = {
  version: 'v1.0',
  approvedOnly: false,
  withHeldOut: true,
  onlyUnscored: true,
  sample: 2,
  efforts: [],
  opaqueIds: true,
  waiver: '',
}
export const JUDGING = { ...REQUEST, kind: 'judge', who: 'J09' }
export const COLLECTING = { ...REQUEST, kind: 'collect', who: 'new-model' }

/** The example, with a judge J09 and a subject `new-model` that are both at a stand-in server. */
export async function judgesHost({ answer, agreed = true, home } = {}) {
  const laptop = await exampleHost(undefined, home)
  const server = await standIn(answer)
  const { judges } = laptop.host
  const endpoint = {
    ...server.endpoint,
    input_price: 1,
    output_price: 5,
  }
  await judges.saveModel({ role: 'judge', id: 'J09', provider: 'Maker', endpoint }, KEY, true)
  await judges.saveModel(
    { role: 'subject', id: 'new-model', provider: 'Maker', endpoint },
    '',
    true,
  )
  if (agreed) await judges.consentTo(server.origin)
  async function settled() {
    await runsOf(laptop.context).finished()
    return (await judges.overview()).runs
  }
  const start = async (request, limits = {}) =>
    judges.start(request, { ...DEFAULT_LIMITS, ...limits }, (await judges.prepare(request)).stamp)
  const session = () => laptop.context.session()
  return {
    ...laptop,
    judges,
    server,
    endpoint,
    start,
    settled,
    session,
    run: async (request, limits) => (await start(request, limits), settled()),
    agree: async (request) => judges.consent(request, (await judges.prepare(request)).stamp),
    responses: () =>
      session()
        .benchmark()
        .cases.flatMap((entry) => entry.responses),
    async revise(changes) {
      const [entry] = session().benchmark().cases
      await session().commit([
        change(CASE, entry.key, { ...contentOfCase(entry), ...changes(entry) }),
      ])
    },
  }
}

export const byJudge = (responses) =>
  responses.flatMap(({ scorings }) => scorings.filter(({ form }) => form.reviewer_id === 'J09'))
