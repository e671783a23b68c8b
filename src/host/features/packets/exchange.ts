import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { writeEnvelope } from '#core/features/packets/envelope'
import { EXTENSION } from '#core/features/packets/extension'
import { marksIn } from '#core/features/packets/replica'
import type { Link } from '#core/journal/link.schema'
import { COMMITTEE, endsOf, RECEIVED } from '#core/journal/links'
import type { PacketOverview, Receipt } from '#host/contract/packets'
import { ifMissing } from '#host/storage/disk/errors'
import { writeAtomically } from '#host/storage/disk/write'
import { reasonOf } from '#host/storage/reason'
import type { Session } from '#host/storage/session'
import { openFile } from './inbox'
import { mayWriteOn, type Outbox } from './outbox'
import { cardOf, placeOf } from './pairing'

/** `R02-to-committee.<team>.<laptop>.osmark`, and whatever a sync client adds to a copy's name. */
const OWN_NAME = /^\w+-to-(?<to>\w+)(?:-card)?\.(?<team>[\w-]{8})\./

/**
 * A folder that the team's own sync client carries. Each laptop replaces one file per recipient
 * and touches no other, so the client never has a conflict to settle.
 */
export class Exchange {
  private checkedAt?: string
  private failure?: PacketOverview['exchange']['failure']
  private readonly read = new Map<string, { stamp: string; size: number; receipt: Receipt }>()
  private readonly written = new Map<string, { stamp?: string; content: string }>()

  constructor(
    private readonly session: Session,
    private readonly outbox: Outbox,
    readonly folder: string,
  ) {}

  get state(): PacketOverview['exchange'] {
    const { folder, checkedAt, failure } = this
    const receipts = [...this.read.values()].map(({ receipt }) => receipt)
    const worthSaying = receipts.filter(
      ({ outcome, remarks }) => outcome === 'taken' || remarks.length,
    )
    return { folder, checkedAt, failure, receipts: worthSaying }
  }

  /** Never throws: a folder that is away must not stop the work. `state` says how it went. */
  async run(): Promise<void> {
    try {
      await this.collect()
      // One member's packet may wait for a conflict, and the others' still go.
      const failures: unknown[] = []
      for (const [peer, link] of this.outbox.links())
        await this.deliver(peer, link).catch((error: unknown) => failures.push(error))
      if (failures.length) throw failures[0]
      this.checkedAt = new Date().toISOString()
      this.failure = undefined
    } catch (error) {
      this.failure = reasonOf(error)
    }
  }

  private async collect() {
    const { session } = this
    const { team, end } = placeOf(session)
    const names = (await readdir(this.folder)).sort().filter((name) => {
      // Sync clients keep a file under a name like these until all of it has come.
      if (!name.toLowerCase().endsWith(`.${EXTENSION}`) || /^[.~]/.test(name)) return false
      const named = OWN_NAME.exec(name)?.groups
      return !named || (named.to === end && named.team === team.slice(0, 8))
    })
    for (const name of this.read.keys()) if (!names.includes(name)) this.read.delete(name)
    for (const name of names) {
      const stamp = await this.stampOf(name)
      const last = this.read.get(name)
      // What was refused may be welcome once the journal has changed: a phrase confirmed, say.
      const isWorthRetrying =
        last?.receipt.outcome === 'refused' && last.size !== session.ledger.size
      if (!stamp || (last?.stamp === stamp && !isWorthRetrying)) continue
      const receipt = await openFile(session, join(this.folder, name), false)
      this.read.set(name, { stamp, size: session.ledger.size, receipt })
    }
  }

  private async deliver(peer: string, link: Link) {
    const { ledger, options } = this.session
    const { from, to } = endsOf(peer, link)
    const laptop = options.device.slice(0, 6) + (link.asCommittee ? 'c' : '')
    const ending = `${link.team.slice(0, 8)}.${laptop}.${EXTENSION}`
    // An invitation of format 1 is answered with a card.
    if (peer === COMMITTEE && !link.sealed)
      await this.keep(`${from}-to-${to}-card.${ending}`, link.pairing, (path) =>
        writeAtomically(path, writeEnvelope(cardOf(link))),
      )
    if (!mayWriteOn(link)) return
    const { digest, hasNews } = await this.outbox.dueTo(peer, link)
    const heard = ledger.get(RECEIVED, link.pairing)
    // Only the committee answers every packet, or the two would answer each other for ever.
    const answered = peer !== COMMITTEE ? heard?.serial : link.asCommittee && marksIn(ledger).length
    if (!digest && !hasNews && !(heard && answered)) return
    const content = `${link.pairing} ${digest} ${answered}`
    await this.keep(
      `${from}-to-${to}.${ending}`,
      content,
      (path) => this.outbox.write(peer, path),
      hasNews,
    )
  }

  /** Writes a file if its content is due to change, or if anyone has removed or altered it. */
  private async keep(
    name: string,
    content: string,
    write: (path: string) => Promise<void>,
    isDue = false,
  ) {
    const last = this.written.get(name)
    if (!isDue && last?.content === content && last.stamp === (await this.stampOf(name))) return
    await write(join(this.folder, name))
    this.written.set(name, { content, stamp: await this.stampOf(name) })
  }

  private async stampOf(name: string) {
    const found = await stat(join(this.folder, name)).catch(ifMissing(undefined))
    return found?.isFile() ? `${found.size} ${found.mtimeMs}` : undefined
  }
}
