import { randomUUID } from 'node:crypto'
import { existsSync, rmSync, watch } from 'node:fs'
import { readdir, readFile, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { makeFolder } from '#host/storage/disk/names'
import { isRunning } from '#host/storage/disk/unfinished'
import { writeAtomically } from '#host/storage/disk/write'
import { serial } from '#host/storage/serial'

// Each running `osmark open` has a folder named after its process, where a later launch leaves a
// note with a file's path. So it needs no token, and nothing more listens on a port.

const NOTE = '.path'
/** Past this, the process id is taken to be another program's. */
const PATIENCE_MS = 5000
const LOOK_EVERY_MS = 25

const traysIn = (home: string) => join(home, 'handover')

/** Calls `open` with each file that a later launch hands over, until this process ends. */
export async function takeHandovers(home: string, open: (path: string) => void): Promise<void> {
  const tray = join(traysIn(home), String(process.pid))
  const inTurn = serial()

  async function empty() {
    for (const name of await readdir(tray)) {
      if (!name.endsWith(NOTE)) continue
      open(await readFile(join(tray, name), 'utf8'))
      await rm(join(tray, name), { force: true })
    }
  }

  const look = () => void inTurn(empty).catch(() => undefined)
  await makeFolder(tray)
  watch(tray, { persistent: false }, look).on('error', () => undefined)
  process.once('exit', () => rmSync(tray, { recursive: true, force: true }))
  look()
}

/** Whether an `osmark open` that is already running took the file. */
export async function handOver(home: string, path: string): Promise<boolean> {
  for (const name of await readdir(traysIn(home)).catch(() => [])) {
    const tray = join(traysIn(home), name)
    if (isRunning(Number(name)) && (await isTaken(tray, resolve(path)))) return true
    await rm(tray, { recursive: true, force: true })
  }
  return false
}

async function isTaken(tray: string, path: string) {
  const note = join(tray, randomUUID() + NOTE)
  await writeAtomically(note, path)
  for (let waited = 0; existsSync(note) && waited < PATIENCE_MS; waited += LOOK_EVERY_MS)
    await setTimeout(LOOK_EVERY_MS)
  // The note also goes with its folder, when that launch ends.
  return !existsSync(note) && existsSync(tray)
}
