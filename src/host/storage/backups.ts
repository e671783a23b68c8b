import type { BackupState } from '#host/contract/safekeeping'
import { Mirror, type Original } from './mirror'

const DELAY_MS = 3000
/** Reading a copy whole is slow, so it waits until the opening is over, and is then done daily. */
const [FIRST_CHECK_MS, NEXT_CHECK_MS] = [5 * 60_000, 24 * 60 * 60_000]

export interface BackupFolders {
  /** Off this laptop, where the member chose. */
  backupFolder?: string
  /** On this laptop. It is there when no backup was chosen, or its drive is away. */
  spareFolder?: string
}

export function copiesIn({ spareFolder, backupFolder }: BackupFolders): string[] {
  return [spareFolder, backupFolder].filter((folder) => folder !== undefined)
}

/** A workspace's copies, kept a few seconds behind it. */
export class Backups {
  private chosen?: Mirror
  private readonly spare?: Mirror
  private timer?: NodeJS.Timeout
  private wasAway = false
  private checkAt = Date.now() + FIRST_CHECK_MS

  constructor(
    { backupFolder, spareFolder }: BackupFolders,
    private readonly original: Original,
  ) {
    if (backupFolder) this.choose(backupFolder)
    if (spareFolder) this.spare = new Mirror(spareFolder, original)
  }

  get state(): BackupState {
    return this.chosen?.state ?? {}
  }

  get mirrors(): Mirror[] {
    return [this.spare, this.chosen].filter((mirror) => mirror !== undefined)
  }

  get folders(): string[] {
    return this.mirrors.map(({ folder }) => folder)
  }

  choose(folder: string): void {
    this.chosen = new Mirror(folder, this.original)
  }

  /** True once, when the chosen backup can be reached again. */
  hasReturned(): boolean {
    const hasReturned = this.wasAway && !this.state.failure
    if (hasReturned) this.wasAway = false
    return hasReturned
  }

  schedule(): void {
    this.timer ??= setTimeout(() => void this.update(), DELAY_MS).unref()
  }

  async update(options?: { withPoint: boolean }): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    if (Date.now() >= this.checkAt) {
      this.checkAt = Date.now() + NEXT_CHECK_MS
      for (const mirror of this.mirrors) await mirror.verify()
    }
    await Promise.all(this.mirrors.map((mirror) => mirror.update(options)))
    this.wasAway ||= !!this.state.failure
  }
}
