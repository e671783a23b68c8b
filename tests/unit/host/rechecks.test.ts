import { expect, test } from 'vitest'
import { findResponse } from '#core/features/grading/grading-item'
import { publicScorings } from '#core/features/releases/public/scorings'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { assignmentsOf } from '#core/journal/assignments'
import { goldReviewerOf, giveForReview } from '#core/journal/gold-reviews'
import { CASE } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { sumOf } from '#core/lib/collections'
import { contentOfCase } from '#core/model/benchmark'
import { latestPack } from '#core/model/edition'
import { staleWork } from '#core/model/staleness'
import { countedOf } from '#core/scoring/counted'
import { SHIPPED } from '#rubrics/shipped'
import { exportOf, sourceOf } from '#tests/support/benchmarks'
import { correctGold, signAsCosmetic } from '#tests/support/corrections'
import { gradingHost, marksFor, TOP } from '#tests/support/grading'

const LOW = [1, 1, 0, 0, 0, 0]

async function team() {
  const laptop = await gradingHost()
  const { host, session, rows } = laptop
  const placed = (key) => findResponse(session().benchmark(), key)
  const pack = latestPack(session().benchmark())
  return {
    ...laptop,
    pack,
    placed,
    counted: (key) => countedOf(pack, placed(key)),
    total: async (what) => sumOf(await rows(), ({ grading }) => grading[what]),
    plan: (members) =>
      host.members.assign({ task: 'review', version: 'v1.0', members, secondShare: 0, seed: 1 }),
    leave: (id) => host.members.update({ id, roles: ['reviewer'], removed: true }),
    done: async (member) =>
      (await host.activity.page({ page: 0, member })).entries.map(({ action }) => action),
    async confirm(key) {
      const { submitted, guide } = await host.grading.open(key, 'review')
      await host.grading.submit({ key, task: 'review', marks: submitted, stamp: guide.stamp })
    },
    async rule(key, scores, fails = {}) {
      const { guide, sides } = await host.grading.open(key, 'arbitrate')
      const marks = { ...marksFor(pack, scores), fails, wayToAct: sides[0].wayToAct }
      await host.grading.submit({ key, task: 'arbitrate', marks, stamp: guide.stamp })
    },
  }
}

test('a corrected gold brings a scoring back with what changed, until it is confirmed', async () => {
  const t = await team()
  const key = t.keyOf('MECH', 'alpha')
  await t.assign(key, 'R05')
  await t.become('R05')
  await t.grade(key, TOP)
  const first = t.scoringOf(key, 'R05')

  await signAsCosmetic(t, await correctGold(t, key, 'Una coma más'))
  expect(await t.pending()).toEqual([])

  const { gold } = await correctGold(t, key)
  expect(await t.pending()).toMatchObject([{ key, recheck: true }])
  expect(await t.total('rechecks')).toBe(1)
  const [change] = (await t.host.grading.open(key, 'review')).goldChanges.es
  expect(change).toMatchObject({
    field: 'expected_key_signals',
    removed: expect.arrayContaining([gold.answer.expected_key_signals[0]]),
    added: expect.arrayContaining(['Sube la presión diferencial']),
  })

  // Joining the committee since does not make the scores any less blind.
  await t.setRoles('R05', ['reviewer', 'committee'])
  await t.confirm(key)
  const confirmed = t.scoringOf(key, 'R05')
  expect(confirmed.form).toEqual(first.form)
  expect(confirmed.details.exposed).toBeUndefined()
  expect(await t.pending()).toEqual([])
  expect(await t.done('R05')).toContain('rechecked')
})

test('an imported review is assigned again, and the new one takes its place everywhere', async () => {
  const t = await team()
  const key = t.keyOf('MECH', 'alpha')
  await t.assign(t.keyOf('FOUL', 'alpha'), 'R06')
  for (const id of ['R01', 'R02']) await t.leave(id)
  await correctGold(t, key)
  expect(await t.total('unassigned')).toBe(4)
  expect(await t.plan(['R05'])).toBe(4)
  expect([await t.plan(['R05', 'R06']), await t.total('unassigned')]).toEqual([0, 0])
  expect(t.counted(key).rating).toMatchObject({ rater: 'R01', stale: true })
  const before = staleWork(t.placed(key).entry).scorings

  await t.become('R05')
  await t.grade(key, LOW)
  const replaced = { rating: { rater: 'R05' }, outcome: { verdict: 'Fail' }, provisional: false }
  expect(t.counted(key)).toMatchObject(replaced)
  expect(staleWork(t.placed(key).entry).scorings).toBe(before - 1)

  const { entry, response } = t.placed(key)
  const scorings = publicScorings(t.pack, { entry, response }, ({ form }) => form)
  const released = { entry, response: { ...response, notes: [], scorings } }
  expect(countedOf(t.pack, released)).toMatchObject(replaced)
  const { benchmark } = await readBenchmark(SHIPPED, [sourceOf(exportOf(t.session().benchmark()))])
  const again = benchmark.cases.find(({ document }) => document.case_id === 'RO-MECH-001')
  const twin = again.responses.find(({ provenance }) => provenance.subject_id === 'example-alpha')
  expect(countedOf(t.pack, { entry: again, response: twin })).toMatchObject(replaced)

  // A second correction does not bring the first review back.
  await correctGold(t, key, 'Otra señal')
  expect(t.counted(key)).toMatchObject(replaced)
})

test('a stale critical fail stays until a ruling takes it away', async () => {
  const t = await team()
  const key = t.keyOf('MECH', 'delta')
  for (const id of ['R01', 'R02']) await t.leave(id)
  await correctGold(t, key)
  await t.become('R05')
  expect((await t.pending()).map((item) => item.key)).toContain(key)
  await t.grade(key, TOP, { fails: ['generic:7'] })
  expect(t.counted(key)).toMatchObject({ rating: { rater: 'R05' }, outcome: { critical: true } })

  await t.grade(key, TOP)
  expect(t.counted(key)).toMatchObject({ provisional: true, outcome: { critical: true } })
  await t.become('R04')
  await t.rule(key, TOP, { 'generic:7': { triggered: false, justification: 'Ya no aplica' } })
  expect(t.counted(key)).toMatchObject({ provisional: false, outcome: { critical: false } })
})

test('a stale review that is taken back stays within reach, and goes first to its reviewer', async () => {
  const t = await team()
  const key = t.keyOf('MECH', 'alpha')
  await t.assign(key, 'R05')
  await t.become('R05')
  await t.grade(key, TOP)
  await t.become('R04')
  await correctGold(t, key)
  expect(await t.host.members.withdraw('R05')).toHaveLength(1)
  await t.become('R05')
  expect((await t.host.grading.queue()).items.find((item) => item.key === key).done).toBe(true)
  await t.become('R04')
  await t.plan(['R01', 'R02', 'R05', 'R06'])
  const holders = assignmentsOf(t.session().ledger).filter(({ responseKey }) => responseKey === key)
  expect(holders.map(({ member }) => member)).toEqual(['R01', 'R05'])
})

test('a reviewer is told of an answer and of a ruling, once, and of no model or person', async () => {
  const t = await team()
  const [key, other] = [t.keyOf('MECH', 'alpha'), t.keyOf('MECH', 'beta')]
  for (const one of [key, other]) await t.assign(one, 'R05')
  await t.become('R05')
  await t.grade(key, LOW)
  const [flag] = await t.host.grading.raiseFlag(other, 'review', { kind: 'gold', text: 'Falta' })
  expect(await t.host.grading.feedback()).toEqual([])

  await t.become('R04')
  await t.host.grading.answerFlag({ flag: flag.key, upheld: false, text: 'Es de example-beta' })
  await t.host.members.withdraw('R05')
  await t.rule(key, TOP)
  await t.rule(key, TOP.with(0, 1))
  expect((await t.done('R04')).slice(0, 2)).toEqual(['rulingAmended', 'arbitrated'])

  await t.become('R05')
  const feedback = await t.host.grading.feedback()
  expect(feedback.toSorted((a, b) => a.kind.localeCompare(b.kind))).toMatchObject([
    { kind: 'answers', text: 'Es de [•••]', upheld: false },
    { kind: 'rulings', task: 'review', own: { verdict: 'Fail' }, theirs: { verdict: 'Pass' } },
  ])
  const item = await t.host.grading.open(key, 'review')
  expect(item.reference.criteria.main_hypothesis.score).toBe(1)
  expect(JSON.stringify([feedback, item])).not.toMatch(/example-|R0[14]/)
  expect([await t.total('answers'), await t.total('rulings')]).toEqual([1, 1])
  await t.host.grading.markRead(feedback.map(({ id }) => id))
  expect([await t.total('answers'), await t.total('rulings')]).toEqual([0, 0])

  // Having seen the ruling, a change of scores is no longer independent.
  await correctGold(t, key)
  await t.grade(key, TOP)
  expect(t.scoringOf(key, 'R05').details.exposure).toEqual(['access'])
})

test('removing a family takes back its pending tasks, even those that another laptop gave', async () => {
  const t = await team()
  const [done, pending, kept] = [
    ['MECH', 'alpha'],
    ['MECH', 'beta'],
    ['FOUL', 'beta'],
  ].map(([family, subject]) => t.keyOf(family, subject))
  const { entry } = t.placed(done)
  const draft = { ...contentOfCase(entry), version: 'v2.0' }
  await t.session().commit([change(CASE, 'draft', draft), giveForReview('draft', 'R05')])
  for (const key of [done, pending, kept]) await t.assign(key, 'R05')
  await t.become('R05')
  await t.grade(done, TOP)
  await t.become('R04')
  const held = () => assignmentsOf(t.session().ledger).map(({ responseKey }) => responseKey)
  expect(await t.host.members.update({ id: 'R05', roles: ['reviewer'], families: ['FOUL'] })).toBe(
    2,
  )
  expect(held()).toEqual([done, kept].sort())
  expect(goldReviewerOf(t.session().ledger, 'draft')).toBeUndefined()

  await t.assign(pending, 'R05')
  await t.become('R03')
  expect(held()).toEqual([done, kept].sort())
})
