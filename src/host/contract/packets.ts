import type { Tally } from '#core/features/packets/tally'
import type { Stage } from '#core/journal/links'
import type { Language, Message } from '#core/lib/text/message'
import type { Role } from '#core/model/member.schema'

/** How things stand with the other end of one link: a member's id, or `committee`. */
export interface PeerStatus {
  peer: string
  stage: Stage
  /** To compare, once a card has come. */
  phrase?: Record<Language, string[]>
  /** For the committee to read out, until the member has answered. */
  words?: Record<Language, string[]>
  /** This member has yet to type them. */
  awaitsWords: boolean
  /** They have joined or left the committee since their invitation, and need another. */
  hasOtherRole: boolean
  /** There is something that no packet has carried yet. */
  hasNews: boolean
  /** From the committee, the member's open tasks and cases; from a member, their unsent work. */
  contents: Tally
  heldBack: Message[]
  sentAt?: string
  /** The other end has taken in the last packet written for it. */
  acknowledged: boolean
  receivedAt?: string
}

/** A path that the user picked, or a file that the page was handed, as when one is dropped. */
export type Attachment = string | { name: string; text: string }

/** What came of opening one file. */
export interface Receipt {
  file: string
  from?: string
  outcome: 'taken' | 'nothingNew' | 'repeated' | 'late' | 'card' | 'newKeys' | 'refused'
  tally?: Tally
  /** Why it was refused, or else what was left out and what a person should settle. */
  remarks: Message[]
}

export interface PacketOverview {
  /** A `guest` shares the committee's workspace without being of the committee. */
  side: 'committee' | 'member' | 'guest'
  peers: PeerStatus[]
  /** Where the last invitation or packet was saved, if it is still there. It counts as picked. */
  mailFolder?: string
  exchange: { folder?: string; checkedAt?: string; failure?: Message; receipts: Receipt[] }
}

export interface Invited {
  teamName: string
  member: string
  roles: Role[]
}

/** Where a file belongs. An invitation has a `folder` only if its member has joined here before. */
export interface Destination {
  folder?: string
  invitation?: Invited
}

export interface Joining {
  invitation: Attachment
  parent: string
  name: string
  passphrase: string
  backupFolder?: string
}

export interface PacketsApi {
  /** These two need no open workspace. */
  inspect(file: Attachment): Promise<Destination>
  join(joining: Joining): Promise<{ recoveryKey: string }>

  overview(): Promise<PacketOverview>
  /**
   * Writes a member's invitation. With `newKeys`, their present keys stop working at once. Here
   * and below, the file is named in `language`.
   */
  invite(member: string, folder: string, newKeys?: boolean, language?: Language): Promise<string>
  saveCard(folder: string, language?: Language): Promise<string>
  /** `words` are those that were on the screen, in English. */
  confirm(peer: string, words: string[]): Promise<void>
  /** The six words that open this member's invitation, as they typed them. */
  enterWords(typed: string): Promise<void>
  /** Writes one packet for each peer, and returns their paths. */
  save(peers: string[], folder: string, language?: Language): Promise<string[]>
  open(file: Attachment): Promise<Receipt>
  setExchangeFolder(folder?: string): Promise<void>
  /** Takes in what has arrived in the exchange folder, and leaves there what is due. */
  exchange(): Promise<void>
  /** Writes a sealed copy of the workspace, keys included, to open on another laptop. */
  copyWorkspace(folder: string): Promise<string>
}
