import type { Message } from '#core/lib/text/message'
import type { Session } from '#host/storage/session'

/** What unlocking needs for reviewers' own workspaces. It rests on packets, which rest on this folder. */
export interface Reviewers {
  postOf(session: Session): {
    /** By the other end. */
    troubles: ReadonlyMap<string, Message>
    carry(options?: { send: boolean }): Promise<void>
    carrySoon(): void
  }
  /** Moves the member of this session, who only reviews, to a workspace of their own. */
  moveOut(session: Session, passphrase: string): Promise<void>
}
