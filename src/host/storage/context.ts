import { resolve } from 'node:path'
import { hasRole } from '#core/journal/members'
import { hostPhrases, workspacePhrases } from '#core/journal/workspace.phrases'
import { Refusal } from '#core/lib/text/problem'
import type { Role } from '#core/model/member.schema'
import { teamPhrases } from '#core/model/team.phrases'
import { Jobs } from './jobs'
import type { Session } from './session'
import { Settings } from './settings'

export interface HostOptions {
  /** See `osmarkHome`. */
  home: string
  /** The example benchmark's folder. */
  example: string
  /** Whether the shell picks paths with the system's own dialogs. */
  nativeDialogs: boolean
  /** A workspace named at launch. It may not exist yet. */
  workspace?: string
}

/** What every service shares. */
export class HostContext {
  readonly settings: Settings
  readonly jobs = new Jobs()
  /** Files opened with Osmark from outside it, until the page takes them. */
  readonly opened: string[] = []
  current?: Session
  /** The screen is locked, while the member's imports and model runs go on. */
  screenLocked = false
  /** It is often a person's company password, so it is never written down. */
  proxyPassword?: string
  /** Which proxy the system would use for an address, where the shell can tell. */
  systemProxy?: (address: string) => Promise<string>
  /** The last thing that a session does. It never fails. */
  beforeLeaving?: (session: Session) => Promise<void>
  private readonly granted = new Set<string>()

  constructor(readonly options: HostOptions) {
    this.settings = new Settings(options.home)
  }

  /** The unlocked workspace, if its member has one of these roles. With none named, any member. */
  session(...roles: Role[]): Session {
    if (!this.current || this.screenLocked) throw new Refusal(workspacePhrases.locked)
    if (roles.length && !hasRole(this.current.member, ...roles))
      throw new Refusal(teamPhrases.notAllowed)
    return this.current
  }

  grant(path: string): string {
    this.granted.add(resolve(path))
    return resolve(path)
  }

  /** Every path that comes from the page passes here: the Host uses only what the user picked. */
  picked(path: string): string {
    if (!this.granted.has(resolve(path))) throw new Refusal(hostPhrases.notPicked, { path })
    return resolve(path)
  }
}
