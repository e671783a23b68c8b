import { rm } from 'node:fs/promises'
import { secretIn } from '#core/features/judges/kinds'
import type { Ledger } from '#core/journal/ledger'
import type { JournalRecord } from '#core/journal/record'
import type { Journal } from './journal'
import { serial } from './serial'
import { readSnapshot, writeSnapshot } from './snapshot'

/** Fewer records than this are read from the journal in a fraction of a second. */
const WORTH_A_SNAPSHOT = 2000
/** Writing one takes seconds of work, so it waits for a pause in an import or a judge's run. */
const QUIET_MS = 5000

/** Keeps this laptop's snapshot of a large workspace close behind its journal. */
export class SnapshotKeeper {
  private held = 0
  private timer?: NodeJS.Timeout
  private readonly inTurn = serial()

  /** `atRest` runs a task while no record is between the journal and the ledger. */
  constructor(
    private file: string | undefined,
    private readonly of: { journal: Journal; ledger: Ledger },
    private readonly atRest: <Result>(task: () => Promise<Result>) => Promise<Result>,
  ) {}

  /** Call it before the journal is read. With no snapshot that fits, there are no records. */
  async read(): Promise<JournalRecord[]> {
    const records = this.file ? await readSnapshot(this.file, this.of.journal) : []
    // One that an earlier version wrote may hold an API key, and none may outlast its deletion.
    const isKept = records.length > 0 && !records.some(secretIn)
    if (this.file && !isKept) await rm(this.file, { force: true }).catch(() => undefined)
    this.held = isKept ? records.length : 0
    return records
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
    return this.inTurn(async () => {
      if (!this.isBehind()) return
      const { journal, ledger } = this.of
      const { file, bookmark, records } = await this.atRest(async () => ({
        file: this.file,
        bookmark: journal.bookmark(),
        records: ledger.since(0),
      }))
      this.held = records.length
      if (file && bookmark)
        await writeSnapshot(file, journal.seal, { bookmark, records }).catch(() => undefined)
    })
  }

  private isBehind() {
    return !!this.file && this.of.ledger.size - this.held >= WORTH_A_SNAPSHOT
  }
}
