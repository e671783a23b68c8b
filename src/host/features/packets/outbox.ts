import { glossaryOf } from '#core/features/anonymize/glossary'
import { loadScanner } from '#core/features/anonymize/load'
import { composeDesk, composeRecords } from '#core/features/packets/compose'
import { FORMAT, writeEnvelope } from '#core/features/packets/envelope'
import { filesDue } from '#core/features/packets/evidence-files'
import { holdBackWith, type HoldBack } from '#core/features/packets/hold-back'
import { tallyOf } from '#core/features/packets/intake'
import type { Packet } from '#core/features/packets/packet.schema'
import { spokenPhrase } from '#core/features/packets/phrase'
import { mayConcern, recordsIn, Selector, type Selection } from '#core/features/packets/selection'
import type { Link } from '#core/journal/link.schema'
import { COMMITTEE, endsOf, LINK, nextSerial, RECEIVED, SENT, stageOf } from '#core/journal/links'
import { MEMBER } from '#core/journal/members'
import { change, type JournalRecord } from '#core/journal/record'
import { refuseIfUnsettled } from '#core/journal/unsettled'
import { countWhere } from '#core/lib/collections'
import { sameContent } from '#core/lib/text/fingerprint'
import { Refusal } from '#core/lib/text/problem'
import type { GlossaryEntry } from '#core/model/privacy.schema'
import { teamPhrases } from '#core/model/team.phrases'
import type { PeerStatus } from '#host/contract/packets'
import { writeAtomically } from '#host/storage/disk/write'
import type { Session } from '#host/storage/session'
import { sealContent } from './cipher'
import { keysOf } from './pairing'
import { redactionIn } from './redaction'

/** What one workspace has for the others. */
export class Outbox {
  private gate?: { glossary: GlossaryEntry[]; holdBack: HoldBack }
  /** Each with the size that the ledger had. */
  private latest?: { size: number; selector: Selector }
  private readonly selections = new Map<string, { size: number; selection: Selection }>()

  constructor(private readonly session: Session) {}

  /** Those with a removed member are left out. */
  links(): [peer: string, link: Link][] {
    const { ledger } = this.session
    return ledger.all(LINK).filter(([peer]) => !ledger.get(MEMBER, peer)?.removed)
  }

  async statusOf(peer: string, link: Link): Promise<PeerStatus> {
    const { ledger } = this.session
    const selection = await this.selectionFor(peer)
    const sent = ledger.current(SENT, link.pairing)
    const received = ledger.current(RECEIVED, link.pairing)
    const unsent = peer === COMMITTEE ? this.unsentIn(selection, link) : undefined
    const hasNews = unsent
      ? unsent.length > 0
      : sent
        ? selection.digest !== sent.body?.digest
        : recordsIn(selection).length > 0
    return {
      peer,
      stage: stageOf(link),
      phrase: link.peer && spokenPhrase(link),
      hasNews: link.confirmed && (hasNews || filesDue(ledger, peer, link, selection.files).areNew),
      contents: {
        ...tallyOf(unsent ?? selection.casesToReview),
        tasks: countWhere(selection.duties, ({ waiting }) => waiting),
      },
      heldBack: selection.heldBack,
      sentAt: sent?.at,
      acknowledged: (received?.body?.acknowledges ?? 0) >= (sent?.body?.serial ?? Infinity),
      receivedAt: received?.at,
    }
  }

  /** A packet counts as sent only once its file is on the disk. */
  async write(peer: string, path: string): Promise<void> {
    const { session } = this
    const { ledger } = session
    const { link, keys } = keysOf(session, peer)
    const selection = await this.selectionFor(peer)
    const to =
      peer === COMMITTEE
        ? undefined
        : { member: this.member(peer), redaction: await redactionIn(session) }
    const benchmark = session.benchmark()
    // A case's author or reviewer gets both sides of it, and can settle it.
    const graded = new Set(selection.casesToGrade.map(({ key }) => key))
    if (to)
      refuseIfUnsettled(
        ledger,
        benchmark.cases.filter(({ key }) => graded.has(key)),
        peer,
      )
    const address = { team: link.team, pairing: link.pairing, ...endsOf(peer, link) }
    const files = filesDue(ledger, peer, link, selection.files).records
    const packet: Packet = {
      address,
      serial: nextSerial(ledger, link, Date.now()),
      acknowledges: ledger.get(RECEIVED, link.pairing)?.serial ?? 0,
      records: [...composeRecords(ledger, benchmark, selection, to), ...files],
      desk: to && composeDesk(benchmark, to, selection),
    }
    const sealed = await sealContent(packet, keys)
    await writeAtomically(
      path,
      writeEnvelope({ osmark: 'packet', format: FORMAT, ...address, sealed }),
    )
    const recordIds = peer === COMMITTEE ? this.unsentIn(selection, link).map(({ id }) => id) : []
    const sent = {
      serial: packet.serial,
      digest: selection.digest,
      recordIds,
      files: files.map(({ key }) => key),
    }
    await session.commit([change(SENT, link.pairing, sent)])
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

  private unsentIn(selection: Selection, { pairing }: Link) {
    const { ledger } = this.session
    const history = [...ledger.history(SENT, pairing), ...ledger.history(RECEIVED, pairing)]
    const sent = new Set(history.flatMap(({ body }) => body?.recordIds ?? []))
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
