import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseJson, writeJson } from '#core/lib/formats/structured'
import { decodeText } from '#core/lib/text/decode'
import { makeFolder } from '#host/storage/disk/names'
import { writeAtomically } from './disk/write'
import { serial } from './serial'

const FORMAT = 1

/** What this laptop remembers of a workspace. */
export interface KnownWorkspace {
  folder: string
  id: string
  /** What packets call it. It is `id`, unless it was restored from an archive. */
  team?: string
  backupFolder?: string
  /** Set when the workspace has moved, and keeps the spare copy that it had. */
  spareFolder?: string
  exchangeFolder?: string
  /** Where its last invitation or packet was saved here, to be e-mailed. */
  mailFolder?: string
  /** Where its last release was written from here. */
  releasesFolder?: string
  /** Set for a restore point's copy: its date, and the folder that has the later work. */
  earlier?: { at: string; of: string }
  /** The findings that need not be shown again. */
  seen?: string[]
  /** Set for a remote member's workspace, to find it when one of their packets is opened. */
  joined?: { team: string; member: string; pairing?: string; asCommittee?: boolean }
  /** It was restored here, and has yet to tell those with whom it exchanges packets. */
  restored?: boolean
  /** Members' names by id, for the unlock screen. The workspace folder has them only sealed. */
  names: Record<string, string>
  /** The example's members, who have no key files to be listed by. */
  members?: string[]
  /** The members who have opened it on this laptop, the latest last. */
  openedBy?: string[]
  /** A recovery key, sealed, that its member has not yet said that they have kept. */
  unkeptKey?: { member: string; sealed: string }
}

export interface SettingsValues {
  device: string
  /** Most recent first. */
  workspaces: KnownWorkspace[]
  /** The workspace to offer at the next launch. */
  lastFolder?: string
  /** Minutes without a key or the mouse until the screen locks. 0 never locks. */
  idleMinutes?: number
  /** A company's proxy, and its certificates as PEM, for calls to models. */
  network?: { proxy?: string; user?: string; certificates?: string[] }
}

type Stored = SettingsValues & { format?: number }

/** Conveniences only: losing this file loses no work. */
export class Settings {
  readonly values: SettingsValues = { device: randomUUID(), workspaces: [] }
  /** A newer version wrote the file. It is left as it is, and changes last until Osmark ends. */
  areNewer = false
  /** Where the file is kept that could not be read at launch, and with it any backup folder. */
  readonly unreadable?: string
  private readonly file: string
  private readonly inTurn = serial()
  /** The workspaces that this instance has changed. Another instance may have changed the rest. */
  private readonly touched = new Set<string>()

  constructor(private readonly home: string) {
    this.file = join(home, 'settings.json')
    const stored = this.stored()
    if (!stored) this.unreadable = join(home, 'settings (unreadable).json')
    Object.assign(this.values, stored)
  }

  workspace(folder: string): KnownWorkspace | undefined {
    return this.values.workspaces.find((known) => known.folder === folder)
  }

  /** Moves a workspace to the front, with these fields changed. */
  remember(folder: string, id: string, fields: Partial<KnownWorkspace> = {}): Promise<void> {
    this.adoptOthersChanges()
    this.touched.add(folder)
    const known = this.workspace(folder)
    const entry = { names: {}, ...(known?.id === id && known), ...fields, folder, id }
    const others = this.values.workspaces.filter((other) => other !== known)
    return this.update({ workspaces: [entry, ...others], lastFolder: folder })
  }

  /** Gives a workspace's new folder what was remembered of its old one. */
  carryOver(from: string, to: string, id: string, fields: Partial<KnownWorkspace>): Promise<void> {
    return this.remember(to, id, { ...this.workspace(from), ...fields })
  }

  update(values: Partial<SettingsValues>): Promise<void> {
    Object.assign(this.values, values)
    return this.inTurn(async () => {
      this.adoptOthersChanges()
      if (this.areNewer) return
      await makeFolder(this.home)
      if (this.unreadable && !this.stored())
        await copyFile(this.file, this.unreadable).catch(() => undefined)
      await writeAtomically(this.file, writeJson({ format: FORMAT, ...this.values }))
    })
  }

  private adoptOthersChanges() {
    const theirs = (this.stored()?.workspaces ?? []).filter(
      ({ folder }) => !this.touched.has(folder),
    )
    const all = [...this.values.workspaces, ...theirs].map((one) => [one.folder, one] as const)
    this.values.workspaces = [...new Map(all).values()]
  }

  /** Empty at a first launch, and undefined if the file is beyond reading. */
  private stored(): Partial<SettingsValues> | undefined {
    if (!existsSync(this.file)) return {}
    try {
      const { format = FORMAT, ...values } = parseJson(
        decodeText(readFileSync(this.file)),
      ) as Stored
      this.areNewer = format > FORMAT
      const workspaces = values.workspaces
        .filter(({ folder, id }) => folder && id)
        .map((known) => ({ ...known, names: { ...known.names } }))
      return { ...values, workspaces }
    } catch {
      return this.areNewer ? {} : undefined
    }
  }
}
