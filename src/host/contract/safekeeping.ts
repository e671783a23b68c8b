import type { storagePhrases } from '#core/journal/workspace.phrases'
import type { Message } from '#core/lib/text/message'
import type { RivalDrafts } from './drafts'

export const IDLE_MINUTES = [5, 15, 30, 60, 0] as const

export interface BackupState {
  folder?: string
  copiedAt?: string
  failure?: Message
}

/** Something amiss in the workspace's folder, or that was mended. */
export interface StorageWarning {
  id: string
  kind: keyof typeof storagePhrases
  severity: 'error' | 'warning' | 'note'
  message: Message
  files: string[]
  /** The member has said that they understand it. */
  seen: boolean
}

/** How safe the open workspace is. */
export interface Safety {
  backup: BackupState
  /** Why nothing can be saved in its folder. */
  trouble?: Message
  /** Gravest first. */
  findings: StorageWarning[]
  /** How many slots have drafts for the member to choose between. */
  rivalDrafts: number
  /** Set for a restore point's copy: its date, and the folder that has the later work. */
  earlier?: { at: string; of: string }
  /** 0 never locks. */
  idleMinutes: number
  mayReplaceRecoveryKey: boolean
  /** A new recovery key, until the member says that they have kept it. */
  unkeptKey?: string
}

interface RestorePoint {
  id: string
  at: string
  /** How many of the member's own drafts it holds. */
  drafts: number
}

export interface SafekeepingApi {
  markSeen(finding: string): Promise<void>
  setBackupFolder(folder: string): Promise<void>
  /** Mends the workspace and its copies from each other, and makes a restore point. */
  backUpNow(): Promise<void>
  /** Newest first. */
  restorePoints(): Promise<RestorePoint[]>
  /** Makes a new folder as the workspace was then, and opens it. The workspace is not changed. */
  restorePoint(id: string): Promise<void>
  /** Copies the open workspace into `parent`, and goes on there. */
  moveTo(parent: string): Promise<void>

  rivalDrafts(): Promise<(RivalDrafts & { caseId?: string })[]>
  /** `among` are the versions that the member has seen. The others stay in a restore point. */
  chooseDraft(slot: string, chosen: string, among: string[]): Promise<void>

  changePassphrase(current: string, next: string): Promise<void>
  /** The earlier key stops working. */
  replaceRecoveryKey(passphrase: string): Promise<string>
  /** From then on, the new recovery key is stored nowhere. */
  confirmKeyKept(): Promise<void>
  setIdleMinutes(minutes: number): Promise<void>
}
