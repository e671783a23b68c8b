import { rm } from 'node:fs/promises'
import { secretIn } from '#core/features/judges/kinds'
import type { Ledger } from '#core/journal/ledger'
import type { JournalRecord } from '#core/journal/record'
import type { Journal } from './journal'
import { serial } from './serial'
import { SharedSnapshot } from './shared-snapshot'
import { readSnapshot, writeSnapshot } from './snapshot'

/** Fewer records than this are read from the journal in a fraction of a second. */
const WORTH_A_SNAPSHOT = 2000
/** Writing one takes seconds of work, so it waits for a pause in an import or a judge's run. */
const QUIET_MS = 5000

interface Turns {
  /** Runs a task while no record is between the journal and the ledger. */
  atRest: <Result>(task: () => Promise<Result>) => Promise<Result>
  /** On return, the seal's key is one that nobody has who is known to be shut out. */
  settleKeys: () => Promise<void>
}

/** Keeps this laptop's snapshot of a large workspace close behind its journal, and shares it. */
export class SnapshotKeeper {
  private held = 0
  private timer?: NodeJS.Timeout
  private readonly inTurn = serial()
  private readonly shared: SharedSnapshot

  constructor(
    private file: string | undefined,
    private readonly of: { journal: Journal; ledger: Ledger },
    private readonly turns: Turns,
  ) {
    this.shared = new SharedSnapshot(of.journal)
  }

  /** Call it before the journal is read. With no snapshot that fits, there are no records. */
  async read(): Promise<JournalRecord[]> {
    if (!this.file) return []
    const records = await readSnapshot(this.file, this.of.journal)
    // One that an earlier version wrote may hold an API key, and none may outlast its deletion.
    const isKept = records.length > 0 && !records.some(secretIn)
    if (!isKept) await rm(this.file, { force: true }).catch(() => undefined)
    this.held = isKept ? records.length : 0
    return records.length > 0 ? records : this.shared.read()
  }

  /** For when the ledger has records that the folder lacks: a snapshot would hide their loss. */
  giveUp(): void {
    this.file = undefined
  }

  schedule(): void {
    if (this.isBehind())
      this.timer = this.timer?.refresh() ?? setTimeout(() => void this.update(), QUIET_MS).unref()
  }

  /** It never fails: without a snapshot, the next opening is only slower. */
  update(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    return this.inTurn(() => this.write().catch(() => undefined))
  }

  private async write() {
    const { journal, ledger } = this.of
    const isToShare = await this.shared.isBehind(ledger.size)
    if (!this.isBehind() && !isToShare) return
    const { file, bookmark, records } = await this.turns.atRest(async () => ({
      file: this.file,
      bookmark: journal.bookmark(),
      records: ledger.since(0),
    }))
    this.held = records.length
    if (!file || !bookmark) return
    const mayShare =
      isToShare &&
      (await this.turns.settleKeys().then(
        () => true,
        () => false,
      ))
    const seal = journal.seal.presentOnly()
    await writeSnapshot(file, seal, { bookmark, records })
    if (mayShare) await this.shared.replaceWith(file, seal, records.length)
  }

  private isBehind() {
    return !!this.file && this.of.ledger.size - this.held >= WORTH_A_SNAPSHOT
  }
}
