import { glossaryOf } from '#core/features/anonymize/glossary'
import { loadScanner } from '#core/features/anonymize/load'
import { composeDesk, composeRecords } from '#core/features/packets/compose'
import { dispatch, headingOf, heldByPeer, standingOn } from '#core/features/packets/correspondence'
import { FORMAT, writeEnvelope } from '#core/features/packets/envelope'
import { fileIdsIn, filesDue, withinRoom } from '#core/features/packets/evidence-files'
import { holdBackWith, type HoldBack } from '#core/features/packets/hold-back'
import { ownWorkOf } from '#core/features/packets/intake'
import type { Packet } from '#core/features/packets/packet.schema'
import { packetPhrases } from '#core/features/packets/packets.phrases'
import { inBothLanguages, spokenPhrase } from '#core/features/packets/phrase'
import {
  markOf,
  marksIn,
  recordsForCommittee,
  recordsForMember,
} from '#core/features/packets/replica'
import { mayConcern, recordsIn, Selector, type Selection } from '#core/features/packets/selection'
import { unreportedEnds } from '#core/features/packets/stand-ins'
import { tallyOf, type Tally } from '#core/features/packets/tally'
import { assignmentRecords, heldTasks, tasksFor } from '#core/features/packets/tasks'
import type { Link } from '#core/journal/link.schema'
import {
  COMMITTEE,
  endsOf,
  isReplica,
  LINK,
  RECEIVED,
  SECRET_KEYS,
  SENT,
  stageOf,
} from '#core/journal/links'
import { hasRole, MEMBER, presentMembers } from '#core/journal/members'
import type { JournalRecord } from '#core/journal/record'
import { refuseIfUnsettled } from '#core/journal/unsettled'
import { countWhere } from '#core/lib/collections'
import { fingerprint, sameContent } from '#core/lib/text/fingerprint'
import type { Message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { GlossaryEntry } from '#core/model/privacy.schema'
import { teamPhrases } from '#core/model/team.phrases'
import type { PeerStatus } from '#host/contract/packets'
import { writeAtomically } from '#host/storage/disk/write'
import type { Session } from '#host/storage/session'
import { sealContent } from './cipher'
import { keysOf } from './pairing'
import { redactionIn } from './redaction'
import { currentReplyKey, replyTo } from './reply-keys'

interface Due extends Pick<PeerStatus, 'contents' | 'heldBack' | 'hasNews'> {
  /** Names what a packet would bring. Empty where that is nothing at all. */
  digest: string
}

/** A card that has come must first be confirmed. */
export const mayWriteOn = (link: Link): boolean => link.confirmed || (!!link.welcome && !link.peer)

/** What one workspace has for the others. */
export class Outbox {
  private gate?: { glossary: GlossaryEntry[]; holdBack: HoldBack }
  /** Each with the size that the ledger had. */
  private latest?: { size: number; selector: Selector }
  private readonly selections = new Map<string, { size: number; selection: Selection }>()
  private readonly shared = new Map<string, { size: number; records: JournalRecord[] }>()

  constructor(private readonly session: Session) {}

  /** Those with a removed member are left out. A remote member writes to no other of the committee. */
  links(): [peer: string, link: Link][] {
    const { ledger } = this.session
    const isOpen = ([peer, link]: [string, Link]) =>
      peer === COMMITTEE ||
      !isReplica(ledger) ||
      (link.confirmed && !link.asCommittee && hasRole(this.session.member, 'committee'))
    const all = ledger
      .all(LINK)
      .filter((one) => isOpen(one) && !ledger.get(MEMBER, one[0])?.removed)
    return all.sort(([a], [b]) => Number(b === COMMITTEE) - Number(a === COMMITTEE))
  }

  async statusOf(peer: string, link: Link): Promise<PeerStatus> {
    const { ledger } = this.session
    const { contents, heldBack, hasNews } = await this.dueTo(peer, link)
    const { words } = ledger.get(SECRET_KEYS, link.pairing)?.welcome ?? {}
    const member = ledger.get(MEMBER, peer)
    return {
      ...{ peer, stage: stageOf(link), contents, heldBack },
      phrase: link.peer && spokenPhrase(link),
      words: words && !link.confirmed ? inBothLanguages(words) : undefined,
      awaitsWords: !!link.sealed && !link.confirmed,
      hasOtherRole: !!member && hasRole(member, 'committee') !== !!link.asCommittee,
      hasNews: mayWriteOn(link) && hasNews,
      sentAt: ledger.history(SENT, link.pairing).findLast(({ body }) => !body?.restored)?.at,
      acknowledged: standingOn(ledger, link).acknowledged,
      receivedAt: ledger.current(RECEIVED, link.pairing)?.at,
    }
  }

  /** What the other end lacks, as far as this one knows. */
  async dueTo(peer: string, link: Link): Promise<Due> {
    const { session } = this
    const { ledger } = session
    const [sent, received] = [ledger.get(SENT, link.pairing), ledger.get(RECEIVED, link.pairing)]
    const { hasAnswered, restored } = standingOn(ledger, link)
    const isMine = peer === COMMITTEE || !isReplica(ledger)
    const mustWrite =
      isMine && (restored || (!!sent?.replyTo && sent.replyTo !== currentReplyKey(session)))
    const due = (digest: string, hasNews: boolean, contents: Tally, heldBack: Message[] = []) => ({
      ...{ digest, contents, heldBack },
      hasNews: hasNews || mustWrite,
    })
    if (link.asCommittee) {
      const records = this.sharedWith(peer, link)
      const digest = records.length ? fingerprint(records.map(markOf).sort()) : ''
      const hasRecords = !!digest && (digest !== sent?.digest || !hasAnswered)
      const hasEnds = peer === COMMITTEE && unreportedEnds(ledger, link.pairing).length > 0
      return due(digest, hasRecords || hasEnds, tallyOf(records))
    }
    const selection = await this.selectionFor(peer)
    const { heldBack } = selection
    const lacks = hasAnswered ? [] : (received?.lacks ?? [])
    const hasFiles = filesDue(ledger, link, selection.files, lacks).areNew
    if (peer === COMMITTEE) {
      const unsent = this.unsentIn(selection, link, lacks)
      return due(selection.digest, unsent.length > 0 || hasFiles, tallyOf(unsent), heldBack)
    }
    const digest = fingerprint([selection.digest, this.signers(), this.withdrawn(peer)])
    const contents = {
      ...tallyOf(selection.casesToReview),
      tasks: countWhere(selection.duties, ({ waiting }) => waiting),
    }
    const records = recordsIn(selection)
    if (!isMine) {
      // The committee's workspace sends all that it has heard of.
      const held = heldByPeer(ledger, ledger.get(LINK, COMMITTEE)?.pairing ?? '')
      const isUnheard = assignmentRecords(ledger, peer).some((record) => !held.has(markOf(record)))
      return due(isUnheard ? digest : '', isUnheard && digest !== sent?.digest, contents, heldBack)
    }
    const theirs = hasAnswered ? sent?.digest : received?.digest
    const hasNews =
      theirs === undefined
        ? records.length > 0
        : theirs !== digest || records.some(({ id }) => lacks.includes(id))
    return due(digest, hasNews || hasFiles, contents, heldBack)
  }

  /** A packet counts as sent only once its file is on the disk. */
  async write(peer: string, path: string): Promise<void> {
    const { session } = this
    const { ledger } = session
    const { link, keys } = keysOf(session, peer)
    if (!mayWriteOn(link)) throw new Refusal(packetPhrases.unconfirmed, { peer })
    if (peer !== COMMITTEE) this.member(peer)
    if (!this.links().some(([other]) => other === peer))
      throw new Refusal(packetPhrases.notFromHere)
    const by = peer !== COMMITTEE && isReplica(ledger) ? session.member.id : undefined
    const reply = by ? undefined : await replyTo(session, link)
    const { digest } = await this.dueTo(peer, link)
    const address = { team: link.team, pairing: link.pairing, ...endsOf(peer, link) }
    const { recordIds, ...content } = await this.contentFor(peer, link, digest)
    const packet: Packet = { address, ...headingOf(ledger, link), replyTo: reply, ...content }
    const sent = dispatch(ledger, link, packet, digest, recordIds)
    const sealed = await sealContent(
      packet,
      keys,
      link.asCommittee ? packetPhrases.tooLargeToShare : packetPhrases.tooMuchWork,
    )
    const { recipients } = keys
    await writeAtomically(
      path,
      writeEnvelope({ osmark: 'packet', format: FORMAT, ...address, by, recipients, sealed }),
    )
    await session.commit([sent])
  }

  private async contentFor(
    peer: string,
    link: Link,
    digest: string,
  ): Promise<Omit<Packet, 'address'> & { recordIds?: string[] }> {
    const { session } = this
    const { ledger } = session
    if (link.asCommittee) {
      if (peer !== COMMITTEE && !hasRole(this.member(peer), 'committee'))
        throw new Refusal(packetPhrases.needsInvitation, { id: peer })
      return {
        records: withinRoom(this.sharedWith(peer, link)),
        holds: marksIn(ledger).join(' '),
        recordIds: unreportedEnds(ledger, link.pairing),
      }
    }
    const selection = await this.selectionFor(peer)
    const files = filesDue(ledger, link, selection.files).records
    if (peer === COMMITTEE)
      return {
        records: [...composeRecords(ledger, session.benchmark(), selection), ...files],
        holds: fileIdsIn(ledger).join(' '),
        tasks: heldTasks(ledger),
        digest: ledger.get(RECEIVED, link.pairing)?.digest,
        recordIds: this.unsentIn(selection, link).map(({ id }) => id),
      }
    const to = { member: this.member(peer), redaction: await redactionIn(session) }
    const benchmark = session.benchmark()
    // A case's author or reviewer gets both sides of it, and can settle it.
    const graded = new Set(selection.casesToGrade.map(({ key }) => key))
    refuseIfUnsettled(
      ledger,
      benchmark.cases.filter(({ key }) => graded.has(key)),
      peer,
    )
    return {
      records: [...composeRecords(ledger, benchmark, selection, to), ...files],
      tasks: tasksFor(ledger, peer),
      desk: { ...composeDesk(benchmark, to, selection), signers: this.signers() },
      digest,
      holds: ownWorkOf(ledger, peer).join(' '),
      clock: session.continuity.latest() || undefined,
    }
  }

  private sharedWith(peer: string, { pairing }: Link) {
    const { ledger } = this.session
    const known = this.shared.get(peer)
    if (known?.size === ledger.size) return known.records
    const [held, member] = [heldByPeer(ledger, pairing), ledger.get(MEMBER, peer)]
    const records = !member
      ? recordsForCommittee(ledger).filter((record) => !held.has(markOf(record)))
      : hasRole(member, 'committee')
        ? recordsForMember(this.session.benchmark(), { ledger, member }, held)
        : []
    this.shared.set(peer, { size: ledger.size, records })
    return records
  }

  private signers() {
    const { ledger } = this.session
    const keys = presentMembers(ledger, 'committee').flatMap((id) => {
      const link = ledger.get(LINK, id)
      return link?.asCommittee && link.confirmed && link.peer
        ? [[id, link.peer.signing] as const]
        : []
    })
    return keys.length ? Object.fromEntries(keys) : undefined
  }

  /** A task that is taken back may be one that only another laptop has sent. */
  private withdrawn(peer: string) {
    return assignmentRecords(this.session.ledger, peer)
      .flatMap(({ id, body }) => (body ? [] : id))
      .sort()
  }

  /** Worked out again only after a record that may change it, since every write asks. */
  async selectionFor(peer: string): Promise<Selection> {
    const { session } = this
    const { ledger } = session
    const holdBack = await this.holdBack()
    const { size } = ledger
    const last = this.selections.get(peer)
    const matters = (record: JournalRecord) =>
      peer === COMMITTEE || mayConcern(ledger, peer, record)
    if (last && !ledger.since(last.size).some(matters)) {
      last.size = size
      return last.selection
    }
    if (this.latest?.size !== size)
      this.latest = { size, selector: new Selector(ledger, session.benchmark(), holdBack) }
    const { selector } = this.latest
    const selection =
      peer === COMMITTEE
        ? selector.forCommittee(session.member)
        : selector.forMember(this.member(peer))
    this.selections.set(peer, { size, selection })
    return selection
  }

  private member(id: string) {
    const member = this.session.ledger.get(MEMBER, id)
    if (!member || member.removed) throw new Refusal(teamPhrases.noSuchMember, { id })
    return member
  }

  private unsentIn(selection: Selection, { pairing }: Link, lacks: string[] = []) {
    const { ledger } = this.session
    const history = [...ledger.history(SENT, pairing), ...ledger.history(RECEIVED, pairing)]
    const sent = new Set(history.flatMap(({ body }) => body?.recordIds ?? []))
    for (const id of lacks) sent.delete(id)
    return recordsIn(selection).filter(({ id }) => !sent.has(id))
  }

  private async holdBack(): Promise<HoldBack> {
    // The scanner's word lists are large, and someone who only grades never needs them.
    const benchmark = this.session.benchmark()
    const glossary = glossaryOf(benchmark)
    const hasNames = benchmark.cases.some(({ details }) => details.author ?? details.privacy)
    if (!hasNames && glossary.length === 0) return () => undefined
    const scanner = await loadScanner()
    if (!this.gate || !sameContent(this.gate.glossary, glossary))
      this.gate = { glossary, holdBack: holdBackWith(scanner, glossary) }
    return this.gate.holdBack
  }
}
