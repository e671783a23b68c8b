import { expect, test } from 'vitest'
import { findResponse } from '#core/features/grading/grading-item'
import { placedResponses } from '#core/features/grading/work'
import { assign, withdraw } from '#core/journal/assignments'
import { CASE } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { contentOfCase } from '#core/model/benchmark'
import { latestPack } from '#core/model/edition'
import { EXAMPLE } from '#tests/support/benchmarks'
import { correctGold, signAsCosmetic } from '#tests/support/corrections'
import { marksFor, refusal, TOP } from '#tests/support/grading'
import {
  assignTo,
  committeeWith,
  decrypted,
  joinedFrom,
  pair,
  post,
  remoteMember,
} from '#tests/support/packets'

const LOW = [1, 1, 0, 0, 0, 0]

async function team(task = 'review') {
  const committee = await committeeWith(EXAMPLE)
  const reviewer = await remoteMember(committee, 'R07')
  const keyOf = (subject, version = 'v1.0') =>
    placedResponses(committee.cases()).find(
      ({ entry, response }) =>
        entry.version === version &&
        entry.document.case_id === 'RO-MECH-001' &&
        response.provenance.subject_id === `example-${subject}`,
    ).response.key
  const [key, other] = [keyOf('alpha'), keyOf('delta')]
  const { entry } = findResponse(committee.session().benchmark(), key)
  const tasks = [key, other].map((responseKey) => ({ responseKey, member: 'R07', task }))
  const heldOut = change(CASE, entry.key, { ...contentOfCase(entry), heldOut: true })
  await committee.session().commit([heldOut, ...tasks.map(assign)])
  await post(committee, reviewer)
  return {
    ...{ committee, reviewer, key, other, keyOf, tasks },
    sent: async () => decrypted(await committee.packetFor('R07'), reviewer),
    queued: async (one = key) =>
      (await reviewer.host.grading.queue()).items.find((item) => item.key === one),
  }
}

async function grade({ host, session }, key, scores, task = 'review', options = {}) {
  const { guide, submitted } = await host.grading.open(key, task)
  const marks = scores ? marksFor(latestPack(session().benchmark()), scores, options) : submitted
  await host.grading.submit({ key, task, marks, stamp: guide.stamp })
}

test('a remote reviewer checks an amended scoring against a corrected gold, and not a cosmetic one', async () => {
  const { committee, reviewer, key, queued, sent } = await team()
  await grade(reviewer, key, LOW)
  await grade(reviewer, key, TOP)
  await post(reviewer, committee)

  await signAsCosmetic(committee, await correctGold(committee, key, 'Coma'), 'Solo una errata')
  expect(await sent()).not.toContain('Solo una errata')
  expect((await post(committee, reviewer)).tally).toMatchObject({ rechecks: 0, notes: 0 })
  expect(await queued()).toMatchObject({ done: true })

  await correctGold(committee, key)
  expect(await committee.status('R07')).toMatchObject({ hasNews: true, contents: { tasks: 2 } })
  const { tally } = await post(committee, reviewer)
  expect(tally).toMatchObject({ rechecks: 1, corrected: 1, cases: 0, tasks: 0 })
  const { goldChanges } = await reviewer.host.grading.open(key, 'review')
  expect(goldChanges.en[0].added).toContain('Sube la presión diferencial')
  await grade(reviewer, key)
  expect(await post(reviewer, committee)).toMatchObject({ tally: { scorings: 1 }, remarks: [] })
  expect((await committee.status('R07')).contents.tasks).toBe(1)
  const { entries } = await committee.host.activity.page({ page: 0, member: 'R07' })
  expect(entries.map(({ action }) => action)).toEqual(['rechecked', 'amended', 'scored'])
})

test('a frozen scoring stays, and its copy in the next edition goes back to its reviewer', async () => {
  const { committee, reviewer, key, keyOf, queued, sent } = await team()
  await grade(reviewer, key, TOP, 'review', { recognised: true, why: 'Parece example-alpha' })
  await post(reviewer, committee)
  await correctGold(committee, key)
  await committee.host.releases.adopt('v1.0', 'https://example.org/v1.0')
  await post(committee, reviewer)
  expect(await queued()).toMatchObject({ done: true })

  await committee.host.releases.startNextEdition('v1.0', 'v1.1', true)
  const copy = keyOf('alpha', 'v1.1')
  await assignTo(committee, ['R07'], { version: 'v1.1', secondShare: 0 })
  const { records } = JSON.parse(await sent())
  const [copied] = records.filter(({ body }) => body.responseKey === copy)
  expect(copied.body.form.reviewer_id).toBe('R07')
  expect(JSON.stringify(copied)).not.toContain('example-')
  expect((await post(committee, reviewer)).tally.rechecks).toBe(1)
  expect((await reviewer.host.grading.open(copy, 'review')).goldChanges.es).toHaveLength(1)
  await grade(reviewer, copy)
  expect((await post(reviewer, committee)).remarks).toEqual([])
  const { scorings } = findResponse(committee.session().benchmark(), copy).response
  const own = scorings.find(({ form }) => form.reviewer_id === 'R07')
  expect([own.rivals, own.details.exposure]).toEqual([undefined, ['declared']])
  expect(await queued(copy)).toMatchObject({ done: true })
})

test('a ruling and an answer reach a reviewer whose tasks were withdrawn, even on a new laptop', async () => {
  const { committee, reviewer, key, other, tasks, sent } = await team()
  await grade(reviewer, key, LOW)
  const [flag] = await reviewer.host.grading.raiseFlag(other, 'review', {
    kind: 'gold',
    text: 'No',
  })
  await post(reviewer, committee)
  await committee.session().commit(tasks.map(withdraw))
  await post(committee, reviewer)
  expect((await committee.status('R07')).hasNews).toBe(false)

  await grade(committee, key, TOP, 'arbitrate', { why: 'Acierta example-alpha', notes: 'Privado' })
  expect((await committee.status('R07')).hasNews).toBe(true)
  await committee.host.grading.answerFlag({ flag: flag.key, upheld: true, text: 'Cierto' })
  const text = await sent()
  expect(text).toContain('Acierta [•••]')
  expect(text).not.toMatch(/example-|Privado|ruledOn|C01-arbiter|"R01"/)
  expect((await post(committee, reviewer)).tally).toMatchObject({
    ...{ answers: 1, rulings: 1, flagAnswers: 0, notes: 0, tasks: 0 },
  })

  const invitation = await committee.host.packets.invite('R07', committee.mail, true)
  const next = await pair(committee, await joinedFrom(invitation))
  await post(committee, next)
  for (const laptop of [reviewer, next]) {
    const { grading } = laptop.host
    expect((await grading.queue()).items).toMatchObject([{ key, done: true }])
    expect((await grading.feedback()).map(({ kind }) => kind).sort()).toEqual([
      'answers',
      'rulings',
    ])
    expect((await grading.open(key, 'review')).reference.criteria.main_hypothesis.score).toBe(2)
    await expect(grade(laptop, key, TOP)).rejects.toMatchObject(refusal('closed'))
    expect((await laptop.status()).hasNews).toBe(false)
  }
})

test('the reference travels only once the committee has that calibration scoring', async () => {
  const { committee, reviewer, key, other, sent } = await team('calibrate')
  const withReference = async () =>
    JSON.parse(await sent()).desk.work.flatMap((item) => (item.reviews ? item.responseKey : []))
  await grade(reviewer, other, TOP, 'calibrate')
  expect(await withReference()).toEqual([])
  await post(reviewer, committee)
  expect(await withReference()).toEqual([other])
  expect(await sent()).not.toMatch(/example-|"R0[12]"|2026-03/)

  expect((await post(committee, reviewer)).tally.references).toBe(1)
  const { grading } = reviewer.host
  expect(Object.keys((await grading.open(other, 'calibrate')).reference.fails)).toEqual([
    'generic:7',
  ])
  expect((await grading.open(key, 'calibrate')).reference).toBeUndefined()
  expect(await grading.feedback()).toMatchObject([
    { kind: 'references', own: { critical: false }, theirs: { critical: true } },
  ])
})
