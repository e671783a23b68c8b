import { rm } from 'node:fs/promises'
import { Decrypter, Encrypter, identityToRecipient } from 'age-encryption'
import { workspacePhrases as phrases } from '#core/journal/workspace.phrases'
import { Refusal } from '#core/lib/text/problem'
import { makeFolder } from '#host/storage/disk/names'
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
import { keyFrom, keyText, type WorkspaceKey } from './seal'
import { WorkspaceKeys, type Credentials } from './workspace-keys'

interface Wrapped extends Credentials {
  member?: string
}

/** What a key file gave, and its name: it may be a sync program's conflict copy. */
export interface Unlocked extends Wrapped {
  file: string
}

/** The files in `keys/`: each member's credentials under their passphrase, and the recovery key's. */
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

  /** It replaces every file of the member's, unless `file` names the only one to write. */
  setPassphrase(
    member: string,
    passphrase: string,
    credentials: Credentials,
    file?: string,
  ): Promise<void> {
    const encrypter = new Encrypter()
    encrypter.setPassphrase(passphrase.normalize('NFC'))
    return this.wrap(keyFileOf(member), encrypter, { ...credentials, member }, file)
  }

  async unlock(member: string, passphrase: string): Promise<Unlocked> {
    const decrypter = new Decrypter()
    decrypter.addPassphrase(passphrase.normalize('NFC'))
    let refusal = new Refusal(phrases.wrongPassphrase)
    for await (const opened of this.unwrap(keyFileOf(member), decrypter)) {
      // The id is inside too, so that renaming a key file does not make one member another.
      if (opened.member !== member) continue
      const objection = (await WorkspaceKeys.open(this.workspace, this.copies, opened)).objection()
      if (!objection) return opened
      refusal = objection
    }
    throw refusal
  }

  async revoke(member: string): Promise<void> {
    await this.removeConflictCopies(keyFileOf(member))
    await rm(this.pathOf(keyFileOf(member)), { force: true })
  }

  async setRecoveryKey(identity: string, key: WorkspaceKey): Promise<void> {
    const encrypter = new Encrypter()
    encrypter.addRecipient(await identityToRecipient(identity))
    await this.wrap(RECOVERY, encrypter, { key })
  }

  /** The key may be typed from paper: in any case, with any spaces, with or without its prefix. */
  async recover(typed: string): Promise<Required<Credentials>> {
    const body = typed
      .toUpperCase()
      .replace(/[\s-]/g, '')
      .replace(/^AGESECRETKEY1/, '')
    // The key's alphabet has no letter O, so one is a misread zero.
    const identity = `AGE-SECRET-KEY-1${body.replaceAll('O', '0')}`
    const decrypter = new Decrypter()
    try {
      decrypter.addIdentity(identity)
    } catch {
      throw new Refusal(phrases.wrongRecoveryKey)
    }
    for await (const { key } of this.unwrap(RECOVERY, decrypter)) {
      const credentials = { key, identities: [identity] }
      const { place } = await WorkspaceKeys.open(this.workspace, this.copies, credentials)
      if (place === 'holder' || place === 'unlisted') return credentials
    }
    throw new Refusal(phrases.wrongRecoveryKey)
  }

  private async wrap(name: string, encrypter: Encrypter, content: Wrapped, only?: string) {
    const { member, key, identities } = content
    const wrapped = await encrypter.encrypt(
      JSON.stringify({ member, key: keyText(key), identities }),
    )
    await makeFolder(this.pathOf())
    await writeAtomically(this.pathOf(only ?? name), wrapped)
    if (!only) await this.removeConflictCopies(name)
  }

  /** Tries the file, its conflict copies, and a backup's copy if the file looks harmed. */
  private async *unwrap(name: string, decrypter: Decrypter): AsyncGenerator<Unlocked> {
    const files = await readKeyFiles(this.workspace)
    const own = [...files].filter(([other]) => originalOf(other) === name)
    for (const [file, bytes] of own) {
      const opened = await decrypted(bytes, decrypter)
      if (opened) yield { ...opened, file }
    }
    const file = files.get(name) ?? own[0]?.[1] ?? Buffer.alloc(0)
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
      yield { ...opened, file: name }
    }
    if (hasCopy || own.some(([, bytes]) => isKeyFile(bytes))) return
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
  // Checking a passphrase leaves 256 MB behind, to which the next try or the journal would add.
  collectIfGrown()
  if (!json) return undefined
  const { key, ...rest } = JSON.parse(json) as Omit<Wrapped, 'key'> & { key: string }
  return { ...rest, key: keyFrom(key) }
}
