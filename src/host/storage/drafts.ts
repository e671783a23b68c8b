import { randomKey } from '#core/journal/record'
import { workspacePhrases } from '#core/journal/workspace.phrases'
import { timestamp } from '#core/lib/clock'
import { groupBy } from '#core/lib/collections'
import { fingerprint } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import { Refusal } from '#core/lib/text/problem'
import type { RivalDrafts } from '#host/contract/drafts'
import { ifMissing } from './disk/errors'
import type { DraftFiles } from './draft-files'
import { covers, merged, standing, type Draft, type Lineage } from './draft-versions'
import { serial } from './serial'

/** Runs a write to the workspace's folder. */
type Writing = (write: () => Promise<void>) => Promise<void>

/**
 * One member's drafts. A save replaces only the text that it grew from, so what was typed meanwhile
 * on another laptop, or by another instance, stays beside it until the member chooses.
 */
export class Drafts {
  private readonly writer = randomKey().slice(0, 13)
  private readonly inTurn = serial()
  /** By slot, the draft that the member has in front of them. */
  private readonly shown = new Map<string, Lineage>()
  /** The slots that are being typed into elsewhere. */
  private readonly elsewhere = new Set<string>()
  private saves = 0

  constructor(
    readonly stored: DraftFiles,
    private readonly device: string,
    private readonly writing: Writing,
  ) {}

  async open(copies: string[]): Promise<void> {
    await this.stored.readNew(copies).catch(ifMissing([]))
    // A window that outlived its Host saves what it holds without loading it again.
    for (const [slot, drafts] of this.bySlot()) {
      const [ours, ...others] = drafts.filter(({ device }) => device === this.device)
      if (ours && others.length === 0) this.shown.set(slot, ours.lineage)
    }
  }

  /** Takes in what others have written. Says whether there was anything. */
  readNew(copies: string[]): Promise<boolean> {
    return this.inTurn(async () => {
      const arrived = await this.stored.readNew(copies)
      for (const { slot } of arrived) this.elsewhere.add(slot)
      return arrived.length > 0
    })
  }

  /** The slots whose draft may enter the journal unasked. */
  slots(): string[] {
    return [...this.bySlot()].flatMap(([slot, drafts]) =>
      drafts.length === 1 && !this.elsewhere.has(slot) ? slot : [],
    )
  }

  /** Every draft, on this laptop or another. Unlike `load`, it puts none in front of the member. */
  list(): Pick<Draft, 'slot' | 'value'>[] {
    return [...this.bySlot().values()].flat()
  }

  load(slot: string): Promise<unknown> {
    return this.inTurn(() => {
      const drafts = this.standingIn(slot)
      const shown = this.shown.get(slot) ?? {}
      const draft =
        drafts.find(({ lineage }) => covers(shown, lineage)) ??
        drafts.findLast(({ device }) => device === this.device) ??
        drafts.at(-1)
      if (draft) this.shown.set(slot, draft.lineage)
      return Promise.resolve(draft?.value)
    })
  }

  save(slot: string, value: unknown): Promise<void> {
    return this.inTurn(async () => {
      const lineage = { ...this.shown.get(slot), [this.writer]: ++this.saves }
      await this.replace(this.writer, { slot, value, lineage })
      this.shown.set(slot, lineage)
      this.elsewhere.delete(slot)
    })
  }

  discard(slot: string): Promise<void> {
    return this.inTurn(() => {
      const shown = this.shown.get(slot) ?? {}
      return this.writing(() =>
        this.stored.removeWhere((draft) => draft.slot === slot && covers(shown, draft.lineage)),
      )
    })
  }

  rivals(): RivalDrafts[] {
    return [...this.bySlot()]
      .filter(([, drafts]) => drafts.length > 1)
      .map(([slot, drafts]) => ({
        slot,
        versions: drafts.map((draft) => ({
          id: idOf(draft),
          at: draft.at,
          here: draft.device === this.device,
          value: draft.value,
        })),
      }))
  }

  /** `among` are the versions that the member has seen. */
  choose(slot: string, chosen: string, among: string[]): Promise<void> {
    return this.inTurn(async () => {
      const drafts = this.standingIn(slot)
      const draft = drafts.find((one) => idOf(one) === chosen)
      if (!draft || drafts.some((one) => !among.includes(idOf(one))))
        throw new Refusal(workspacePhrases.draftChanged)
      // Under a writer of its own, so that a screen still showing the other text cannot replace it.
      const writer = randomKey().slice(0, 13)
      const lineage = { ...merged(drafts.map((one) => one.lineage)), [writer]: 1 }
      await this.replace(writer, { slot, value: draft.value, lineage })
      this.elsewhere.delete(slot)
    })
  }

  private replace(writer: string, content: Pick<Draft, 'slot' | 'value' | 'lineage'>) {
    const draft = { ...content, at: timestamp(), device: this.device }
    return this.writing(async () => {
      await this.stored.write(writer, draft)
      await this.stored.removeWhere(
        (other) =>
          other !== draft && other.slot === draft.slot && covers(draft.lineage, other.lineage),
      )
    })
  }

  private all() {
    return [...this.stored.files.values()]
      .flatMap(({ draft }) => draft ?? [])
      .sort((a, b) => compareText(a.at, b.at))
  }

  private standingIn(slot: string) {
    return standing(this.all().filter((draft) => draft.slot === slot))
  }

  private bySlot() {
    const groups = [...groupBy(this.all(), ({ slot }) => slot)]
    return new Map(groups.map(([slot, drafts]) => [slot, standing(drafts)]))
  }
}

const idOf = ({ lineage }: Draft) => fingerprint(lineage)
