import type { Conflict } from '#core/features/conflicts/conflicts'

/** What two laptops changed differently. It is for the committee. */
export interface ConflictsApi {
  list(): Promise<Conflict[]>
  /** Refused if a side has come or gone since `seen` was listed. For a case, see `authoring.choose`. */
  settle(seen: Conflict, chosen: string): Promise<void>
}
