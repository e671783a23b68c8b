import type { Reviewers } from '#host/features/workspace/reviewers'
import type { HostContext } from '#host/storage/context'
import { giveOwnWorkspace } from './own-workspace'
import { postOf } from './post'

export function reviewersOf(context: HostContext): Reviewers {
  context.beforeLeaving = (session) => postOf(session).carry()
  return {
    postOf,
    moveOut: (session, passphrase) =>
      giveOwnWorkspace(context, session, session.member, passphrase),
  }
}
