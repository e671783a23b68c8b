import type { IndexHeader } from '#core/views/index-header'
import type { IndexRow } from '#core/views/index-rows'

export type StampedRow = IndexRow & { stamp: string }

export interface IndexUpdate {
  /** Names the journal as it was when these rows were made. */
  mark: string
  header: IndexHeader
  /** Every case's key, in display order. A row that is not listed is gone. */
  keys: string[]
  /** A row's sheet is most of it, and is left out if the page has it. */
  changed: (Omit<StampedRow, 'sheet'> & Partial<StampedRow>)[]
}

export interface IndexApi {
  /** Names the journal as it is now. An index made at the same mark can be shown at once. */
  mark(): Promise<string>
  /** The rows that differ from those the page holds, given as stamps by key. */
  since(stamps: Record<string, string>): Promise<IndexUpdate>
}
