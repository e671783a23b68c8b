import { constants, readdir, readFile, realpath, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fingerprint } from '#core/lib/text/fingerprint'
import { makeFolder } from '#host/storage/disk/names'
import { isRunning } from './disk/unfinished'

/** A hidden window's timers run once a minute. Past this, the process id may be another program's. */
const SILENT_AFTER_MS = 3 * 60_000

/**
 * Tells the instances on this laptop that have one workspace open of each other. It is a notice and
 * no lock: each writes only its own files, so nobody has to be kept out, least of all after a kill.
 */
export class Presence {
  private readonly folder: string
  private readonly mark: string

  constructor(home: string) {
    this.folder = join(home, 'instances')
    this.mark = join(this.folder, String(process.pid))
  }

  /** Renews this instance's mark on a workspace, and says whether another has one on it. */
  async hasCompanyIn(workspace: string): Promise<boolean> {
    try {
      const place = await realpath(workspace)
      await makeFolder(this.folder)
      // Not emptied first, or another instance could find it blank.
      await writeFile(this.mark, fingerprint(place), {
        flag: constants.O_WRONLY | constants.O_CREAT,
      })
      for (const name of await readdir(this.folder)) {
        const path = join(this.folder, name)
        if (path === this.mark) continue
        if (!isRunning(Number(name))) await rm(path, { force: true })
        else if ((await isFresh(path)) && (await readFile(path, 'utf8')) === fingerprint(place))
          return true
      }
    } catch {
      // With no notice, nothing is lost either.
    }
    return false
  }

  async withdraw(): Promise<void> {
    await rm(this.mark, { force: true }).catch(() => undefined)
  }
}

async function isFresh(path: string) {
  return Math.abs(Date.now() - (await stat(path)).mtimeMs) < SILENT_AFTER_MS
}
