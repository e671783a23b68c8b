import type { BackupState } from '#host/contract/safekeeping'
import { reasonOf } from '#host/reason'
import { copyDrafts, copyKeys, copySegments } from './copying'
import { buildWorkspace, readManifest } from './manifest'

/** One whole copy of a workspace folder. `copyWorkspace` replaces it. */
export class Backup {
  state: BackupState = {}

  constructor(
    private readonly source: string,
    private readonly target: string,
  ) {}

  async copyNow(): Promise<void> {
    const { source, target } = this
    await buildWorkspace(target, await readManifest(source), async () => {
      for (const copy of [copySegments, copyKeys, copyDrafts]) await copy([source], target)
    }).catch((error: unknown) => (this.state = { failure: reasonOf(error) }))
  }
}
