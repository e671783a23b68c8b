import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { CASE, SCORING } from '#core/journal/kinds'
import { MEMBER } from '#core/journal/members'
import { change } from '#core/journal/record'
import { contentOfCase } from '#core/model/benchmark'
import { EXAMPLE, examplePart, exampleUnscored, scratchFolder } from '#tests/support/benchmarks'
import { TOP } from '#tests/support/grading'
import {
  assignTo,
  call,
  committeeWith,
  decrypted,
  grade,
  invited,
  joinedFrom,
  post,
  queueKeys,
  remoteMember,
} from '#tests/support/packets'
import { twoLaptops } from '#tests/support/two-laptops'

const version = 'v1.0'
const CHAIRING = ['reviewer', 'committee']
const oneModel = () => examplePart(/^(cases|golds)\/|^responses\/.*example-alpha/)
const ratingsOn = async ({ host }) =>
  (await host.index.since({})).changed.flatMap(({ sheet }) => sheet.responses)
const withheldOn = async ({ host }) =>
  (await host.index.since({})).changed.reduce((sum, { grading }) => sum + grading.withheld, 0)

async function gradeAll(laptop, scores = TOP) {
  for (const { key, done } of (await laptop.host.grading.queue()).items)
    if (!done) await grade(laptop, key, scores)
}

test('a newcomer needs the invitation and six words, and their first packet confirms them', async () => {
  const committee = await committeeWith(exampleUnscored())
  const member = await invited(committee, 'R07')
  await assignTo(committee, ['R07'], { most: 2 })
  const packet = await committee.packetFor('R07')
  expect((await member.open(packet)).remarks[0].code).toBe('packet.unconfirmed')

  const { es, en } = (await committee.status('R07')).words
  const enter = (words) => member.host.packets.enterWords(words.join(' '))
  await expect(enter(es.slice(1))).rejects.toMatchObject({ code: 'packet.sixWords' })
  await expect(enter(['xilófonos', ...es.slice(1)])).rejects.toMatchObject({
    code: 'packet.unknownWord',
  })
  await expect(enter([en[0] === 'zoo' ? 'able' : 'zoo', ...en.slice(1)])).rejects.toMatchObject({
    code: 'packet.wrongWords',
  })
  await enter(es.map((word) => `${word.toUpperCase()},`))
  expect((await member.open(packet)).tally.tasks).toBe(2)
  await gradeAll(member)
  expect((await post(member, committee)).tally.scorings).toBe(2)
  expect(await committee.status('R07')).toMatchObject({ stage: 'confirmed', words: undefined })
})

test('an invitation whose keys were swapped on the way does not open with the committee’s words', async () => {
  const [committee, forger] = [await committeeWith(), await committeeWith()]
  const paths = []
  for (const { host, mail } of [committee, forger]) {
    await host.members.add({ id: 'R07', roles: ['reviewer'] })
    paths.push(await host.packets.invite('R07', mail))
  }
  const [real, forged] = paths.map((path) => JSON.parse(readFileSync(path, 'utf8')))
  writeFileSync(paths[0], JSON.stringify({ ...real, keys: forged.keys, sealed: forged.sealed }))
  await expect(call(committee, await joinedFrom(paths[0]))).rejects.toMatchObject({
    code: 'packet.wrongWords',
  })
})

test('two members of the committee score blind from afar, a third rules, and the yardstick fills', async () => {
  const committee = await committeeWith(oneModel())
  const team = []
  for (const id of ['C02', 'C03', 'C04']) team.push(await remoteMember(committee, id, CHAIRING))
  const [first, second, third] = team
  await assignTo(committee, ['C02', 'C03'])
  for (const member of team) {
    const packet = await committee.packetFor(member.id)
    expect(await decrypted(packet, member)).not.toMatch(/example-alpha|decryption|"words"/)
    await member.open(packet)
  }
  await gradeAll(first)
  await post(first, committee)
  await post(committee, second)
  expect(second.session().ledger.countOf(SCORING)).toBe(0)
  expect([await ratingsOn(committee), await withheldOn(second)]).toEqual([[], 5])

  const [disputed] = await queueKeys(second)
  await grade(second, disputed, [0, 0, 0, 0, 0, 0])
  await gradeAll(second)
  await post(second, committee)
  await post(committee, third)
  expect(await third.host.grading.disputes()).toMatchObject([{ key: disputed, maySettle: true }])
  await grade(third, disputed, TOP, 'arbitrate')
  await post(third, committee)
  await post(committee, first)

  const tablesOf = async ({ host }) => (await host.models.list(version))[0]
  expect(await tablesOf(first)).toEqual(await tablesOf(committee))
  expect((await tablesOf(first)).versions[0].row).toMatchObject({
    status: 'Eligible',
    provisional: 0,
  })
  expect((await first.host.grading.overview(version)).basis).toMatchObject({
    responses: 5,
    exposed: 0,
  })
  expect([(await first.status()).hasNews, (await committee.status('C02')).hasNews]).toEqual([
    false,
    false,
  ])
})

test('a look is recorded, brings the names, and makes a later review no blind one', async () => {
  const committee = await committeeWith(oneModel())
  const member = await remoteMember(committee, 'C02', CHAIRING)
  await assignTo(committee, ['C02'])
  await post(committee, member)
  const [key] = await queueKeys(member)
  expect((await member.host.grading.open(key, 'review')).hadAccess).toBe(false)
  const out = member.pick(scratchFolder())
  await expect(member.host.transfer.exportBenchmark(out, 'folder', true)).rejects.toMatchObject({
    code: 'review.unnamed',
  })
  await member.host.grading.look({ version })
  await post(member, committee)
  await post(committee, member)
  expect(await withheldOn(member)).toBe(0)
  expect((await member.host.grading.open(key, 'review')).hadAccess).toBe(true)
  const { entries } = await committee.host.activity.page({ page: 0 })
  expect(JSON.stringify(entries)).toContain('looked')
})

test('in the committee’s workspace a new model is withheld while the others stay, until an export', async () => {
  const laptop = await committeeWith(
    examplePart(/^(?!(scoring|reviews|judging|osmark)\/.*example-alpha|osmark)/),
  )
  const subjects = async () =>
    (await laptop.host.models.list(version)).map(({ subject }) => subject)
  await assignTo(laptop, ['C01'], { secondShare: 0 })
  const [key] = (await laptop.host.grading.queue()).items.flatMap(({ key, done }) =>
    done ? [] : key,
  )
  expect(await subjects()).toEqual(['example-beta', 'example-delta', 'example-gamma'])
  expect(await ratingsOn(laptop)).toHaveLength(15)
  await expect(laptop.host.grading.dossier(key)).rejects.toMatchObject({ code: 'review.withheld' })
  expect((await laptop.host.grading.open(key, 'review')).hadAccess).toBe(false)

  await laptop.host.workspace.setBackupFolder(laptop.pick(scratchFolder()))
  const [point] = await laptop.host.workspace.restorePoints()
  await laptop.host.transfer.exportBenchmark(laptop.pick(scratchFolder()), 'folder', true)
  await laptop.host.workspace.restorePoint(point.id)
  expect((await laptop.host.grading.open(key, 'review')).hadAccess).toBe(true)
})

test('a remote member of the committee edits, answers a flag, assigns and writes to the reviewer', async () => {
  const committee = await committeeWith(EXAMPLE)
  const reviewer = await remoteMember(committee, 'R07')
  const member = await remoteMember(committee, 'C02', ['committee'])
  for (const one of [member, reviewer]) await post(committee, one)
  expect(member.session().benchmark()).toEqual(committee.session().benchmark())
  expect(member.session().ledger.unsettled()).toEqual([])
  expect((await member.status('R07')).hasNews).toBe(false)

  await assignTo(member, ['R07'], { most: 1 })
  expect((await member.status('R07')).hasNews).toBe(true)
  expect((await reviewer.open(await member.packetFor('R07'))).tally.tasks).toBe(1)
  await post(committee, reviewer)
  const [key] = await queueKeys(reviewer)
  await reviewer.host.grading.raiseFlag(key, 'review', { kind: 'unsafe', text: 'Usa cloro' })
  await grade(reviewer, key)
  expect((await post(reviewer, committee)).tally).toMatchObject({ scorings: 1, flags: 1 })

  await post(committee, member)
  const flag = (await member.host.grading.flags()).find(({ author }) => author === 'R07')
  await member.host.grading.answerFlag({ flag: flag.key, upheld: true, text: 'Cierto' })
  const [entry] = member.cases()
  await member
    .session()
    .commit([change(CASE, entry.key, { ...contentOfCase(entry), heldOut: true })])
  await member.host.members.update({ ...member.session().member, name: 'Otra' })
  await post(member, committee)
  expect(committee.session().benchmark()).toEqual(member.session().benchmark())
  expect(committee.session().ledger.heads(MEMBER, 'C02')).toHaveLength(1)
  await expect(member.host.members.add({ id: 'R08', roles: ['reviewer'] })).rejects.toMatchObject({
    code: 'packet.notFromHere',
  })
})

test('joining the committee takes a new workspace, and the earlier one still sends its work', async () => {
  const committee = await committeeWith(oneModel())
  const before = await remoteMember(committee, 'R07')
  await assignTo(committee, ['R07'])
  await post(committee, before)
  await gradeAll(before)
  await committee.host.members.update({ id: 'R07', roles: CHAIRING })
  expect((await committee.status('R07')).hasOtherRole).toBe(true)
  const invitation = await committee.host.packets.invite('R07', committee.mail)
  expect((await before.host.packets.inspect(before.pick(invitation))).folder).toBeUndefined()
  const after = await call(committee, await joinedFrom(invitation))
  expect((await post(before, committee)).tally.scorings).toBe(5)
  expect((await post(committee, after)).tally.scorings).toBe(5)

  await committee.host.members.update({ id: 'R07', roles: ['reviewer'] })
  await expect(committee.packetFor('R07')).rejects.toMatchObject({ code: 'packet.needsInvitation' })
})

test('two laptops that assign at once are told, and one that is behind takes no task away', async () => {
  const { a, b, sync } = await twoLaptops(oneModel())
  const [first] = [await remoteMember(a, 'R07'), await remoteMember(a, 'R08')]
  await sync()
  await assignTo(a, ['R07'], { secondShare: 0 })
  await post(a, first)
  await assignTo(b, ['R08'], { secondShare: 0 })
  await post(b, first)
  expect(await queueKeys(first)).toHaveLength(5)
  await sync()
  expect(await b.host.members.doubled()).toBe(5)
  await b.host.members.withdrawDoubled()
  expect((await b.host.members.board()).workloads).toEqual([{ member: 'R07', done: 0, waiting: 5 }])
  await assignTo(b, ['R08'])
  expect(await b.host.members.doubled()).toBe(0)
})

test('after a restore point the committee asks by itself, and the member sends again what it lost', async () => {
  const committee = await committeeWith(oneModel())
  const member = await remoteMember(committee, 'R07')
  await committee.host.workspace.setBackupFolder(committee.pick(scratchFolder()))
  const [point] = await committee.host.workspace.restorePoints()
  await assignTo(committee, ['R07'])
  await post(committee, member)
  await gradeAll(member)
  await post(member, committee)
  await post(committee, member)
  expect((await member.status()).hasNews).toBe(false)

  await committee.host.workspace.restorePoint(point.id)
  expect((await committee.status('R07')).hasNews).toBe(true)
  await post(committee, member)
  expect(await member.status()).toMatchObject({ hasNews: true, contents: { scorings: 5 } })
  expect(await post(member, committee)).toMatchObject({ tally: { scorings: 5 }, remarks: [] })
  await post(committee, member)
  expect((await member.status()).hasNews).toBe(false)
})
