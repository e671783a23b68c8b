import { basename } from 'node:path'
import { filePhrases } from '#core/lib/formats/files.phrases'
import { Unreadable } from '#core/lib/formats/structured'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { readLimited } from './sources'

/** Reads one file that the user chose. Whatever stops it says which file, and where if it can. */
export async function readNamed<Value>(
  path: string,
  read: (bytes: Uint8Array, name: string) => Promise<Value>,
  limit?: number,
): Promise<Value> {
  const name = basename(path)
  try {
    return await read(readLimited(path, limit), name)
  } catch (error) {
    if (!(error instanceof Unreadable || error instanceof Refusal)) throw error
    const { reason } = error
    if (reason.params?.name || reason.params?.path) throw new Refusal(reason)
    const place = error instanceof Unreadable && error.place
    const located = place ? message(filePhrases.named, { name: place, reason }) : reason
    throw new Refusal(filePhrases.named, { name, reason: located })
  }
}
