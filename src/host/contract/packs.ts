import type { EditionPrompt } from '#core/model/edition-prompt'
import type { RubricPack } from '#core/model/pack.schema'
import type { PackChange } from '#core/scoring/pack-change'

export type PromptFile = Pick<EditionPrompt, 'text' | 'template'>
export type PromptState = PromptFile & Pick<EditionPrompt, 'source' | 'isFixed'>

export interface PacksApi {
  /** Every pack that the workspace has used, the latest first. One that is `setAside` lost to another laptop's of its number. */
  history(): Promise<{ pack: RubricPack; author: string; at: string; setAside: boolean }[]>
  /** Both are for one edition: by default, the latest. */
  review(pack: RubricPack, version?: string): Promise<PackChange>
  adopt(pack: RubricPack, version?: string): Promise<void>
  /** An edition with no cases, and the latest one's pack. */
  startEdition(version: string): Promise<void>
  /** What an edition asks the models. Any member may read it. */
  prompt(version: string): Promise<PromptState>
  /** Reads a `prompt_template.md`, and stores nothing. */
  readPrompt(path: string): Promise<PromptFile>
  savePrompt(version: string, text: string): Promise<void>
  /** Writes a zip that an empty workspace can import, and returns its path. */
  exportPack(pack: RubricPack, folder: string): Promise<string>
}
