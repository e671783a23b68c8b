import { activityOf } from '#core/features/activity/activity'
import { MEMBER } from '#core/journal/members'
import type { ActivityApi } from '#host/contract/activity'
import type { HostContext } from '#host/storage/context'
import type { Session } from '#host/storage/session'

export function activityService(context: HostContext): ActivityApi {
  return {
    async page(query) {
      const session = context.session('committee')
      return activityOf(session.ledger, query, { id: session.member.id, blindTo: blindTo(session) })
    },

    members: async () =>
      context
        .session('committee')
        .ledger.all(MEMBER)
        .map(([id, { name }]) => ({ id, name })),
  }
}

/** The cases whose responses the other screens hide from this member. */
function blindTo(session: Session) {
  const shown = new Map(
    session.visible().cases.map(({ key, responses }) => [key, responses.length]),
  )
  const hidden = session
    .benchmark()
    .cases.filter(({ key, responses }) => shown.get(key) !== responses.length)
  return new Set(hidden.map(({ key }) => key))
}
