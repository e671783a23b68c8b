import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inflateRawSync } from 'node:zlib'
import { Decrypter } from 'age-encryption'
import { compactVerify } from 'jose'
import { writeEnvelope } from '#core/features/packets/envelope'
import { SCORING } from '#core/journal/kinds'
import { LINK, SECRET_KEYS } from '#core/journal/links'
import { MEMBER } from '#core/journal/members'
import { change, randomKey } from '#core/journal/record'
import { scoringKey } from '#core/model/benchmark'
import { latestPack } from '#core/model/edition'
import { sealContent } from '#host/features/packets/cipher'
import { envelopeAt } from '#host/features/packets/inbox'
import { firstChanges, keysOf } from '#host/features/packets/pairing'
import { enter } from '#host/features/workspace/lifecycle'
import { writeManifest } from '#host/storage/manifest'
import { newWorkspaceKey } from '#host/storage/seal'
import { Session } from '#host/storage/session'
import { marksFor, TOP } from './grading'
import { newHost } from './host'
import { DEFAULT_PACK } from './whole-pack'

/** A laptop with a workspace that has no passphrase, since wrapping one takes seconds. */
export async function laptopWith(memberId, changes, { id = randomKey(), records = [] } = {}) {
  const laptop = newHost()
  const folder = join(laptop.home, 'work')
  const key = newWorkspaceKey()
  const manifest = { id, openKey: Buffer.from(key).toString('base64') }
  const session = await Session.open({ folder, manifest, key, memberId, device: 'first' })
  await session.takeIn(records)
  await session.commit(changes)
  await writeManifest(folder, manifest)
  await enter(laptop.context, folder, key, memberId)
  return withMail(laptop, memberId)
}

export function withMail(laptop, id) {
  const { host, context, pick } = laptop
  const mail = pick(join(laptop.home, 'mail'))
  mkdirSync(mail)
  return {
    ...laptop,
    id,
    mail,
    session: () => context.session(),
    cases: () => context.session().benchmark().cases,
    open: (path) => host.packets.open(pick(path)),
    packetFor: async (peer = 'committee') => (await host.packets.save([peer], mail))[0],
    status: async (peer = 'committee') =>
      (await host.packets.overview()).peers.find((status) => status.peer === peer),
  }
}

/** A committee's workspace, open as C01, with these folders imported. */
export async function committeeWith(...folders) {
  const chair = { id: 'C01', name: 'Chair', roles: ['author', 'reviewer', 'committee'] }
  const committee = await laptopWith('C01', [change(MEMBER, 'C01', chair)])
  if (folders.length) await committee.host.transfer.import(folders.map(committee.pick), false)
  return committee
}

export async function joinedFrom(invitationPath) {
  const invitation = envelopeAt(invitationPath)
  return laptopWith(invitation.to, await firstChanges(invitation))
}

/** The card goes to the committee, and each side confirms the words that the other reads out. */
export async function pair(committee, member) {
  await committee.open(await member.host.packets.saveCard(member.mail))
  await committee.host.packets.confirm(member.id, (await member.status()).phrase.en)
  await member.host.packets.confirm('committee', (await committee.status(member.id)).phrase.en)
  return member
}

export async function invited(committee, id, roles = ['reviewer']) {
  await committee.host.members.add({ id, name: `Nombre Real de ${id}`, roles })
  return joinedFrom(await committee.host.packets.invite(id, committee.mail))
}

export const remoteMember = async (committee, id, roles?) =>
  pair(committee, await invited(committee, id, roles))

/** The phone call: the committee reads out the six words, and the member types them. */
export async function call(committee, member) {
  await member.host.packets.enterWords((await committee.status(member.id)).words.es.join(' '))
  return member
}

/** Carries a packet from one laptop to another, and returns the receipt. */
export const post = async (from, to) =>
  to.open(
    await from.packetFor(
      (await from.host.packets.overview()).side === 'committee' ? to.id : 'committee',
    ),
  )

export const assignTo = (committee, members, request = {}) =>
  committee.host.members.assign({
    task: 'review',
    version: 'v1.0',
    members,
    secondShare: 1,
    seed: 1,
    ...request,
  })

export function scoringBy(laptop, responseKey, score = 2, rater = laptop.id) {
  const { criteria } = latestPack(laptop.session().benchmark())
  const form = {
    evaluation_id: `eval-${randomKey()}`,
    scoring_timestamp_utc: new Date().toISOString(),
    reviewer_id: rater,
    criterion_scores: Object.fromEntries(
      criteria.map(({ key }) => [key, { score, justification: `Juicio de ${rater}` }]),
    ),
    correctness: 1,
    automatic_fails_triggered: [],
    reviewer_notes: '',
  }
  return change(SCORING, scoringKey(responseKey, rater), { responseKey, form, byJudge: false })
}

export const score = (laptop, ...scoring) =>
  laptop.session().commit([scoringBy(laptop, ...scoring)])

export async function grade({ host }, key, scores = TOP, task = 'review') {
  const { guide } = await host.grading.open(key, task)
  await host.grading.submit({
    key,
    task,
    marks: marksFor(DEFAULT_PACK, scores),
    stamp: guide.stamp,
  })
}

export const queueKeys = async (laptop) =>
  (await laptop.host.grading.queue()).items.map(({ key }) => key)

/** All the text in a packet, read with its recipient's own key and none of Osmark's code. */
export async function decrypted(path, recipient, peer = 'committee') {
  const { ledger } = recipient.session()
  const link = ledger.get(LINK, peer)
  const decrypter = new Decrypter()
  decrypter.addIdentity(ledger.get(SECRET_KEYS, link.pairing).decryption)
  const { sealed } = JSON.parse(readFileSync(path, 'utf8'))
  const signed = await decrypter.decrypt(Buffer.from(sealed, 'base64'), 'text')
  const { payload } = await compactVerify(signed, {
    kty: 'OKP',
    crv: 'Ed25519',
    x: link.peer.signing,
  })
  return inflateRawSync(payload).toString()
}

/** A packet that a member signs as usual, with records that Osmark would not have put in it. */
export async function packetOfRecords(member, changes, { author = member.id, keys = {} } = {}) {
  const own = keysOf(member.session(), 'committee')
  const { team, pairing } = own.link
  const address = { team, pairing, from: member.id, to: 'committee' }
  const at = new Date().toISOString()
  const records = changes.map(({ kind, key, body }) => {
    return { id: randomKey(), kind: kind.name, key, parents: [], author, at, body }
  })
  const packet = { address, serial: Date.now(), acknowledges: 0, records }
  const sealed = await sealContent(packet, { ...own.keys, ...keys })
  const path = join(member.mail, `${randomKey()}.osmark`)
  writeFileSync(path, writeEnvelope({ osmark: 'packet', format: 1, ...address, sealed }))
  return path
}
