import { PACK, PACK_KEY } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { writeJson } from '#core/lib/formats/structured'
import { Refusal } from '#core/lib/text/problem'
import type { RubricPack } from '#core/model/pack.schema'
import { frozenEditions } from '#core/scoring/frozen'
import { frozenRubrics } from '#core/scoring/frozen-rubric'
import { reviewPackChange } from '#core/scoring/pack-change'
import type { PacksApi } from '#host/contract/packs'
import type { HostContext } from '#host/storage/context'
import { unusedPath, writeOutput } from '#host/storage/disk/write'

export function packsService(context: HostContext): PacksApi {
  function review(pack: RubricPack) {
    const session = context.session('committee')
    const frozen = [
      ...frozenEditions(session.ledger),
      ...Object.keys(frozenRubrics(session.ledger)),
    ]
    return reviewPackChange(session.benchmark(), pack, frozen)
  }

  return {
    async history() {
      const revisions = context.session().ledger.history(PACK, PACK_KEY)
      return revisions
        .flatMap(({ body, author, at }) => (body ? { pack: body, author, at } : []))
        .reverse()
    },

    review: async (pack) => review(pack),

    async adopt(pack) {
      const session = context.session('committee')
      const { faults, conflicts } = review(pack)
      const obstacle = faults[0]?.message ?? conflicts[0]
      if (obstacle) throw new Refusal(obstacle)
      const earlier = session.ledger
        .history(PACK, PACK_KEY)
        .map(({ body }) => (body?.id === pack.id ? body.version : 0))
      await session.commit([
        change(PACK, PACK_KEY, { ...pack, version: Math.max(0, ...earlier) + 1 }),
      ])
    },

    async exportPack(pack, folder) {
      const [fault] = review(pack).faults
      if (fault) throw new Refusal(fault.message)
      const path = unusedPath(context.picked(folder), `${pack.id}-${pack.version}.zip`)
      await writeOutput(path, new Map([['osmark/pack.json', writeJson(pack)]]))
      return path
    },
  }
}
