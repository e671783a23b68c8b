import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FLAG } from '#core/features/grading/topics'
import { ASSIGNMENT } from '#core/journal/assignments'
import { CASE, noteChange, SCORING } from '#core/journal/kinds'
import { MEMBER } from '#core/journal/members'
import { change } from '#core/journal/record'
import { latestPack } from '#core/model/edition'
import { GLOSSARY } from '#core/model/glossary'
import { REVIEW_STEP } from '#core/model/review'
import { stampOf } from '#core/model/stamp'
import { newKeys } from '#host/features/packets/cipher'
import { EXAMPLE } from '#tests/support/benchmarks'
import { marksFor, TOP } from '#tests/support/grading'
import {
  assignTo,
  committeeWith,
  packetOfRecords,
  post,
  queueKeys,
  remoteMember,
  score,
  scoringBy,
} from '#tests/support/packets'

async function team(roles?) {
  const committee = await committeeWith(EXAMPLE)
  const reviewer = await remoteMember(committee, 'R07', roles)
  await assignTo(committee, ['R07'])
  await post(committee, reviewer)
  return { committee, reviewer, keys: await queueKeys(reviewer) }
}

async function expectRefused(laptop, path, code) {
  const before = laptop.session().ledger.size
  expect(await laptop.open(path)).toMatchObject({ outcome: 'refused', remarks: [{ code }] })
  expect(laptop.session().ledger.size).toBe(before)
}

test('work goes out, comes back and is acknowledged', async () => {
  const { committee, reviewer, keys } = await team()
  expect((await reviewer.status()).hasNews).toBe(false)
  await score(reviewer, keys[0])
  await score(reviewer, keys[0], 1)
  await reviewer.host.grading.raiseFlag(keys[0], 'review', { kind: 'unsafe', text: 'Usa cloro' })
  expect(await reviewer.status()).toMatchObject({
    hasNews: true,
    contents: { scorings: 1, flags: 1, notes: 0 },
  })

  expect(await post(reviewer, committee)).toMatchObject({ outcome: 'taken', remarks: [] })
  const history = committee.session().ledger.history(SCORING, `${keys[0]}/R07`)
  expect(history).toHaveLength(2)
  expect(await reviewer.status()).toMatchObject({ hasNews: false, acknowledged: false })
  expect(await committee.status('R07')).toMatchObject({ hasNews: false, acknowledged: true })
  await post(committee, reviewer)
  expect((await reviewer.status()).acknowledged).toBe(true)
})

test('a cut, altered, foreign or misaddressed file is explained, and changes nothing', async () => {
  const { committee, reviewer, keys } = await team()
  const other = await remoteMember(committee, 'R08')
  await score(reviewer, keys[0])
  const path = await reviewer.packetFor()
  const text = readFileSync(path, 'utf8')
  const fileOf = (content) => {
    writeFileSync(join(reviewer.mail, 'changed.osmark'), content)
    return join(reviewer.mail, 'changed.osmark')
  }
  const middle = Math.floor(text.length * 0.7)
  const flipped =
    text.slice(0, middle) + (text[middle] === 'A' ? 'B' : 'A') + text.slice(middle + 1)

  for (const length of [0, 5, 100, middle])
    await expectRefused(committee, fileOf(text.slice(0, length)), 'packet.incomplete')
  await expectRefused(
    committee,
    fileOf(text.slice(0, middle).padEnd(text.length, '\0')),
    'packet.incomplete',
  )
  await expectRefused(committee, fileOf(flipped), 'packet.altered')
  await expectRefused(committee, fileOf(text.replace('"R07"', '"R08"')), 'packet.otherKeys')
  await expectRefused(committee, fileOf(text.replace('"format": 2', '"format": 3')), 'packet.newer')
  await expectRefused(committee, fileOf('Estimado comité:'), 'packet.notOurs')
  await expectRefused(other, await committee.packetFor('R07'), 'packet.misaddressed')
  await expectRefused(reviewer, path, 'packet.misaddressed')
  await expectRefused(await committeeWith(), path, 'packet.otherTeam')
  const signedByAnother = await packetOfRecords(reviewer, [], { keys: await newKeys() })
  await expectRefused(committee, signedByAnother, 'packet.badSignature')

  const asWindowsSavesIt = Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')
  expect((await committee.open(fileOf(asWindowsSavesIt))).outcome).toBe('taken')
})

test('a duplicate or a late packet says so, and a late one does not bring back old tasks', async () => {
  const { committee, reviewer, keys } = await team()
  await score(reviewer, keys[0])
  const older = await committee.packetFor('R07')
  await committee.host.members.withdraw('R07')
  const newer = await committee.packetFor('R07')
  await reviewer.open(newer)
  const { size } = reviewer.session().ledger
  expect((await reviewer.open(newer)).outcome).toBe('repeated')
  expect((await reviewer.open(older)).outcome).toBe('late')
  expect(reviewer.session().ledger.size).toBe(size)
  expect((await reviewer.host.grading.queue()).items).toMatchObject([{ key: keys[0], done: true }])
  // What was scored before the task was taken back still reaches the committee.
  expect(await post(reviewer, committee)).toMatchObject({ tally: { scorings: 1 }, remarks: [] })
})

test('a removed member’s packet is refused, and they get no more', async () => {
  const { committee, reviewer, keys } = await team()
  await score(reviewer, keys[0])
  const taken = await committee.host.members.update({
    id: 'R07',
    roles: ['reviewer'],
    removed: true,
  })
  expect(taken).toBe(keys.length)
  await expectRefused(committee, await reviewer.packetFor(), 'packet.removedSender')
  await expect(committee.packetFor('R07')).rejects.toMatchObject({ code: 'team.noSuchMember' })
})

test('a sender contributes only what their role and tasks allow', async () => {
  const { committee, reviewer, keys } = await team(['author', 'reviewer'])
  const [key, valid] = keys
  const [entry] = committee.cases()
  const content = committee.session().ledger.get(CASE, entry.key)
  const unassigned = committee
    .cases()
    .flatMap((c) => c.responses)
    .find((r) => !keys.includes(r.key))
  const signed = (step) =>
    noteChange(
      REVIEW_STEP,
      { step, turn: 9, on: stampOf(content) },
      { author: 'R07', about: entry.key },
    )
  const flag = { kind: 'gold', text: 'No' }
  const attempts = [
    [change(MEMBER, 'R07', { id: 'R07', roles: ['committee'] }), 'unusable'],
    [change(ASSIGNMENT, 'x/R07', { responseKey: 'x', member: 'R07', task: 'review' }), 'unusable'],
    [noteChange(GLOSSARY, { term: 'x', kind: 'plant' }, { author: 'R07' }), 'unusable'],
    [change(SCORING, `${key}/R07`, { responseKey: key }), 'unusable'],
    [change(SCORING, `${key}/R01`, null), 'unusable'],
    [scoringBy(reviewer, unassigned.key), 'notAssigned'],
    [scoringBy(reviewer, key, 2, 'R01'), 'notAssigned'],
    [scoringBy(reviewer, key, 2, 'R07-arbiter'), 'notAssigned'],
    [{ ...scoringBy(reviewer, key, 2, 'R01'), key: `${key}/R07` }, 'notTheirs'],
    [scoringBy(reviewer, key, 7), 'otherRubric'],
    [noteChange(FLAG, flag, { author: 'R01', about: key }), 'notTheirs'],
    [noteChange(FLAG, flag, { author: 'R07', about: unassigned.key }), 'notAssigned'],
    [change(CASE, entry.key, content), 'notTheirCase'],
    [change(CASE, entry.key, null), 'notTheirCase'],
    [change(CASE, 'new', { ...content, details: { author: 'R01' } }), 'notTheirs'],
    [signed('approved'), 'notTheirCase'],
    [signed('frozen'), 'noRole'],
  ]
  const before = committee.session().benchmark()
  for (const [attempt, reason] of attempts) {
    const { remarks } = await committee.open(await packetOfRecords(reviewer, [attempt]))
    expect(remarks.map(({ params }) => params.reason.code)).toEqual([`packetItem.${reason}`])
  }
  expect(committee.session().benchmark()).toEqual(before)

  const mixed = await packetOfRecords(reviewer, [attempts[0][0], scoringBy(reviewer, valid)])
  expect(await committee.open(mixed)).toMatchObject({ tally: { scorings: 1 }, remarks: [{}] })
})

test('a conflict of interest declared later takes the work back and keeps its scorings out', async () => {
  const { committee, reviewer, keys } = await team()
  await score(reviewer, keys[0])
  const cases = committee.cases().map(({ key }) => key)
  await committee.host.members.update({
    id: 'R07',
    roles: ['reviewer'],
    conflicts: { makers: [], cases },
  })
  const { remarks } = await post(reviewer, committee)
  expect(remarks[0].params.reason.code).toBe('packetItem.conflict')
  await post(committee, reviewer)
  expect((await reviewer.host.grading.queue()).items).toMatchObject([{ key: keys[0], done: true }])
})

test('a dropped file opens like a picked one, and says which workspace it is for', async () => {
  const committee = await committeeWith(EXAMPLE)
  const member = await remoteMember(committee, 'R07')
  const dropped = (path) => ({ name: 'adjunto.osmark', text: readFileSync(path, 'utf8') })
  const { folder } = member.session().options
  const invitation = dropped(await committee.host.packets.invite('R07', committee.mail))
  expect(await member.host.packets.inspect(invitation)).toMatchObject({ folder })
  expect((await committee.host.packets.inspect(invitation)).folder).toBeUndefined()

  await assignTo(committee, ['R07'], { most: 2 })
  const [path] = await committee.host.packets.save(['R07'], committee.mail, 'es')
  expect(path).toMatch(/comite-para-R07-[\d-]{10}\.osmark$/)
  expect(await member.host.packets.open(dropped(path))).toMatchObject({
    file: 'adjunto.osmark',
    tally: { tasks: 2 },
  })
  await expect(member.host.packets.open(path)).rejects.toMatchObject({ code: 'host.notPicked' })
})

test('only work on a member’s own responses changes how they stand', async () => {
  const committee = await committeeWith(EXAMPLE)
  const member = await remoteMember(committee, 'R07')
  await assignTo(committee, ['R07'], { task: 'arbitrate', most: 1 })
  await post(committee, member)
  const [theirs] = await queueKeys(member)
  const other = committee
    .cases()
    .flatMap(({ responses }) => responses)
    .find(({ key }) => key !== theirs)

  await score(committee, other.key)
  expect(await committee.status('R07')).toMatchObject({ hasNews: false, contents: { tasks: 1 } })
  await score(committee, theirs, 2, 'C01-arbiter')
  expect(await committee.status('R07')).toMatchObject({ hasNews: true, contents: { tasks: 0 } })
})

test('a calibration scoring is told as a scoring, at both ends', async () => {
  const committee = await committeeWith(EXAMPLE)
  const reviewer = await remoteMember(committee, 'R07')
  const task = 'calibrate'
  await assignTo(committee, ['R07'], { task })
  await post(committee, reviewer)
  const [key] = await queueKeys(reviewer)
  const { guide } = await reviewer.host.grading.open(key, task)
  const marks = marksFor(latestPack(reviewer.session().benchmark()), TOP)
  await reviewer.host.grading.submit({ key, task, marks, stamp: guide.stamp })
  expect((await reviewer.status()).contents).toMatchObject({ scorings: 1, notes: 0 })
  expect((await post(reviewer, committee)).tally).toMatchObject({ scorings: 1, notes: 0 })
})
