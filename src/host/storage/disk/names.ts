import { existsSync } from 'node:fs'
import { mkdir, rename } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout } from 'node:timers/promises'

/** What Windows says while an antivirus or OneDrive has a new file open. */
const HELD = ['EPERM', 'EBUSY']
const PATIENCE_MS = 15_000

export function renameWhenFree(from: string, to: string): Promise<void> {
  return whenFree(() => rename(from, to))
}

/** Waits for a program that holds the file, or something in the folder. */
export async function whenFree<Result>(attempt: () => Result | Promise<Result>): Promise<Result> {
  for (let [waited, pause] = [0, 10]; ; waited += pause, pause = Math.min(2 * pause, 500)) {
    try {
      return await attempt()
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException
      if (!HELD.includes(code) || waited >= PATIENCE_MS) throw error
    }
    await setTimeout(pause)
  }
}

/** With its parents. Says whether it is new. Windows refuses to make a drive's root, though it exists. */
export async function makeFolder(path: string): Promise<boolean> {
  if (dirname(path) === path && existsSync(path)) return false
  return !!(await mkdir(path, { recursive: true }))
}
