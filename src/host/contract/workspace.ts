import type { Message } from '#core/lib/text/message'
import type { Member } from '#core/model/member.schema'
import type { SafekeepingApi, Safety } from './safekeeping'

/** What can be known of a workspace before it is unlocked. */
export interface WorkspaceCover {
  folder: string
  name: string
  /** The example: it opens with no passphrase, so its sealing protects nothing. */
  unprotected: boolean
  /** Who can unlock it. A name is known only if its member has used this laptop. */
  members: Pick<Member, 'id' | 'name'>[]
}

export interface LockedWorkspace extends WorkspaceCover {
  /** Unknown if its manifest cannot be read. */
  id?: string
  /** Why it cannot be opened. */
  trouble?: Message
  /** The folder is a backup, not the workspace itself. */
  isBackup: boolean
  /** `restore` has a copy to work from. */
  restorable: boolean
  /** The member whose screen was locked while they were away. */
  idleMember?: string
  /** Who last opened it on this laptop. */
  lastMember?: string
}

export interface OpenWorkspace extends WorkspaceCover, Safety {
  id: string
  member: Member
  /** The member had opened it on this laptop before. */
  returning: boolean
}

export interface WorkspaceState {
  open?: OpenWorkspace
  /** The workspace that waits for a passphrase. */
  locked?: LockedWorkspace
  recent: { folder: string; name: string }[]
  /** Where a new workspace goes by default. `name` is set if the command line named a new one. */
  suggested: { parent: string; name?: string }
}

interface NewWorkspace {
  parent: string
  name: string
  member: Member
  passphrase: string
  backupFolder?: string
}

export interface WorkspaceApi extends SafekeepingApi {
  /** First takes in what other laptops have written to the open workspace's folder. */
  state(): Promise<WorkspaceState>
  /** Creates and opens it. */
  create(workspace: NewWorkspace): Promise<{ recoveryKey: string }>
  openExample(): Promise<void>
  /** Makes a folder the workspace that waits for a passphrase; with none, goes back to the start. */
  select(folder?: string): Promise<void>
  unlock(memberId: string, passphrase: string): Promise<void>
  recover(memberId: string, recoveryKey: string, newPassphrase: string): Promise<void>
  lock(): Promise<void>
  /** Locks the screen only: the member's imports and model runs go on. */
  lockScreen(): Promise<void>
  /** Rebuilds the waiting workspace from its backup in a new folder, which then waits instead. */
  restore(parent?: string): Promise<void>
}
