import { readFileSync } from 'node:fs'
import { Decrypter } from 'age-encryption'
import { expect } from 'vitest'
import { placedResponses } from '#core/features/grading/work'
import { partsOf } from '#core/journal/doubles'
import { CASE, SCORING } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { contentOfCase } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { countedOf } from '#core/scoring/counted'
import { resultTables } from '#core/scoring/result-tables'
import { scoreSheet } from '#core/scoring/score-sheet'
import { sync } from './team'

const NAME = /example-(alpha|beta|gamma)/
const recordsOf = ({ session }) => session.ledger.since(0)

export function checkHoldsNoName(laptop) {
  expect(JSON.stringify(recordsOf(laptop)), `${laptop.id} holds a name`).not.toMatch(NAME)
}

/** A remote member of the committee who has not looked holds no name of a model that nobody has reviewed. */
export function checkNamesAreReviewed({ id, session }, reviewed) {
  const named = placedResponses(session.benchmark().cases).filter(
    ({ response }) => response.provenance,
  )
  const namesOf = (some) => new Set(some.map(({ response }) => response.provenance.subject_id))
  const isReviewed = ({ response }) => partsOf(response).some(({ key }) => reviewed.has(key))
  expect(namesOf(named), `${id} holds a name too early`).toEqual(namesOf(named.filter(isReviewed)))
}

/** Of a review that is about to count as blind. Laptops that share a workspace hold all of it, so there it is what is shown. */
export async function checkBlind(laptop, key) {
  const about = `${laptop.id}, on ${key}`
  if (laptop.shares)
    return expect(JSON.stringify(await laptop.host.index.since({})), about).not.toContain(key)
  const held = recordsOf(laptop).filter((record) => record.key.startsWith(key))
  expect(JSON.stringify(held), about).not.toMatch(NAME)
  const others = held.filter(
    (record) => record.kind === SCORING.name && record.key !== `${key}/${laptop.id}`,
  )
  expect(
    others.map((record) => record.key),
    about,
  ).toEqual([])
}

/** A remote member of the committee is sent everything once they have looked. */
export async function checkAgreement(world) {
  const chairs = world.present.filter(({ chairs }) => chairs)
  for (const laptop of chairs) await world.look(laptop)
  await world.settle()
  const stateOf = async (laptop) => ({
    results: [...resultTables(scoreSheet(laptop.session.benchmark(), 'v1.0'))],
    workloads: (await laptop.host.members.board()).workloads,
  })
  for (const laptop of chairs.slice(1))
    expect(await stateOf(laptop), laptop.id).toEqual(await stateOf(chairs[0]))
  for (const { id, host } of world.present.filter(({ chairs }) => !chairs)) {
    const { waiting = 0 } =
      (await stateOf(chairs[0])).workloads.find(({ member }) => member === id) ?? {}
    expect(
      (await host.grading.queue()).items.filter(({ done }) => !done),
      `${id}’s queue`,
    ).toHaveLength(waiting)
  }
}

/** Left out is work on a response that a restore took from every laptop, and what a removed member had not sent. */
export function checkNothingLost({ saved, team: [chair] }) {
  const { ledger } = chair.session
  const responses = new Set(
    placedResponses(chair.session.benchmark().cases).map(({ response }) => response.key),
  )
  const lost = [...saved].filter(([id, { key }]) => responses.has(key) && !ledger.has(id))
  expect(lost.map(([, { laptop, key, task }]) => `${laptop.id} ${task} ${key}`)).toEqual([])
}

export function checkCriticalFails({ team: [{ session }] }) {
  const benchmark = session.benchmark()
  const isCritical = ({ body }) =>
    body?.form.automatic_fails_triggered.some(({ severity }) => severity === 'critical')
  for (const placed of placedResponses(benchmark.cases)) {
    const keys = session.ledger.keysOf(SCORING).filter((key) => key.startsWith(placed.response.key))
    if (keys.some((key) => key.endsWith('-arbiter'))) continue
    if (keys.flatMap((key) => session.ledger.heads(SCORING, key)).some(isCritical))
      expect(
        countedOf(packOf(benchmark, placed.entry), placed).outcome.critical,
        placed.response.key,
      ).toBe(true)
  }
}

/** With every key that they ever held, and the synced folder, and everybody's mail. */
export async function checkLeft(world) {
  const left = world.team.find(({ isRemoved }) => isRemoved)
  if (!left) return
  const [chair] = world.team
  const [entry] = chair.session.benchmark().cases
  const later = {
    ...contentOfCase(entry),
    gold: { ...entry.gold, proseAfter: 'Written after they left' },
  }
  const [record] = await chair.act(() => chair.session.commit([change(CASE, entry.key, later)]))
  await world.settle()
  if (left.shares) await sync(chair, left)
  await left.kept.catchUp()
  expect(left.kept.ledger.has(record.id), `${left.id} reads the journal`).toBe(false)

  const decrypter = new Decrypter()
  for (const { body } of left.kept.ledger.since(0))
    if (body?.decryption) decrypter.addIdentity(body.decryption)
  for (const laptop of world.present) {
    const peers = laptop.shares
      ? world.present.flatMap(({ id, shares }) => (shares ? [] : id))
      : ['committee']
    for (const path of await laptop.act((host) =>
      host.packets.save(peers, laptop.newFolder('last')),
    )) {
      const sealed = Buffer.from(JSON.parse(readFileSync(path, 'utf8')).sealed, 'base64')
      await expect(
        decrypter.decrypt(sealed),
        `${left.id} opens a packet of ${laptop.id}`,
      ).rejects.toThrow()
    }
  }
}
