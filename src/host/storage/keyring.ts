import { mkdir, rm } from 'node:fs/promises'
import { Decrypter, Encrypter, generateX25519Identity, identityToRecipient } from 'age-encryption'
import { workspacePhrases as phrases } from '#core/journal/workspace.phrases'
import { Refusal } from '#core/lib/text/problem'
import { ifMissing } from './disk/errors'
import { writeAtomically } from './disk/write'
import { collectIfGrown } from './heap'
import {
  isKeyFile,
  keyFileOf,
  mayBeDamaged,
  memberOf,
  originalOf,
  readKeyFiles,
  RECOVERY,
} from './key-files'
import { isPlaceholder, KEYS, namesIn, pathIn } from './parts'

export type WorkspaceKey = Uint8Array<ArrayBuffer>

interface Wrapped {
  member?: string
  key: WorkspaceKey
}

/** The workspace key, wrapped with age once per member's passphrase and once for recovery. */
export class Keyring {
  /** `copies` are the workspace's backups, which stand in for a lost or damaged file. */
  constructor(
    private readonly workspace: string,
    private readonly copies: string[] = [],
  ) {}

  async memberIds(): Promise<string[]> {
    const names = await namesIn(this.workspace, KEYS).catch(ifMissing([]))
    return [...new Set(names.flatMap((name) => memberOf(name) ?? []))].sort()
  }

  setPassphrase(member: string, passphrase: string, key: WorkspaceKey): Promise<void> {
    const encrypter = new Encrypter()
    encrypter.setPassphrase(passphrase.normalize('NFC'))
    return this.wrap(keyFileOf(member), encrypter, { member, key })
  }

  async unlock(member: string, passphrase: string): Promise<WorkspaceKey> {
    const decrypter = new Decrypter()
    decrypter.addPassphrase(passphrase.normalize('NFC'))
    const opened = await this.unwrap(keyFileOf(member), decrypter)
    // The id is inside too, so that renaming a key file does not make one member another.
    if (opened?.member !== member) throw new Refusal(phrases.wrongPassphrase)
    return opened.key
  }

  async revoke(member: string): Promise<void> {
    await this.removeConflictCopies(keyFileOf(member))
    await rm(this.pathOf(keyFileOf(member)), { force: true })
  }

  /** The earlier one, if any, stops working. */
  async newRecoveryKey(key: WorkspaceKey): Promise<string> {
    const identity = await generateX25519Identity()
    const encrypter = new Encrypter()
    encrypter.addRecipient(await identityToRecipient(identity))
    await this.wrap(RECOVERY, encrypter, { key })
    return identity
  }

  /** The key may be typed from paper: in any case, with any spaces, with or without its prefix. */
  async recover(typed: string): Promise<WorkspaceKey> {
    const body = typed
      .toUpperCase()
      .replace(/[\s-]/g, '')
      .replace(/^AGESECRETKEY1/, '')
    const decrypter = new Decrypter()
    try {
      // The key's alphabet has no letter O, so one is a misread zero.
      decrypter.addIdentity(`AGE-SECRET-KEY-1${body.replaceAll('O', '0')}`)
    } catch {
      throw new Refusal(phrases.wrongRecoveryKey)
    }
    const opened = await this.unwrap(RECOVERY, decrypter)
    if (!opened) throw new Refusal(phrases.wrongRecoveryKey)
    return opened.key
  }

  private async wrap(name: string, encrypter: Encrypter, { member, key }: Wrapped) {
    const wrapped = await encrypter.encrypt(
      JSON.stringify({ member, key: Buffer.from(key).toString('base64') }),
    )
    await mkdir(this.pathOf(), { recursive: true })
    await writeAtomically(this.pathOf(name), wrapped)
    await this.removeConflictCopies(name)
  }

  /** Tries the file, its conflict copies, and a backup's copy if the file looks harmed. */
  private async unwrap(name: string, decrypter: Decrypter) {
    const files = await readKeyFiles(this.workspace)
    const own = [...files].flatMap(([other, bytes]) => (originalOf(other) === name ? [bytes] : []))
    for (const bytes of own) {
      const opened = await decrypted(bytes, decrypter)
      if (opened) return opened
    }
    const file = files.get(name) ?? own[0] ?? Buffer.alloc(0)
    let hasCopy = false
    for (const copy of this.copies) {
      const bytes = (await readKeyFiles(copy).catch(() => undefined))?.get(name)
      // Otherwise the backup's is under an earlier passphrase, which must not open the workspace.
      if (!bytes || !mayBeDamaged(file, bytes)) continue
      hasCopy = true
      const opened = await decrypted(bytes, decrypter)
      if (!opened) continue
      if (!isPlaceholder(file))
        await writeAtomically(this.pathOf(name), bytes).catch(() => undefined)
      return opened
    }
    if (hasCopy || own.some(isKeyFile)) return undefined
    throw new Refusal(own.length && isPlaceholder(file) ? phrases.notDownloaded : phrases.lostKey, {
      path: this.pathOf(name),
    })
  }

  private async removeConflictCopies(original: string) {
    for (const name of await namesIn(this.workspace, KEYS).catch(ifMissing([])))
      if (name !== original && originalOf(name) === original)
        await rm(this.pathOf(name), { force: true })
  }

  private pathOf(name?: string) {
    return pathIn(this.workspace, KEYS, name)
  }
}

async function decrypted(bytes: Uint8Array, decrypter: Decrypter): Promise<Wrapped | undefined> {
  const json = await decrypter.decrypt(bytes, 'text').catch(() => undefined)
  if (!json) {
    // Checking a passphrase leaves 256 MB behind, and the next try would add as much.
    collectIfGrown()
    return undefined
  }
  const { member, key } = JSON.parse(json) as { member?: string; key: string }
  return { member, key: new Uint8Array(Buffer.from(key, 'base64')) }
}
