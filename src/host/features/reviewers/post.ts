import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Link } from '#core/journal/link.schema'
import { COMMITTEE, hasJoined } from '#core/journal/links'
import { hasRole, MEMBER } from '#core/journal/members'
import { oncePerObject } from '#core/lib/collections'
import type { Message } from '#core/lib/text/message'
import { Exchange } from '#host/features/packets/exchange'
import { Outbox } from '#host/features/packets/outbox'
import { ENDED, outerOf, ownWorkspacesIn, POST } from '#host/storage/own-workspaces'
import { serial } from '#host/storage/serial'
import type { Session } from '#host/storage/session'

const EVERY_MS = 10_000

class OutboxForOne extends Outbox {
  peer?: string

  override links(): [peer: string, link: Link][] {
    return super.links().filter(([peer]) => peer === this.peer)
  }
}

/** Carries the packets between a committee's workspace and the reviewers' own, inside its folder. */
class Post {
  /** What a person should know of the last round. */
  readonly troubles = new Map<string, Message>()
  private readonly outbox: OutboxForOne
  private readonly exchanges = new Map<string, Exchange>()
  private readonly inTurn = serial()
  private dueAt = 0

  constructor(private readonly session: Session) {
    this.outbox = new OutboxForOne(session)
  }

  /** Takes in what has come, and with `send` writes what is due. It never fails. */
  carry({ send = true } = {}): Promise<void> {
    return this.inTurn(async () => {
      const routes = await this.routes().catch(() => [])
      for (const peer of this.troubles.keys())
        if (!routes.some(([other]) => other === peer)) this.troubles.delete(peer)
      for (const [peer, folder] of routes) await this.run(peer, join(folder, POST), send)
      if (send) this.dueAt = performance.now() + EVERY_MS
    })
  }

  /** For whoever asks often, and does not wait. */
  carrySoon(): void {
    if (performance.now() < this.dueAt) return
    this.dueAt = Infinity
    void this.carry()
  }

  private async run(peer: string, folder: string, send: boolean) {
    const exchange = this.exchanges.get(folder) ?? new Exchange(this.session, this.outbox, folder)
    this.exchanges.set(folder, exchange)
    this.outbox.peer = send ? peer : undefined
    await mkdir(folder).catch(() => undefined)
    await exchange.run()
    const { failure, receipts } = exchange.state
    const selection = send ? await this.outbox.selectionFor(peer).catch(() => undefined) : undefined
    const { heldBack = [] } = selection ?? {}
    const trouble = failure ?? receipts.flatMap(({ remarks }) => remarks)[0] ?? heldBack[0]
    if (trouble) this.troubles.set(peer, trouble)
    else if (send) this.troubles.delete(peer)
  }

  /** It also marks the workspaces that are no longer to be unlocked. */
  private async routes(): Promise<[peer: string, folder: string][]> {
    const { ledger, member, options } = this.session
    const outer = outerOf(options.folder)
    const inside = await ownWorkspacesIn(outer ?? options.folder)
    if (outer)
      return inside.some(({ folder }) => folder === options.folder)
        ? [[COMMITTEE, options.folder]]
        : []
    // A reviewer who is moving out sends themselves their first packet.
    const isTheirs = (id: string) => hasRole(member, 'committee') || id === member.id
    if (hasJoined(ledger)) return []

    const routes: [string, string][] = []
    for (const { name, member: id, folder, isEnded } of inside.filter((one) =>
      isTheirs(one.member),
    )) {
      // The folder may have come before its record.
      if (!ledger.history(MEMBER, id).some(({ body }) => body?.ownWorkspace === name)) continue
      const { ownWorkspace, removed } = ledger.get(MEMBER, id) ?? {}
      const isInUse = ownWorkspace === name && !removed
      if (isInUse) routes.push([id, folder])
      if (isInUse && isEnded) await rm(join(folder, ENDED), { force: true })
      if (!isInUse && !isEnded) await writeFile(join(folder, ENDED), '')
    }
    return routes
  }
}

export const postOf = oncePerObject((session: Session) => new Post(session))
