import { randomUUID } from 'node:crypto'
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { fingerprint } from '#core/lib/text/fingerprint'
import { makeFolder } from './names'

// What is being written has a hidden name that says which process writes it. So what a killed
// process left can be removed at once, and what a live one is writing is left alone.

const PREFIX = '.osmark-unfinished-'
const MACHINE = fingerprint(hostname()).slice(0, 8)
const OWNER = new RegExp(`^\\${PREFIX}${MACHINE}\\.(\\d+)\\.`)
/** Version 0.1 named its temporary files so. */
const EARLIER_NAME = /\.(age|draft)\.[\da-f-]{36}\.tmp$/
/** Another machine's process cannot be asked whether it lives. */
const ABANDONED_AFTER_MS = 60 * 60_000

let notesFolder: string | undefined

export function unfinishedPathIn(folder: string): string {
  return join(folder, `${PREFIX}${MACHINE}.${process.pid}.${randomUUID()}`)
}

export function isRunning(pid: number): boolean {
  try {
    // Signal 0 sends nothing: it only asks whether the process exists.
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** Removes what interrupted writes left in a folder. It never fails: this is only tidying. */
export async function sweep(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    if (!name.startsWith(PREFIX) && !EARLIER_NAME.test(name)) continue
    const path = join(folder, name)
    if (await isAbandoned(path)) await remove(path)
  }
}

/** Runs `work` on a hidden path in `folder`, and removes whatever it leaves there. */
export async function withStaging<Result>(
  folder: string,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  await sweep(folder)
  const path = unfinishedPathIn(folder)
  const note = notesFolder && join(notesFolder, basename(path))
  if (note)
    await makeFolder(dirname(note))
      .then(() => writeFile(note, resolve(folder)))
      .catch(() => undefined)
  try {
    return await work(path)
  } finally {
    await remove(path)
    if (note) await remove(note)
  }
}

/**
 * Clears up after a launch that was killed, in folders that Osmark may never write to again. From
 * now on `withStaging` notes in `folder` where it works, for the next launch to do the same.
 */
export async function sweepNoted(folder: string): Promise<void> {
  notesFolder = folder
  for (const name of await readdir(folder).catch(() => [])) {
    const note = join(folder, name)
    if (!name.startsWith(PREFIX) || !(await isAbandoned(note))) continue
    const place = await readFile(note, 'utf8').catch(() => '')
    if (place) await remove(join(place, name))
    await remove(note)
  }
}

async function isAbandoned(path: string) {
  const pid = OWNER.exec(basename(path))?.[1]
  if (pid && !isRunning(Number(pid))) return true
  const found = await stat(path).catch(() => undefined)
  return !!found && Date.now() - found.mtimeMs > ABANDONED_AFTER_MS
}

const remove = (path: string) => rm(path, { recursive: true, force: true }).catch(() => undefined)
