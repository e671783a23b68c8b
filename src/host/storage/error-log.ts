import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { makeFolder } from './disk/names'
import { writeAtomically } from './disk/write'
import { serial } from './serial'

const LINES_KEPT = 200

const inTurn = serial()
let home: string | undefined

const linesIn = (folder: string) =>
  readFile(join(folder, 'errors.log'), 'utf8').then(
    (text) => text.split('\n').filter(Boolean),
    () => [],
  )

/** From now on, failures that nobody foresaw are noted in this folder. */
export function startErrorLog(folder: string): void {
  home = folder
}

/** Takes a line from `traceOf`. It never fails. */
export async function logError(part: 'host' | 'page', trace: string): Promise<void> {
  const folder = home
  if (!folder) return
  const line = `${new Date().toISOString()} ${part} ${trace}`
  await inTurn(async () => {
    const lines = [...(await linesIn(folder)), line].slice(-LINES_KEPT)
    await makeFolder(folder)
    await writeAtomically(join(folder, 'errors.log'), `${lines.join('\n')}\n`)
  }).catch(() => undefined)
}

export function loggedErrors(): Promise<string[]> {
  return inTurn(async () => (home ? linesIn(home) : []))
}
