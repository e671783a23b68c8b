import { conflictsIn, settlement } from '#core/features/conflicts/conflicts'
import type { ConflictsApi } from '#host/contract/conflicts'
import type { HostContext } from '#host/storage/context'

export function conflictsService(context: HostContext): ConflictsApi {
  function list() {
    const session = context.session('committee')
    return conflictsIn(session.ledger, session.benchmark(), session.visible())
  }

  return {
    list: async () => list(),

    async settle(seen, chosen) {
      const session = context.session('committee')
      await session.commit([settlement(session.ledger, list(), seen, chosen)])
    },
  }
}
