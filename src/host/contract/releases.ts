import type { Block } from '#core/features/agreement/view/document'
import type { Reasons } from '#core/features/releases/checklist'
import type { Comparison } from '#core/features/releases/compare'
import type { ReleaseContent } from '#core/features/releases/edition'
import type { HeldOutFail } from '#core/features/releases/held-out-fails'
import type { MarkedScoring } from '#core/features/releases/justifications'
import type { Plan } from '#core/features/releases/plan'
import type { Part } from '#core/features/releases/preview/parts'
import type { Verification } from '#core/features/releases/signing/verify'
import type { Language } from '#core/lib/text/message'
import type { Problem } from '#core/lib/text/problem'
import type { Statement } from '#core/model/release.schema'
import type { PublicKey } from '#core/model/signing-keys.schema'

export interface PublishedRelease {
  statement: Statement
  payloadSha256: string
  adopted?: boolean
  path: string
  by: string
  at: string
  /** The edition that it made read-only. */
  froze?: string
  /** Another laptop had frozen its edition earlier, and that freeze holds. */
  isSecondFreeze: boolean
  /** Changes from laptops that had not heard of the freeze, and the cases among them. */
  setAside: { count: number; ids: string[] }
}

export interface KeyRow {
  key: PublicKey
  fingerprint: string
  /** Absent for a colleague's key that was met on a release. */
  member?: string
}

export interface ReleasesOverview {
  /** Where this laptop wrote the last release, if it is still there. */
  folder?: string
  /** Newest first. */
  published: PublishedRelease[]
  keys: KeyRow[]
  /** The example signs with test keys, which are made when needed and have no passphrase. */
  usesTestKeys: boolean
  /** No private archive has been written since the last release. */
  isArchiveDue: boolean
  /** The committee's members, by whether an archive written now would open for them. */
  readers: { able: string[]; keyless: string[] }
}

/** With `scorer`, a snapshot of results on that frozen edition; else a release of the edition. */
export interface ReleaseTarget {
  version: string
  scorer?: Plan['scorer']
  /** By default, the name that the changes call for. */
  name?: string
}

export interface ReleaseRequest extends ReleaseTarget {
  licence: string
  language: Language
  reasons: Reasons
}

export interface ReleasePreview {
  /** Names these very files. Only they can be signed. */
  digest: string
  release: string
  /** How many files each part has. */
  parts: Partial<Record<Part, number>>
  leaks: Problem[]
  approved: number
  redacted: number
}

export interface PreviewedFile {
  path: string
  /** The file as it is written, or the start of a long one. A web page comes whole. */
  text: string
  isCut: boolean
  /** The same, laid out for a person. A web page needs none. */
  blocks: Block[]
}

export interface CheckedProof {
  caseId: string
  holds: boolean
  /** Laid out for a person, if it holds. */
  gold?: Block
}

/** A stretch of a long list, and the length of the whole. */
export interface Page<Item> {
  items: Item[]
  total: number
}

/** Where a page starts, and how long it is. */
export interface Stretch {
  from: number
  size: number
}

export type PlanView = Plan &
  Pick<ReleaseContent, 'leftOut' | 'trimmed'> & { licence: string; heldOutFails: HeldOutFail[] }

export interface ReleasesApi {
  overview(): Promise<ReleasesOverview>
  plan(target: ReleaseTarget): Promise<PlanView>
  preview(request: ReleaseRequest): Promise<ReleasePreview>
  /** The files of one part whose paths have every word of `search`. */
  previewPaths(digest: string, part: Part, search: string, stretch: Stretch): Promise<Page<string>>
  previewFile(digest: string, path: string, language: Language): Promise<PreviewedFile>
  /** Signs what was previewed, and returns its folder. */
  publish(digest: string, folder: string, passphrase: string): Promise<string>

  /** Freezes, as it stands, an edition that was published before Osmark. */
  adopt(version: string, where: string): Promise<void>

  justifications(caseKey: string, stretch: Stretch): Promise<Page<MarkedScoring>>
  setApproved(
    scoring: Pick<MarkedScoring, 'responseKey' | 'rater' | 'on'>,
    approved: boolean,
  ): Promise<void>

  startNextEdition(from: string, to: string, withWork: boolean): Promise<void>
  compare(before: string, after: string): Promise<Comparison>
  saveProof(release: string, caseId: string, folder: string): Promise<string>

  /** Where one of this workspace's releases was written, if it is still there. */
  locate(release: string): Promise<string | undefined>
  verify(path: string): Promise<Verification>
  /** Whether the gold in a proof's file is the one that the release was frozen with. */
  checkProof(path: string, proofPath: string, language: Language): Promise<CheckedProof>
  cosign(path: string, passphrase: string): Promise<void>
  /** Adds a key that signed this release to the committee's list. */
  trust(path: string, x: string): Promise<void>
  /** Takes a key from outside the workspace off that list again. */
  distrust(x: string): Promise<void>

  /** Returns where the member's own copy was saved. */
  makeKey(passphrase: string, folder: string): Promise<string>
  retireKey(x: string): Promise<void>
  saveKeyList(folder: string): Promise<string>
  saveArchive(folder: string): Promise<string>
  /** The member goes on as the key's owner. If that is another id, it needs `workspacePassphrase`. */
  restoreArchive(
    archive: string,
    keyFile: string,
    passphrase: string,
    workspacePassphrase?: string,
  ): Promise<Problem[]>
}
