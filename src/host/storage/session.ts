import { existsSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import type { Static, TSchema } from 'typebox'
import { endingsDue, type Standing } from '#core/features/access/entitlement'
import { lapsedTasks } from '#core/features/grading/assignment/barred'
import { visibleTo } from '#core/features/grading/visibility'
import { MODEL_KEY } from '#core/features/judges/kinds'
import { refuseIfFrozen } from '#core/journal/frozen'
import { noteChange, type KeyMaker } from '#core/journal/kinds'
import { Ledger } from '#core/journal/ledger'
import { MEMBER } from '#core/journal/members'
import { benchmarkOf } from '#core/journal/projection'
import { migrated, randomKey, type Change, type JournalRecord } from '#core/journal/record'
import { workspacePhrases } from '#core/journal/workspace.phrases'
import { keepAfter, resumeAfter, timestamp } from '#core/lib/clock'
import { loaded } from '#core/lib/packed'
import { describePath, faultsOf } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { Member } from '#core/model/member.schema'
import type { Topic } from '#core/model/notes'
import { teamPhrases } from '#core/model/team.phrases'
import { makeFolder } from '#host/storage/disk/names'
import { SHIPPED } from '#rubrics/shipped'
import { Backups, copiesIn, type BackupFolders } from './backups'
import { Continuity } from './continuity'
import { ifMissing } from './disk/errors'
import { DraftFiles } from './draft-files'
import { Drafts } from './drafts'
import { Journal } from './journal'
import { Keyring } from './keyring'
import type { Manifest } from './manifest'
import { keyMaker } from './natural-keys'
import { Packer, withLongPart } from './packing/packer'
import { DRAFTS, JOURNAL, pathIn } from './parts'
import { repairFrom } from './repair'
import { Secrets } from './secrets'
import { serial } from './serial'
import { SnapshotKeeper } from './snapshot-keeper'
import { WorkspaceKeys, type Credentials, type Wish } from './workspace-keys'
import { Writability } from './writability'

export interface SessionOptions extends BackupFolders, Credentials {
  folder: string
  manifest: Manifest
  memberId: string
  device: string
  /** The member had opened it on this laptop before. */
  returning?: boolean
  /** Where this laptop keeps what makes a large workspace quick to open. */
  snapshotFile?: string
}

/** One member's time in one unlocked workspace. */
export class Session {
  readonly ledger = new Ledger(SHIPPED)
  readonly keyOf: KeyMaker
  readonly journal: Journal
  readonly drafts: Drafts
  readonly secrets: Secrets
  readonly backups: Backups
  readonly continuity: Continuity
  readonly writability: Writability
  /** How many records the folder had lost, and a backup gave back. */
  mended = 0
  readonly openedAt = Date.now()
  private readonly packer = new Packer()
  private readonly snapshot: SnapshotKeeper
  private readonly inTurn = serial()
  /** Apart from writes, which must not wait while a sync program downloads a file. */
  private readonly readInTurn = serial()
  private cache?: { size: number; benchmark: Benchmark; visible?: Benchmark }

  private constructor(
    readonly options: SessionOptions,
    readonly keys: WorkspaceKeys,
  ) {
    const { seal } = keys
    const { folder, manifest, memberId, device } = options
    const draftFiles = new DraftFiles(folder, seal, { member: memberId, device })
    this.keyOf = keyMaker(keys.credentials.key, this.ledger)
    this.journal = new Journal(folder, seal)
    this.drafts = new Drafts(draftFiles, device, (write) => this.writing(write))
    this.secrets = new Secrets(folder, seal, this.ledger)
    this.backups = new Backups(options, {
      journal: this.journal,
      keys,
      manifest,
      discarded: draftFiles.removed,
    })
    this.continuity = new Continuity(this.ledger, memberId)
    this.writability = new Writability(folder, this.ledger)
    this.snapshot = new SnapshotKeeper(options.snapshotFile, this, {
      atRest: (look) => this.readInTurn(() => this.inTurn(look)),
      settleKeys: () => this.settleKeys(),
    })
  }

  static async open(options: SessionOptions): Promise<Session> {
    const keys = await WorkspaceKeys.open(options.folder, copiesIn(options), options)
    const session = new Session(options, keys)
    await session.ensureParts()
    await session.readSnapshot()
    await session.readJournal().catch(ifMissing(undefined))
    if (session.ledger.hasNewer)
      throw new Refusal(workspacePhrases.newerVersion, { folder: options.folder })
    const segments = [...session.journal.segments.values()]
    const objection = keys.objection(segments.some(({ fault }) => fault?.forKey))
    if (objection) throw objection
    await keys.copyTo(options.folder).catch(() => undefined)
    await session.mend()
    await session.drafts.open(session.backups.folders)
    resumeAfter(session.continuity.latest())
    await session.settleKeys().catch(() => undefined)
    await session.secrets.settle(session.backups.folders).catch(() => undefined)
    await session.withdrawLapsed()
    return session
  }

  get member(): Member {
    const id = this.options.memberId
    const member = this.ledger.get(MEMBER, id)
    if (!member) throw new Refusal(teamPhrases.noSuchMember, { id })
    return member
  }

  /** Names the key that is written under. It changes whenever someone is shut out. */
  get keyGeneration(): string {
    return this.keys.seal.name
  }

  /** All of the benchmark. It is shared, so treat it as read-only, and never send it to the page. */
  benchmark(): Benchmark {
    return this.projected().benchmark
  }

  /** The benchmark less what this member must not see. */
  visible(): Benchmark {
    const cache = this.projected()
    return (cache.visible ??= visibleTo(cache.benchmark, this))
  }

  /** Writes changes as this member, and returns their records once they are on the disk. */
  commit(changes: Change[]): Promise<JournalRecord[]> {
    return this.inTurn(async () => {
      refuseIfFrozen(this.ledger, changes)
      const at = timestamp()
      const records = changes.map((entry) => this.recordOf(entry, at))
      await this.write(records)
      return records
    })
  }

  /** Adds a note of this member's: `about` a case or a response, or else about the benchmark. */
  async note<Schema extends TSchema>(topic: Topic<Schema>, value: Static<Schema>, about?: string) {
    await this.commit([noteChange(topic, value, { author: this.member.id, about })])
  }

  /** Takes in records written elsewhere. Those already here are passed over. */
  takeIn(records: JournalRecord[]): Promise<void> {
    return this.inTurn(() => this.write(records.filter(({ id }) => !this.ledger.has(id))))
  }

  /** Takes in what other laptops and instances have written to the folder. It never fails. */
  catchUp(): Promise<void> {
    return this.readInTurn(async () => {
      const [{ size }, { holders }] = [this.ledger, this.keys]
      await this.writability.check()
      await this.keys.readNew()
      await this.readJournal().catch(() => undefined)
      // If it cannot be done now, the next write does it or fails.
      await this.settleKeys().catch(() => undefined)
      await this.secrets.settle(this.backups.folders).catch(() => undefined)
      const newDrafts = await this.drafts.readNew(this.backups.folders).catch(() => false)
      if (this.backups.hasReturned()) await this.mend()
      const hasGrown = this.ledger.size > size
      if (hasGrown) await this.afterArrival()
      const hasNews = hasGrown || newDrafts || this.keys.holders !== holders
      if (hasNews || this.backups.state.failure) this.backups.schedule()
    })
  }

  /** Follows records that were written elsewhere. */
  async afterArrival(): Promise<void> {
    keepAfter(this.continuity.latest())
    await this.withdrawLapsed()
  }

  async standing(): Promise<Standing> {
    const withKeyFile = await new Keyring(this.options.folder).memberIds().catch(() => [])
    return { ledger: this.ledger, holders: this.keys.holders, withKeyFile }
  }

  /** Changes who holds the keys. `wish` is asked once the latest generations have been read. */
  changeKeys(wish: () => Wish | Promise<Wish>): Promise<void> {
    // An older Osmark passes over generations, and is harmed only by one that brings a new key.
    return this.keys.settle(wish, (write, rotates) => (rotates ? this.guarded(write) : write()))
  }

  /** Brings back from the backups what the folder has lost. */
  async mend(): Promise<void> {
    const lost = await repairFrom(this.backups.folders, this.journal, this.ledger)
    this.mended += lost.length
    // If they cannot be written now they are still shown, and the backup still has them.
    await this.takeIn(lost).catch(() => {
      this.snapshot.giveUp()
      this.hold(lost)
    })
  }

  async close(): Promise<void> {
    await this.inTurn(() => this.backups.update())
    await this.snapshot.update()
  }

  /** Sync programs and zips drop empty folders, and `drafts/` may have been deleted. */
  private async ensureParts() {
    const { folder } = this.options
    const copy = this.backups.folders.map((one) => pathIn(one, DRAFTS)).find(existsSync)
    const drafts = pathIn(folder, DRAFTS)
    const ignore = () => undefined
    if (copy && !existsSync(drafts)) await cp(copy, drafts, { recursive: true }).catch(ignore)
    for (const part of [JOURNAL, DRAFTS]) await makeFolder(pathIn(folder, part)).catch(ignore)
  }

  /** If the folder cannot be written now, the next opening or arrival does it. */
  private async withdrawLapsed() {
    const lapsed = lapsedTasks(() => this.benchmark(), this.ledger)
    if (lapsed.length) await this.commit(lapsed).catch(() => undefined)
  }

  private readJournal() {
    return this.journal.readNew((records) => this.hold(records))
  }

  private projected() {
    const { size } = this.ledger
    if (this.cache?.size !== size) this.cache = { size, benchmark: benchmarkOf(this.ledger) }
    return this.cache
  }

  private recordOf(
    { id = randomKey(), kind, key, body, parents }: Change,
    at: string,
  ): JournalRecord {
    const author = this.options.memberId
    const record = {
      id,
      kind: kind.name,
      key,
      parents: parents ?? this.ledger.parentsFor(kind, key),
      author,
      at,
      ...(kind.migrations.length > 0 && { version: kind.migrations.length + 1 }),
      body,
    }
    const [fault] = body === null ? [] : faultsOf(kind.schema, withLongPart(record, loaded).body)
    if (fault)
      throw new Error(
        `Not a valid ${kind.name}: ${describePath(fault.path)} (${fault.message.code})`,
      )
    return record
  }

  private async write(records: JournalRecord[]) {
    if (records.length === 0) return
    const stored = records.map((record) => this.secrets.take(record, { isStored: false }))
    await this.writing(() => this.journal.append(stored), stored)
    this.hold(stored)
    if (stored.some(({ kind }) => kind === MODEL_KEY.name))
      await this.secrets.settle(this.backups.folders)
  }

  private hold(records: JournalRecord[]) {
    // One by one, so that a scoring finds the response that came just before it.
    for (const stored of records) {
      const record = migrated(this.secrets.take(stored, { isStored: true }))
      this.ledger.add([this.packer.record(record, this.ledger)])
    }
    this.continuity.notice(records)
    this.snapshot.schedule()
  }

  private async readSnapshot() {
    const stored = await this.snapshot.read()
    const records = stored.map((record) => this.secrets.take(record, { isStored: true }))
    this.ledger.add(records)
    this.continuity.notice(records)
  }

  /** A removal is itself written under the new key, so a laptop that can read it has that key. */
  private async settleKeys(records: JournalRecord[] = []) {
    const { manifest, memberId } = this.options
    if (manifest.openKey) return
    await this.changeKeys(async () => ({
      end: endingsDue(await this.standing(), memberId, records),
    }))
  }

  private async writing(write: () => Promise<void>, records?: JournalRecord[]) {
    await this.settleKeys(records)
    await this.guarded(write)
  }

  private async guarded(write: () => Promise<void>) {
    await this.writability.guard(write)
    this.backups.schedule()
  }
}
