import type { Message } from '#core/lib/text/message'

/** A call as JSON text, so that IPC and HTTP carry exactly the same values. */
export interface Call {
  area: string
  method: string
  args: unknown[]
  /** Whom the page believes it works for. A window left open must not write as the next member. */
  seat?: string
}

export type Reply = ({ value?: unknown } | { refusal: Message }) & {
  /** Grows whenever the journal does, which tells the page to update its index. */
  revision: number
}

export function seatOf(workspaceId: string, memberId: string): string {
  return `${workspaceId}/${memberId}`
}
