import { compareText } from '#core/lib/text/fold'
import type { Ending, Generation, Grant } from './generation.schema'

/** No member's id is in lower case. */
export const RECOVERY_HOLDER = 'recovery'
/** Whoever has the workspace's first key can make themselves a holder, until the first ending. */
export const FIRST_KEY = 'first-key'

/** What a grant's signature covers. */
export function termsOf({ holder, recipient, signer }: Omit<Grant, 'by' | 'signature'>): string {
  return `${holder} ${recipient} ${signer}`
}

export interface KeyChange {
  grant?: Grant[]
  /** See `Ending.of`. */
  end?: string[]
}

/** Who holds a workspace's keys. Generations are a set: their order of arrival changes nothing. */
export class Holders {
  readonly keys: string[]
  readonly grants: Grant[]
  /** The grants that the next key is encrypted to. */
  readonly present: Grant[]
  /** The key to write under. There is none while no generation knows of every ending. */
  readonly key?: string
  private readonly endings: Ending[]

  /** `firstKey` serves a workspace that has no generation yet. */
  constructor(
    private readonly generations: Generation[],
    firstKey: string,
  ) {
    this.grants = distinct(generations.flatMap(({ grants }) => grants))
    this.endings = distinct(generations.flatMap(({ endings }) => endings))
    this.present = this.soundAmong(this.grants).filter(({ signer }) => !this.hasEnded(signer))
    const [whole] = generations
      .filter(({ endings }) => distinct(endings).length === this.endings.length)
      .sort((a, b) => compareText(a.key, b.key))
    const keys = [...(whole?.keys ?? []), ...generations.flatMap((one) => one.keys)]
    this.keys = keys.length ? [...new Set(keys)] : [firstKey]
    this.key = generations.length ? whole?.key : firstKey
  }

  get hasRotated(): boolean {
    return this.endings.length > 0
  }

  hasEnded(subject: string): boolean {
    return this.endings.some(({ of }) => of === subject)
  }

  signersOf(holder: string): string[] {
    return this.present.flatMap((grant) => (grant.holder === holder ? grant.signer : []))
  }

  /** A member's identities, and the recovery key if they made it or typed it. */
  knownTo(member: string): string[] {
    const present = this.signersOf(member)
    if (present.length === 0) return []
    const own = this.grants.filter(({ holder }) => holder === member)
    const seen = this.present.filter(
      (key) =>
        key.holder === RECOVERY_HOLDER &&
        own.some(({ signer, by }) => key.by === signer || by === key.signer),
    )
    return [...present, ...seen.map(({ signer }) => signer)]
  }

  /** The generation that makes a change, and that joins those made apart. None if none is due. */
  next({ grant = [], end = [] }: KeyChange, newKey: () => string): Generation | undefined {
    const grants = distinct([...this.grants, ...grant])
    const sound = this.soundAmong(grants)
    const unsound = grants.filter(({ signer }) => !sound.some((one) => one.signer === signer))
    const due = [...end, ...unsound.map(({ signer }) => signer)]
    const ending = [...new Set(due.length ? [...due, FIRST_KEY] : [])].filter(
      (subject) => !this.hasEnded(subject),
    )
    const kept = sound.filter(({ signer }) => !this.hasEnded(signer) && !ending.includes(signer))
    const to = [...new Set(kept.map(({ recipient }) => recipient))]
    const isSettled = !!this.key && ending.length === 0
    if (isSettled && grant.length === 0 && to.every((one) => this.hasEveryKey(one)))
      return undefined

    const key = isSettled ? this.key : newKey()
    const endings = ending.map((of) => {
      return { of, key, spares: sound.filter(({ by }) => by === of).map(termsOf) }
    })
    const keys = [...new Set([...this.keys, key])]
    return { key, keys, to, grants, endings: [...this.endings, ...endings] }
  }

  /** Those that come from the first key by a chain in which nobody gave one after their ending. */
  private soundAmong(grants: Grant[]) {
    const sound: Grant[] = []
    // It grows while it is walked.
    const givers = new Set([FIRST_KEY])
    for (const giver of givers) {
      const endings = this.endings.filter(({ of }) => of === giver)
      for (const grant of grants) {
        if (grant.by !== giver || endings.some(({ spares }) => !spares.includes(termsOf(grant))))
          continue
        sound.push(grant)
        givers.add(grant.signer)
      }
    }
    return sound
  }

  private hasEveryKey(recipient: string) {
    const given = this.generations.flatMap(({ to, keys }) => (to.includes(recipient) ? keys : []))
    return this.keys.every((key) => given.includes(key))
  }
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()]
}
