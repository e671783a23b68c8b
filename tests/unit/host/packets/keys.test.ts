import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { newKeys } from '#host/features/packets/cipher'
import { EXAMPLE } from '#tests/support/benchmarks'
import { newHost, PASSPHRASE } from '#tests/support/host'
import {
  assignTo,
  committeeWith,
  invited,
  joinedFrom,
  pair,
  post,
  queueKeys,
  remoteMember,
  score,
  withMail,
} from '#tests/support/packets'

const codeOf = ({ remarks }) => remarks[0]?.code

async function withOtherKeys(path) {
  const file = JSON.parse(readFileSync(path, 'utf8'))
  writeFileSync(path, JSON.stringify({ ...file, keys: (await newKeys()).own }))
  return path
}

test('both ends show the same six words, and nothing travels before they are confirmed', async () => {
  const committee = await committeeWith()
  const member = await invited(committee, 'R07')
  expect((await committee.open(await member.host.packets.saveCard(member.mail))).outcome).toBe(
    'card',
  )
  const { phrase } = await member.status()
  expect(phrase.es).toHaveLength(6)
  expect((await committee.status('R07')).phrase).toEqual(phrase)
  await expect(committee.packetFor('R07')).rejects.toMatchObject({ code: 'packet.unconfirmed' })
  await committee.host.packets.confirm('R07', phrase.en)
  expect(codeOf(await post(committee, member))).toBe('packet.unconfirmed')
})

test.each(['invitation', 'card'])('keys swapped in the %s give other words', async (swapped) => {
  const committee = await committeeWith()
  await committee.host.members.add({ id: 'R07', roles: ['reviewer'] })
  const sent = (what, path) => (what === swapped ? withOtherKeys(path) : path)
  const invitation = await committee.host.packets.invite('R07', committee.mail)
  const member = await joinedFrom(await sent('invitation', invitation))
  await committee.open(await sent('card', await member.host.packets.saveCard(member.mail)))
  const heard = (await member.status()).phrase.en
  expect((await committee.status('R07')).phrase.en).not.toEqual(heard)
  await expect(committee.host.packets.confirm('R07', heard)).rejects.toThrow()
})

test('a second card does not displace a confirmed one', async () => {
  const committee = await committeeWith()
  await remoteMember(committee, 'R07')
  const second = await joinedFrom(await committee.host.packets.invite('R07', committee.mail))
  const card = await second.host.packets.saveCard(second.mail)
  expect(codeOf(await committee.open(card))).toBe('packet.secondCard')
})

test('after a lost laptop, new keys bring back the id, the tasks and the work that was sent', async () => {
  const committee = await committeeWith(EXAMPLE)
  const lost = await remoteMember(committee, 'R07')
  await assignTo(committee, ['R07'])
  await post(committee, lost)
  const keys = await queueKeys(lost)
  await score(lost, keys[0])
  await post(lost, committee)

  const invitation = await committee.host.packets.invite('R07', committee.mail, true)
  expect(codeOf(await post(lost, committee))).toBe('packet.otherKeys')
  const fresh = await pair(committee, await joinedFrom(invitation))
  expect((await committee.status('R07')).hasNews).toBe(true)
  expect(codeOf(await post(committee, lost))).toBe('packet.otherKeys')
  await post(committee, fresh)
  const { items } = await fresh.host.grading.queue()
  expect(items.map(({ key, done }) => [key, done])).toEqual(
    keys.map((key) => [key, key === keys[0]]),
  )
  expect((await fresh.status()).hasNews).toBe(false)
})

test('a new invitation opened in the old workspace keeps its unsent work', async () => {
  const committee = await committeeWith(EXAMPLE)
  const member = await remoteMember(committee, 'R07')
  const first = await committee.host.packets.invite('R07', committee.mail)
  await assignTo(committee, ['R07'])
  await post(committee, member)
  await score(member, (await queueKeys(member))[0])
  const second = await committee.host.packets.invite('R07', committee.mail, true)
  expect((await member.open(second)).outcome).toBe('newKeys')
  expect(codeOf(await member.open(first))).toBe('packet.otherKeys')
  await pair(committee, member)
  expect((await post(member, committee)).tally.scorings).toBe(1)
})

test('a member joins under a passphrase, and moves to a new laptop with a copy', async () => {
  const committee = await committeeWith(EXAMPLE)
  await committee.host.members.add({ id: 'R07', roles: ['reviewer'] })
  const old = withMail(newHost(), 'R07')
  const invitation = old.pick(await committee.host.packets.invite('R07', committee.mail))
  const parent = old.pick(old.home)
  await old.host.packets.join({ invitation, parent, name: 'mine', passphrase: PASSPHRASE })
  await pair(committee, old)
  await assignTo(committee, ['R07'])
  await post(committee, old)
  await score(old, (await queueKeys(old))[0])

  const next = withMail(newHost(), 'R07')
  const packet = next.pick(await committee.packetFor('R07'))
  await expect(next.host.packets.inspect(packet)).rejects.toMatchObject({
    code: 'packet.noWorkspace',
  })
  const folder = next.pick(await old.host.packets.copyWorkspace(old.pick(next.home)))
  await next.host.workspace.select(folder)
  await next.host.workspace.unlock('R07', PASSPHRASE)
  expect(await next.host.packets.inspect(packet)).toEqual({ folder })
  expect((await post(next, committee)).tally.scorings).toBe(1)
})
