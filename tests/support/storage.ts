import { spawnSync } from 'node:child_process'
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Encrypter } from 'age-encryption'

// Faults on real files, for unit tests and journeys alike.

/** The paths of the files in one part of a workspace, such as `journal`. */
export const filesIn = (folder, part) =>
  readdirSync(join(folder, part)).map((name) => join(folder, part, name))

export const largestSegment = (folder) =>
  filesIn(folder, 'journal').sort((a, b) => statSync(b).size - statSync(a).size)[0]

/** `at` counts from the end if it is negative. */
export function flipByte(path, at?) {
  const bytes = readFileSync(path)
  const place = at < 0 ? bytes.length + at : (at ?? Math.floor(bytes.length / 2))
  bytes[place] ^= 0x41
  writeFileSync(path, bytes)
}

/** A real disk of this many megabytes, or undefined where one cannot be mounted. Call `remove`. */
export function smallDisk(megabytes) {
  const folder = mkdtempSync(join(tmpdir(), 'osmark-disk-'))
  const mount = (...args) => spawnSync('mount', [...args, folder]).status === 0
  if (!mount('-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs'))
    return void rmSync(folder, { recursive: true })
  const filler = join(folder, 'filler')
  return {
    folder,
    fill() {
      try {
        writeFileSync(filler, Buffer.alloc(megabytes * 2 ** 20))
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error
      }
    },
    free: () => rmSync(filler),
    protect: () => mount('-o', 'remount,ro'),
    remove() {
      spawnSync('umount', ['--lazy', folder])
      rmSync(folder, { recursive: true, force: true })
    },
  }
}

/** A member's key file with a low work factor, which unlocks in milliseconds. */
export async function quickKey(key, passphrase, member = 'C01') {
  const encrypter = new Encrypter()
  encrypter.setPassphrase(passphrase)
  encrypter.setScryptWorkFactor(8)
  return encrypter.encrypt(JSON.stringify({ member, key: Buffer.from(key).toString('base64') }))
}

/** What a sync program does: each segment or generation goes where it is missing or shorter. */
export function syncFolders(a, b, parts = ['journal', 'generations']) {
  for (const [from, to] of [
    [a, b],
    [b, a],
  ])
    for (const part of parts.filter((one) => existsSync(join(from, one))))
      for (const name of readdirSync(join(from, part))) {
        const [source, copy] = [from, to].map((folder) => join(folder, part, name))
        if (!existsSync(copy) || statSync(copy).size < statSync(source).size) cpSync(source, copy)
      }
}
