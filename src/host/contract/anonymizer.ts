import type { GlossaryRow } from '#core/anonymize/glossary'
import type { GlossaryEntry } from '#core/anonymize/privacy.schema'
import type { BundlePlan } from '#core/bundle/plan'
import type { BundleOptions } from '#core/bundle/write-bundle'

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
  /** Without a version, the latest that has a case to publish. */
  planBundle(version?: string): Promise<BundlePlan>
  /** Gives the path written. The workspace's own cases do not change. */
  exportBundle(request: BundleRequest): Promise<string>
}
