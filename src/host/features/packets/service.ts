import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { dispatch } from '#core/features/packets/correspondence'
import { writeEnvelope } from '#core/features/packets/envelope'
import { EXTENSION } from '#core/features/packets/extension'
import { fileNames, packetPhrases as phrases } from '#core/features/packets/packets.phrases'
import { COMMITTEE, hasJoined, LINK } from '#core/journal/links'
import { hasRole, MEMBER } from '#core/journal/members'
import { oncePerObject } from '#core/lib/collections'
import { portableName } from '#core/lib/formats/files'
import { message, say, type Language, type Message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { teamPhrases } from '#core/model/team.phrases'
import type { PacketsApi } from '#host/contract/packets'
import { enterOwnDrafts } from '#host/features/workspace/lifecycle'
import { copyWorkspace } from '#host/features/workspace/restore'
import type { HostContext } from '#host/storage/context'
import { refuseIfPublished } from '#host/storage/disk/published'
import { unusedPath, writeAtomically } from '#host/storage/disk/write'
import { outerOf } from '#host/storage/own-workspaces'
import { isWithin } from '#host/storage/places'
import { serial } from '#host/storage/serial'
import type { Session } from '#host/storage/session'
import { Exchange } from './exchange'
import { handedOver, openFile } from './inbox'
import { inspect, join } from './join'
import { Outbox } from './outbox'
import { cardOf, confirm, invite, placeOf, refuseIfRemote } from './pairing'
import { enterWords } from './welcome'

export function packetsService(context: HostContext): PacketsApi {
  const { settings } = context
  const inTurn = serial()
  const outboxOf = oncePerObject((session: Session) => new Outbox(session))
  const exchanges = new WeakMap<Session, Exchange>()

  function sideOf({ ledger, member, options }: Session) {
    if (outerOf(options.folder)) return 'guest'
    return hasJoined(ledger) ? 'member' : hasRole(member, 'committee') ? 'committee' : 'guest'
  }

  /** Runs one thing at a time with the workspace's keys, which a guest never gets to use. */
  async function withKeys<Result>(work: (session: Session) => Promise<Result>) {
    const session = context.session()
    if (sideOf(session) === 'guest') throw new Refusal(teamPhrases.notAllowed)
    return inTurn(async () => {
      await noteRestore(session)
      return work(session)
    })
  }

  /** A restored workspace may lack what others think it has, so it has a packet for each of them. */
  async function noteRestore(session: Session) {
    const { folder, manifest } = session.options
    if (!settings.workspace(folder)?.restored) return
    const links = outboxOf(session).links()
    await session.commit(
      links.flatMap(([, link]) => (link.confirmed ? dispatch(session.ledger, link) : [])),
    )
    await settings.remember(folder, manifest.id, { restored: undefined })
  }

  function exchangeOf(session: Session) {
    const folder = settings.workspace(session.options.folder)?.exchangeFolder
    if (!folder) return undefined
    if (exchanges.get(session)?.folder !== folder)
      exchanges.set(session, new Exchange(session, outboxOf(session), folder))
    return exchanges.get(session)
  }

  const privateFolder = (folder: string) => refuseIfPublished(context.picked(folder))
  const newFile = (folder: string, name: Message, language: Language = 'en') =>
    unusedPath(privateFolder(folder), `${portableName(say(name, language))}.${EXTENSION}`)

  function mailFolderOf({ options }: Session) {
    const folder = settings.workspace(options.folder)?.mailFolder
    return folder && existsSync(folder) ? context.grant(folder) : undefined
  }

  /** Saves files to be e-mailed, and keeps their folder for the next. */
  function mailing<Result>(mailFolder: string, work: (session: Session) => Promise<Result>) {
    return withKeys(async (session) => {
      const result = await work(session)
      const { folder, manifest } = session.options
      await settings.remember(folder, manifest.id, { mailFolder }).catch(() => undefined)
      return result
    })
  }

  return {
    inspect: async (file) => inspect(context, file),
    join: async (joining) => ({ recoveryKey: await join(context, joining) }),

    async overview() {
      const side = sideOf(context.session())
      if (side === 'guest') return { side, peers: [], exchange: { receipts: [] } }
      return withKeys(async (session) => {
        const outbox = outboxOf(session)
        const peers = []
        for (const [peer, link] of outbox.links())
          if (!session.ledger.get(MEMBER, peer)?.ownWorkspace)
            peers.push(await outbox.statusOf(peer, link))
        const exchange = exchangeOf(session)?.state ?? { receipts: [] }
        return { side, peers, exchange, mailFolder: mailFolderOf(session) }
      })
    },

    invite: (member, folder, newKeys = false, language) =>
      mailing(folder, async (session) => {
        refuseIfRemote(session)
        const path = newFile(folder, message(fileNames.invitation, { member }), language)
        const invitation = await invite(context.session('committee'), member, newKeys)
        await writeAtomically(path, writeEnvelope(invitation))
        return path
      }),

    saveCard: (folder, language) =>
      mailing(folder, async ({ ledger }) => {
        const link = ledger.get(LINK, COMMITTEE)
        if (!link) throw new Refusal(teamPhrases.notAllowed)
        const path = newFile(folder, message(fileNames.card, { member: link.member }), language)
        await writeAtomically(path, writeEnvelope(cardOf(link)))
        return path
      }),

    confirm: (peer, words) => withKeys((session) => confirm(session, peer, words)),
    enterWords: (typed) => withKeys((session) => enterWords(session, typed)),

    save: (peers, folder, language) =>
      mailing(folder, (session) =>
        context.jobs.run(phrases.writing, async (progress) => {
          await enterOwnDrafts(session)
          const paths: string[] = []
          const today = new Date().toISOString().slice(0, 10)
          for (const peer of peers) {
            await progress(paths.length, peers.length)
            const name = message(fileNames.packet, { from: placeOf(session).end, to: peer, today })
            const path = newFile(folder, name, language)
            await outboxOf(session).write(peer, path)
            paths.push(path)
          }
          return paths
        }),
      ),

    open: (file) => withKeys((session) => openFile(session, handedOver(context, file), true)),

    setExchangeFolder: (chosen) =>
      withKeys(async ({ options: { folder, manifest } }) => {
        const exchangeFolder = chosen && privateFolder(chosen)
        if (
          exchangeFolder &&
          (isWithin(exchangeFolder, folder) || isWithin(folder, exchangeFolder))
        )
          throw new Refusal(phrases.exchangeInside)
        await settings.remember(folder, manifest.id, { exchangeFolder })
      }),

    exchange: () => withKeys(async (session) => exchangeOf(session)?.run()),

    copyWorkspace: (parent) =>
      withKeys(async (session) => {
        const target = unusedPath(privateFolder(parent), basename(session.options.folder))
        await copyWorkspace(session, target)
        return target
      }),
  }
}
