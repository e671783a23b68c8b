import { accessPhrases } from '#core/features/access/access.phrases'
import type { Generation, GenerationFile } from '#core/features/access/generation.schema'
import { FIRST_KEY, Holders, RECOVERY_HOLDER } from '#core/features/access/holders'
import { workspacePhrases } from '#core/journal/workspace.phrases'
import { Refusal } from '#core/lib/text/problem'
import {
  fileNameOf,
  openGeneration,
  parseGenerationFile,
  readGenerationFiles,
  sealGeneration,
  writeGenerationFiles,
} from './generation-files'
import { grantTo, signerOf, type Grantee } from './identity'
import { GENERATIONS, pathIn } from './parts'
import { keyFrom, keyText, newWorkspaceKey, Seal, type WorkspaceKey } from './seal'
import { serial } from './serial'

/** What a passphrase or the recovery key gives. */
export interface Credentials {
  /** The workspace's first key. */
  key: WorkspaceKey
  /** Age identities, the newest first. An earlier one opens what was made for it meanwhile. */
  identities?: string[]
}

/**
 * `unlisted`: the first key is still the only one, and they have not been made a holder.
 * `waiting`: the generation that makes them one has not arrived.
 */
type Place = 'holder' | 'unlisted' | 'waiting' | 'out'

export interface Wish {
  grant?: Grantee[]
  end?: string[]
}

/** The keys that one holder has to a workspace, kept level with its `generations/`. */
export class WorkspaceKeys {
  holders: Holders
  private own: { identity: string; signer: string }[] = []
  private readonly files = new Map<string, { text: string; file: GenerationFile }>()
  private readonly generations = new Map<string, Generation>()
  private readonly inTurn = serial()

  private constructor(
    private readonly workspace: string,
    private readonly given: WorkspaceKey,
    readonly seal: Seal,
  ) {
    this.holders = new Holders([], keyText(given))
  }

  /** `copies` are the workspace's backups, which stand in for a lost or damaged file. */
  static async open(
    workspace: string,
    copies: string[],
    { key, identities = [] }: Credentials,
  ): Promise<WorkspaceKeys> {
    const keys = new WorkspaceKeys(workspace, key, await Seal.of(key))
    keys.actAs(identities)
    for (const folder of [workspace, ...copies]) await keys.read(folder)
    return keys
  }

  get credentials(): Required<Credentials> {
    const [first = keyText(this.given)] = this.holders.keys
    return { key: keyFrom(first), identities: this.own.map(({ identity }) => identity) }
  }

  get place(): Place {
    const [newest] = this.own
    const ended = [...this.files.values()].flatMap(({ file }) => file.ended)
    const acting = this.acting()
    if (acting) return ended.includes(acting.signer) ? 'out' : 'holder'
    if (!newest) return ended.includes(FIRST_KEY) ? 'out' : 'unlisted'
    const isKnown = this.holders.grants.some(({ signer }) => signer === newest.signer)
    if (isKnown || ended.includes(newest.signer)) return 'out'
    return ended.length ? 'waiting' : 'unlisted'
  }

  /** Whether a change of passphrase reached the key file, and was then cut short. */
  get isMidChange(): boolean {
    return this.place === 'holder' && this.acting() !== this.own[0]
  }

  get lacksRecoveryKey(): boolean {
    return this.holders.hasRotated && this.holders.signersOf(RECOVERY_HOLDER).length === 0
  }

  /** Why they may not work here. `awaitsKey`: the journal has a line under a key that they lack. */
  objection(awaitsKey = false): Refusal | undefined {
    const { place } = this
    if (place === 'out') return new Refusal(accessPhrases.shutOut)
    if (place === 'holder' || (place === 'unlisted' && !awaitsKey)) return undefined
    const path = pathIn(this.workspace, GENERATIONS)
    return new Refusal(workspacePhrases.notDownloaded, { path })
  }

  actAs(identities: string[]): void {
    this.own = identities.map((identity) => ({ identity, signer: signerOf(identity) }))
  }

  /** Takes in the generations that have arrived. */
  readNew(): Promise<void> {
    return this.inTurn(() => this.read(this.workspace))
  }

  /**
   * Makes a change, and whatever else is due. On return `seal` writes under a key that nobody has
   * who is known to be ended. `writing` runs the write, if one is needed.
   */
  settle(
    wish: () => Wish | Promise<Wish>,
    writing: (write: () => Promise<void>, rotates: boolean) => Promise<void>,
  ): Promise<void> {
    return this.inTurn(async () => {
      await this.read(this.workspace)
      const objection = this.objection()
      if (objection) throw objection
      const { grant = [], end } = await wish()
      const giver = this.acting()?.identity
      const next = this.holders.next({ grant: grant.map((to) => grantTo(to, giver)), end }, () =>
        keyText(newWorkspaceKey()),
      )
      if (!next) return
      // Whoever is no holder would not have the key that they made. Unlocking makes them one.
      if (!giver && next.endings.length) throw new Refusal(workspacePhrases.locked)
      const text = await sealGeneration(next)
      await writing(
        () => writeGenerationFiles(this.workspace, [text]),
        next.key !== this.holders.key,
      )
      this.generations.set(fileNameOf(text), next)
      await this.take(new Map([[fileNameOf(text), text]]))
    })
  }

  /** Writes into a folder the generations that it lacks. */
  copyTo(workspace: string): Promise<void> {
    const texts = [...this.files.values()].map(({ text }) => text)
    return writeGenerationFiles(workspace, texts)
  }

  private acting() {
    return this.own.find((own) => this.holders.present.some(({ signer }) => signer === own.signer))
  }

  private async read(folder: string) {
    const arrived = await readGenerationFiles(folder, (name) => this.files.has(name))
    for (const name of this.files.keys()) arrived.delete(name)
    if (arrived.size) await this.take(arrived)
  }

  private async take(arrived: Map<string, string>) {
    for (const [name, text] of arrived) {
      const file = parseGenerationFile(text)
      if (file) this.files.set(name, { text, file })
    }
    const given = keyText(this.given)
    const { identities } = this.credentials
    // One that opens may hold the key of another.
    for (let before = -1; this.generations.size > before;) {
      before = this.generations.size
      for (const [name, { file }] of this.files) {
        if (this.generations.has(name)) continue
        const known = new Set([
          given,
          ...[...this.generations.values()].flatMap(({ keys }) => keys),
        ])
        const generation = await openGeneration(file, [...known], identities)
        if (generation) this.generations.set(name, generation)
      }
    }
    const holders = new Holders([...this.generations.values()], given)
    await this.seal.hold(holders.keys.map(keyFrom), holders.key ? keyFrom(holders.key) : undefined)
    this.holders = holders
  }
}
