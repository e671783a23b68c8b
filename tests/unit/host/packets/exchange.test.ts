import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { EXAMPLE, examplePart, scratchFolder } from '#tests/support/benchmarks'
import { TOP } from '#tests/support/grading'
import {
  assignTo,
  call,
  committeeWith,
  grade,
  invited,
  queueKeys,
  remoteMember,
  score,
} from '#tests/support/packets'
import { hasSyncthing, syncthingPair } from '#tests/support/syncthing'

const useFolder = (laptop, folder) => laptop.host.packets.setExchangeFolder(laptop.pick(folder))
const stateOf = async (laptop) => (await laptop.host.packets.overview()).exchange
const doneBy = async (committee, id) =>
  (await committee.host.members.board()).workloads.find(({ member }) => member === id).done

async function tend(...laptops) {
  for (const laptop of laptops) await laptop.host.packets.exchange()
}

test.skipIf(!hasSyncthing)(
  'across a real Syncthing pair, two of the committee score blind, a third rules, and the yardstick fills',
  async () => {
    const [here, there] = await syncthingPair()
    const committee = await committeeWith(
      examplePart(/^(cases|golds)\/|^responses\/.*example-alpha/),
    )
    await useFolder(committee, here)
    const team = []
    for (const id of ['C02', 'C03', 'C04']) {
      team.push(await call(committee, await invited(committee, id, ['reviewer', 'committee'])))
      await useFolder(team.at(-1), there)
    }
    const [first, second, third] = team
    const until = (check) =>
      vi.waitFor(() => tend(committee, ...team).then(check), { timeout: 100_000, interval: 200 })

    await assignTo(committee, ['C02', 'C03'])
    await until(async () =>
      expect([...(await queueKeys(first)), ...(await queueKeys(second))]).toHaveLength(10),
    )
    const keys = await queueKeys(first)
    for (const key of keys) {
      await grade(first, key)
      await grade(second, key, key === keys[0] ? [0, 0, 0, 0, 0, 0] : TOP)
    }
    await until(async () => expect(await third.host.grading.disputes()).toHaveLength(1))
    await grade(third, keys[0], TOP, 'arbitrate')
    await until(async () =>
      expect(await first.host.grading.disputes()).toMatchObject([
        { ruling: { rater: 'C04-arbiter' } },
      ]),
    )
    expect((await first.host.grading.overview('v1.0')).basis).toMatchObject({
      responses: 5,
      exposed: 0,
    })
    expect(readdirSync(here).filter((name) => name.includes('sync-conflict'))).toEqual([])
  },
)

async function sharing() {
  const folder = scratchFolder()
  const committee = await committeeWith(EXAMPLE)
  const reviewer = await remoteMember(committee, 'R07')
  const other = await remoteMember(committee, 'R08')
  for (const laptop of [committee, reviewer, other]) await useFolder(laptop, folder)
  await assignTo(committee, ['R07', 'R08'])
  const fileOf = (start) =>
    join(
      folder,
      readdirSync(folder).find((name) => name.startsWith(start)),
    )
  return { folder, committee, reviewer, other, fileOf }
}

test('the folder falls quiet once all is said, and others’ packets are passed over', async () => {
  const { committee, reviewer, other } = await sharing()
  const all = [committee, reviewer, other]
  await tend(...all)
  await score(reviewer, (await queueKeys(reviewer))[0])
  await tend(...all, ...all)
  const sizes = () => all.map((laptop) => laptop.session().ledger.size)
  const settled = sizes()
  await tend(...all, ...all)
  expect(sizes()).toEqual(settled)
  expect(await doneBy(committee, 'R07')).toBe(1)
  expect((await stateOf(other)).receipts.map(({ outcome }) => outcome)).toEqual(['taken'])
})

test('a half-synced packet is reported, and opens once it is whole', async () => {
  const { committee, reviewer, fileOf } = await sharing()
  await tend(committee)
  const path = fileOf('committee-to-R07')
  const whole = readFileSync(path)
  writeFileSync(path, whole.subarray(0, 4000))
  await tend(reviewer)
  expect((await stateOf(reviewer)).receipts).toMatchObject([
    { remarks: [{ code: 'packet.incomplete' }] },
  ])

  writeFileSync(path, whole)
  copyFileSync(path, path.replace('.osmark', '.sync-conflict-20260101.osmark'))
  await tend(reviewer)
  expect((await stateOf(reviewer)).receipts).toMatchObject([{ outcome: 'taken', remarks: [] }])
})

test('a packet that someone deleted is written again, and a missing folder is reported', async () => {
  const { folder, committee, reviewer, fileOf } = await sharing()
  await tend(committee)
  rmSync(fileOf('committee-to-R07'))
  await tend(committee, reviewer)
  expect(await queueKeys(reviewer)).not.toEqual([])
  rmSync(folder, { recursive: true })
  await tend(reviewer)
  expect((await stateOf(reviewer)).failure.code).toBe('disk.missing')
  await expect(useFolder(reviewer, reviewer.home)).rejects.toMatchObject({
    code: 'packet.exchangeInside',
  })
})
