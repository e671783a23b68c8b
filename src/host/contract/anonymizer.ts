import type { GlossaryRow } from '#core/features/anonymize/glossary'
import type { BundlePlan } from '#core/features/releases/bundle/plan'
import type { BundleOptions } from '#core/features/releases/bundle/write-bundle'
import type { GlossaryEntry } from '#core/model/privacy.schema'

interface BundleRequest extends BundleOptions {
  folder: string
  as: 'folder' | 'zip'
  /** The cases that go, all of one edition. */
  keys: string[]
}

export interface AnonymizerApi {
  glossary(): Promise<GlossaryRow[]>
  /** Adds an entry, or with `key` revises one. */
  saveTerm(entry: GlossaryEntry & { key?: string }): Promise<void>
  removeTerm(key: string): Promise<void>
  /** The doubtful words that an author has let pass, as `clearingOf` gives them. */
  clearedWords(): Promise<string[]>
  clearWords(words: string[], cleared: boolean): Promise<void>
  /** Without a version, the latest that has a case to publish. */
  planBundle(version?: string): Promise<BundlePlan>
  /** Gives the path written. The workspace's own cases do not change. */
  exportBundle(request: BundleRequest): Promise<string>
}
