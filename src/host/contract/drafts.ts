/** The member's work in progress. A slot, such as `case/<key>`, holds one value. */
export interface DraftsApi {
  /** Returns once the value is on the disk. */
  save(slot: string, value: unknown): Promise<void>
  load(slot: string): Promise<unknown>
  discard(slot: string): Promise<void>
}

/** Drafts of one slot that were typed apart, on two laptops or in two instances. */
export interface RivalDrafts {
  slot: string
  versions: { id: string; at: string; here: boolean; value: unknown }[]
}
