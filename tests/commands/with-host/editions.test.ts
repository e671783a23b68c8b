import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { assign } from '#core/journal/assignments'
import { CASE, RESPONSE, SCORING } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { contentOfCase } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { reviewOf } from '#core/model/review'
import { copyOfPack } from '#core/scoring/pack-change'
import { SHIPPED } from '#rubrics/shipped'
import { exampleWithoutJudges, scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { marksFor, TOP } from '#tests/support/grading'
import { committeeWith, laptopWith, post, remoteMember, score } from '#tests/support/packets'
import { WEIGHTED } from '#tests/support/packs'
import { publishOn } from '#tests/support/releases'
import { revise } from '#tests/support/remote-cases'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

vi.setConfig({ testTimeout: 120_000 })

const STRICTER = {
  ...copyOfPack(SHIPPED, DEFAULT_PACK),
  alpha: 0.9,
  thresholds: { pass: 12, conditional: 11 },
  generic_fails: [...DEFAULT_PACK.generic_fails, { ...DEFAULT_PACK.generic_fails[0], id: 'new' }],
}

const metricsIn = (folder) => readFileSync(join(folder, 'metrics_per_subject.csv'), 'utf8')
const metricsOn = async ({ host, pick }, version = 'v1.0', withLater = false) =>
  metricsIn(await host.results.exportTables(version, pick(scratchFolder()), undefined, withLater))
const exportFrom = async ({ host, pick }) =>
  (await host.transfer.exportBenchmark(pick(scratchFolder()), 'folder', true)).path
const editionsOn = (laptop) => laptop.session().benchmark().editions
const recordsOf = (laptop) => JSON.parse(JSON.stringify([...laptop.session().ledger.records()]))
const twinOf = (laptop) => laptopWith('C01', [], { records: recordsOf(laptop) })

async function sync(a, b) {
  await a.session().takeIn(recordsOf(b))
  await b.session().takeIn(recordsOf(a))
}

async function withKey() {
  const chair = await committeeWith(exampleWithoutJudges())
  await chair.host.releases.makeKey('', chair.pick(scratchFolder()))
  return chair
}

async function frozen() {
  const chair = await withKey()
  const release = await publishOn(chair)
  return { chair, release, published: metricsIn(join(release, 'results')) }
}

/** A model that arrives after the freeze, with an answer to each case of v1.0. Returns their keys. */
async function addModel(chair) {
  const changes = chair
    .cases()
    .filter(({ version }) => version === 'v1.0')
    .map(({ key, responses: [{ answer, provenance }] }) =>
      change(RESPONSE, `late-${key}`, {
        caseKey: key,
        answer,
        provenance: { ...provenance, subject_id: 'newcomer' },
      }),
    )
  await chair.session().commit(changes)
  return changes.map(({ key }) => key)
}

test('a frozen edition keeps its results when the next one changes the rubric', async () => {
  const { chair, published } = await frozen()
  await expect(chair.host.packs.adopt(STRICTER, 'v1.0')).rejects.toThrow('v1.0 is frozen')
  await chair.host.releases.startNextEdition('v1.0', 'v1.1', true)
  expect(await metricsOn(chair, 'v1.1')).toBe(published.replaceAll('v1.0', 'v1.1'))

  await chair.host.packs.adopt(STRICTER, 'v1.1')
  expect(await metricsOn(chair, 'v1.1')).not.toBe(published.replaceAll('v1.0', 'v1.1'))
  expect(await metricsOn(chair)).toBe(published)
  expect(await metricsOn(chair, 'v1.0', true)).toBe(published)
})

test('a new model on frozen v1.0 is graded by its rubric, here and remotely, and published', async () => {
  const { chair, published } = await frozen()
  await chair.host.packs.startEdition('v2.0')
  await chair.host.packs.adopt(WEIGHTED, 'v2.0')
  expect(editionsOn(chair).map(({ pack }) => pack.criteria.length)).toEqual([6, 5])

  const keys = await addModel(chair)
  const reviewer = await remoteMember(chair, 'R07')
  const tasks = keys.flatMap((responseKey) =>
    ['C01', 'R07'].map((member) => assign({ responseKey, member, task: 'review' })),
  )
  await chair.session().commit(tasks)
  await post(chair, reviewer)
  for (const { host } of [chair, reviewer]) {
    expect((await host.grading.queue('v2.0')).items).toEqual([])
    for (const key of keys) {
      const { stamp } = (await host.grading.open(key, 'review')).guide
      await host.grading.submit({ key, task: 'review', marks: marksFor(DEFAULT_PACK, TOP), stamp })
    }
  }
  expect((await post(reviewer, chair)).remarks).toEqual([])

  expect(await metricsOn(chair)).toBe(published)
  expect(await metricsOn(chair, 'v1.0', true)).toContain('newcomer')
  const snapshot = await publishOn(chair, { scorer: 'humans' })
  expect(metricsIn(join(snapshot, 'results'))).toContain('newcomer')
  expect((await osmark('verify', snapshot)).status).toBe(0)
})

test('an export comes back frozen and published, each edition with its rubric', async () => {
  const { chair, published } = await frozen()
  await chair.host.releases.startNextEdition('v1.0', 'v1.1', true)
  await chair.host.packs.adopt(STRICTER, 'v1.1')
  for (const key of await addModel(chair)) await score(chair, key)
  const whole = await exportFrom(chair)

  const other = await committeeWith(whole)
  const outline = (laptop) =>
    editionsOn(laptop).map(({ pack, releases }) => [pack, releases.map((one) => one.statement)])
  expect(outline(other)).toEqual(outline(chair))
  expect(await metricsOn(other)).toBe(published)
  expect(await metricsOn(other, 'v1.0', true)).toBe(await metricsOn(chair, 'v1.0', true))
  const [first] = other.cases()
  expect(reviewOf(first).state).toBe('frozen')
  await expect(other.session().commit([change(CASE, first.key, null)])).rejects.toThrow('frozen')

  const out = scratchFolder()
  await osmark('score', whole, '--benchmark-version', 'v1.1', '--out', out)
  expect(metricsIn(out)).toBe(await metricsOn(chair, 'v1.1'))
})

test('nothing from a laptop that had not heard of the freeze moves what was published', async () => {
  const chair = await withKey()
  const late = await twinOf(chair)
  const release = await publishOn(chair)
  const before = chair.cases().map(contentOfCase)

  const [first, second] = late.cases()
  await revise(late, first.key, ({ gold }) => void (gold.answer.rubric_ceiling = 3))
  await late.session().commit([change(SCORING, second.responses[0].scorings[0].key, null)])
  await score(late, second.responses[1].key, 0, 'R09')
  await late.host.packs.adopt(STRICTER, 'v1.0')
  await sync(chair, late)

  for (const laptop of [chair, late]) {
    expect(await metricsOn(laptop)).toBe(metricsIn(join(release, 'results')))
    expect(laptop.cases().map(contentOfCase)).toEqual(before)
    expect(packOf(laptop.session().benchmark(), first)).toEqual(DEFAULT_PACK)
    const [{ setAside }] = (await laptop.host.releases.overview()).published
    expect(setAside).toEqual({ count: 2, ids: [first.document.case_id] })
  }
  const { host, pick } = chair
  const proof = await host.releases.saveProof('v1.0', first.document.case_id, pick(scratchFolder()))
  expect(await host.releases.checkProof(release, pick(proof), 'en')).toMatchObject({ holds: true })
})

test('two freezes of one version are both kept, and the earlier holds', async () => {
  const chair = await withKey()
  const late = await twinOf(chair)
  const first = await publishOn(chair)
  await revise(late, late.cases()[0].key, (content) => void (content.heldOut = true))
  const second = await publishOn(late)
  expect(metricsIn(join(second, 'results'))).not.toBe(metricsIn(join(first, 'results')))
  await sync(chair, late)

  for (const laptop of [chair, late]) {
    const { published } = await laptop.host.releases.overview()
    expect(Object.fromEntries(published.map((one) => [one.path, one.isSecondFreeze]))).toEqual({
      [first]: false,
      [second]: true,
    })
    expect(await metricsOn(laptop)).toBe(metricsIn(join(first, 'results')))
  }
})

test('an edition published before Osmark is adopted as it stands, and takes snapshots', async () => {
  const chair = await withKey()
  const before = await metricsOn(chair)
  await expect(chair.host.releases.adopt('v1.0', ' ')).rejects.toThrow()
  await chair.host.releases.adopt('v1.0', 'The benchmark’s site')
  expect(chair.cases().map((entry) => reviewOf(entry).state)).not.toContain('draft')
  await expect(chair.host.releases.adopt('v1.0', 'Again')).rejects.toThrow()

  for (const key of await addModel(chair))
    for (const rater of ['R01', 'R02']) await score(chair, key, 2, rater)
  expect(await metricsOn(chair)).toBe(before)
  const snapshot = await publishOn(chair, { scorer: 'humans', reasons: {} })
  expect(metricsIn(join(snapshot, 'results'))).toContain('newcomer')

  const [{ releases }] = editionsOn(await committeeWith(await exportFrom(chair)))
  expect(releases).toMatchObject([{ adopted: true }, { statement: { benchmark_version: 'v1.0' } }])
})

test('a case that the next edition holds out leaves the figures, unless they were published', async () => {
  const [published, open] = [(await frozen()).chair, await withKey()]
  const [whole, [first]] = [await metricsOn(open), open.cases()]
  const later = change(CASE, 'later', { ...contentOfCase(first), version: 'v1.1', heldOut: true })
  for (const laptop of [published, open]) await laptop.session().commit([later])
  expect(await metricsOn(published)).toBe(whole)
  expect(await metricsOn(open)).not.toBe(whole)
})
