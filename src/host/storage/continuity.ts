import type { Ledger } from '#core/journal/ledger'
import type { Received } from '#core/journal/link.schema'
import {
  hasJoined,
  isReplica,
  LINK,
  RECEIVED,
  RECIPIENTS,
  REPLY_KEY,
  SENT,
} from '#core/journal/links'
import type { JournalRecord } from '#core/journal/record'

/**
 * What the committee's records, or a member's own, say of the folder and the clock. Those from a
 * member's packet say nothing: it leaves out earlier revisions, and its dates are another laptop's.
 */
export class Continuity {
  private readonly latestBy = new Map<string, string>()
  private orphans: JournalRecord[] = []

  constructor(
    private readonly ledger: Ledger,
    private readonly memberId: string,
  ) {}

  /** Call it with each batch, once that is in the ledger. */
  notice(records: JournalRecord[]): void {
    for (const record of records) {
      const { author } = record
      const at = dateOfWork(record)
      if (at > (this.latestBy.get(author) ?? '')) this.latestBy.set(author, at)
      if (this.lacksParent(record)) this.orphans.push(record)
    }
  }

  /** The date of the last work done here. */
  latest(): string {
    const dates = [...this.latestBy].flatMap(([author, at]) => (this.isLocal(author) ? at : []))
    return dates.sort().at(-1) ?? ''
  }

  /** The revisions of something that is not here: its file is missing, or still on its way. */
  missingParents(): JournalRecord[] {
    // A remote member's own work can come back to them in a packet.
    this.orphans = hasJoined(this.ledger)
      ? []
      : this.orphans.filter((record) => this.isLocal(record.author) && this.lacksParent(record))
    return this.orphans
  }

  private lacksParent({ parents }: JournalRecord) {
    return parents.some((id) => !this.ledger.has(id))
  }

  private isLocal(author: string) {
    if (hasJoined(this.ledger) && !isReplica(this.ledger)) return author === this.memberId
    return (
      this.ledger.history(LINK, author).length === 0 || !!this.ledger.get(LINK, author)?.asCommittee
    )
  }
}

/** Carrying packets is no work, so a wrong clock at that moment dates nothing later. */
function dateOfWork({ kind, at, body }: JournalRecord) {
  if (kind === RECEIVED.name) return (body as Received | null)?.clock ?? ''
  return [SENT, RECIPIENTS, REPLY_KEY].some(({ name }) => name === kind) ? '' : at
}
