import type { Tally } from '#core/io/read/assembly'
import type { Problem } from '#core/lib/text/problem'

export interface ImportPreview {
  tally: Tally
  problems: Problem[]
  /** Files that differ from what the workspace holds. */
  changedFiles: string[]
  /** Members whose id is on scorings that would come in. */
  matchedMembers: string[]
}

export interface TransferApi {
  previewImport(paths: string[]): Promise<ImportPreview>
  /** With `replace`, changed files become new revisions; without it they are left out. */
  import(paths: string[], replace: boolean): Promise<ImportPreview>
  /** The whole benchmark, golds included, unsealed. Names the cases that went under `osmark/`. */
  exportBenchmark(
    folder: string,
    as: 'folder' | 'zip',
    warned: boolean,
  ): Promise<{ path: string; unfinished: string[] }>
}
