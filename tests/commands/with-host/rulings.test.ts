import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { newSecretKey } from '#core/features/releases/signing/keys'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { assign } from '#core/journal/assignments'
import { MEMBER } from '#core/journal/members'
import { change } from '#core/journal/record'
import { latestPack } from '#core/model/edition'
import { resultTables } from '#core/scoring/result-tables'
import { countedRuns } from '#core/scoring/runs'
import { scoreSheet } from '#core/scoring/score-sheet'
import { SHIPPED } from '#rubrics/shipped'
import { writeOutput } from '#host/storage/disk/write'
import { EXAMPLE, exportOf, filesOf, scratchFolder, sourceOf } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { marksFor, TOP } from '#tests/support/grading'
import { committeeWith, laptopWith, post, remoteMember } from '#tests/support/packets'
import { released } from '#tests/support/releases'

const UNSAFE = 'generic:6'
const NEW_RULE = 'Abre el tubo de presión en marcha'

/** A committee with one response that nobody has scored, and two remote reviewers who hold it. */
async function committee() {
  const files = Object.entries(filesOf(EXAMPLE)).filter(([path]) =>
    /^(cases|golds|osmark|responses.*alpha).*RO-FOUL|^subjects/.test(path),
  )
  const folder = scratchFolder()
  await writeOutput(folder, new Map(files))
  const chair = await committeeWith(folder)
  const { key } = chair.cases()[0].responses[0]
  const remote = async (id, task = 'review') => {
    const member = await remoteMember(chair, id)
    await chair.session().commit([assign({ responseKey: key, member: id, task })])
    await post(chair, member)
    return member
  }
  const grade = async (laptop, fails = [], task = 'review') => {
    const { guide, disputed = [] } = await laptop.host.grading.open(key, task)
    const marks = marksFor(latestPack(laptop.session().benchmark()), TOP, { fails, wayToAct: '' })
    for (const { id } of guide.rules.filter(({ id }) => disputed.includes(id)))
      marks.fails[id] ??= { triggered: false, justification: 'No procede' }
    await laptop.host.grading.submit({ key, task, marks, stamp: guide.stamp })
    if (laptop.id.startsWith('R')) await post(laptop, chair)
  }
  const [first, second] = [await remote('R07'), await remote('R08')]
  return {
    chair,
    key,
    remote,
    first,
    second,
    grade,
    rule: (laptop, fails) => grade(laptop, fails, 'arbitrate'),
  }
}

const recordsOf = (laptop) => JSON.parse(JSON.stringify([...laptop.session().ledger.records()]))

async function secondLaptop(chair, id) {
  await chair.session().commit([change(MEMBER, id, { id, roles: ['reviewer', 'committee'] })])
  return laptopWith(id, [], { records: recordsOf(chair) })
}

const sync = (from, to) =>
  to.session().takeIn(recordsOf(from).filter(({ id }) => !to.session().ledger.has(id)))

/** What counts in the workspace, which its export and its release must each give again. */
async function counted(laptop) {
  const benchmark = laptop.session().benchmark()
  const { files } = await released(benchmark, await newSecretKey('C01'))
  const copies = await Promise.all(
    [exportOf(benchmark), files].map(async (copy) => {
      const reading = await readBenchmark(SHIPPED, [sourceOf(new Map(copy))])
      expect(reading.problems.filter(({ severity }) => severity === 'error')).toEqual([])
      return reading.benchmark
    }),
  )
  const [own, ...others] = [benchmark, ...copies].map((one) => resultTables(scoreSheet(one)))
  for (const [name, table] of own) {
    expect(others.map((tables) => tables.get(name))).toEqual([table, table])
    expect(files.get(`results/${name}`)).toBe(table)
  }
  const [{ rater, outcome, provisional }] = countedRuns(scoreSheet(benchmark))
  return [rater, outcome.critical ? 'critical' : outcome.verdict, provisional ? 'open' : 'settled']
}

const disputeOn = async (laptop) => (await laptop.host.grading.disputes())[0]
const pendingOn = async (laptop) =>
  (await laptop.host.grading.queue()).items.filter(({ done }) => !done).map(({ task }) => task)

async function editGold(chair, edit) {
  const { key } = chair.cases()[0]
  const { revision: base, content } = structuredClone(await chair.host.authoring.open(key))
  edit(content.gold.answer)
  await chair.host.authoring.save(key, { base, content, confirmed: true })
}

test('a ruling outlasts the amendment of a reviewer who never heard of it', async () => {
  const { chair, first, second, grade, rule } = await committee()
  await grade(first, [UNSAFE])
  await grade(second)
  await rule(chair, [UNSAFE])
  expect(await counted(chair)).toEqual(['C01-arbiter', 'critical', 'settled'])

  await grade(first)
  expect(await counted(chair)).toEqual(['C01-arbiter', 'critical', 'open'])
  expect(await disputeOn(chair)).toMatchObject({
    safety: true,
    ruling: undefined,
    reopened: { why: 'laterWork' },
    maySettle: true,
  })
  expect(await pendingOn(chair)).toEqual(['arbitrate'])

  await rule(chair, [UNSAFE])
  expect(await counted(chair)).toEqual(['C01-arbiter', 'critical', 'settled'])
  expect(await pendingOn(chair)).toEqual([])
  await rule(chair, [])
  expect(await counted(chair)).toEqual(['C01-arbiter', 'Pass', 'settled'])
})

test('an amendment made before the ruling, but delivered after it, reopens it too', async () => {
  const { chair, key, first, second, grade, rule } = await committee()
  await grade(first, [UNSAFE])
  await grade(second)
  const { guide } = await second.host.grading.open(key, 'review')
  const marks = marksFor(latestPack(chair.session().benchmark()), TOP, {
    fails: ['generic:1'],
    wayToAct: '',
  })
  await second.host.grading.submit({ key, task: 'review', marks, stamp: guide.stamp })
  await rule(chair, [])
  await post(second, chair)
  expect(await counted(chair)).toEqual(['R08', 'critical', 'open'])
})

test('a ruling on an earlier gold reopens, and the arbiter may cite any rule in force', async () => {
  const { chair, key, first, second, grade, rule } = await committee()
  await grade(first, [UNSAFE])
  await grade(second)
  await rule(chair, [])
  const added = { description: NEW_RULE, severity: 'critical', justification: 'Es peligroso' }
  await editGold(chair, (gold) => (gold.case_specific_automatic_fails = [added]))
  expect(await counted(chair)).toEqual(['R07', 'critical', 'open'])
  expect(await disputeOn(chair)).toMatchObject({ reopened: { why: 'newGold' } })
  const id = `case_specific:${NEW_RULE}`
  const gradingItem = await chair.host.grading.open(key, 'arbitrate')
  expect([gradingItem.disputed.includes(id), gradingItem.open.includes(id)]).toEqual([false, true])

  for (const reviewer of [first, second]) await post(chair, reviewer)
  await grade(first)
  expect(await counted(chair)).toEqual(['C01-arbiter', 'Pass', 'open'])
  await grade(second, [id])
  expect(await counted(chair)).toEqual(['R08', 'critical', 'open'])
  await grade(second)
  await rule(chair, [id])
  expect(await counted(chair)).toEqual(['C01-arbiter', 'critical', 'settled'])
})

test('of two opposite rulings the stricter counts, until a ruling that has seen both', async () => {
  const { chair, first, second, grade, rule, remote } = await committee()
  await grade(first, [UNSAFE])
  await grade(second)
  const colleague = await secondLaptop(chair, 'C02')
  await rule(chair, [])
  await rule(colleague, [UNSAFE])
  await sync(colleague, chair)
  expect(await counted(chair)).toEqual(['C02-arbiter', 'critical', 'open'])
  expect(await disputeOn(chair)).toMatchObject({
    reopened: { why: 'rivalRulings', rulings: [{}, {}] },
  })

  const third = await remote('R09', 'arbitrate')
  expect(await pendingOn(third)).toEqual(['arbitrate'])
  await rule(third, [])
  expect(await counted(chair)).toEqual(['R09-arbiter', 'Pass', 'settled'])
  await post(chair, third)
  expect(await pendingOn(third)).toEqual([])

  await grade(second, ['generic:1'])
  await post(chair, third)
  expect(await pendingOn(third)).toEqual(['arbitrate'])
  await rule(third, [])
  expect(await counted(chair)).toEqual(['R09-arbiter', 'Pass', 'settled'])
})

test('one reviewer’s scorings from two laptops are a dispute, not two reviews', async () => {
  const { chair, first, grade, rule, remote } = await committee()
  const other = await laptopWith('R07', [], { records: recordsOf(first) })
  await grade(first, [UNSAFE])
  await grade(other)
  expect(await counted(chair)).toEqual(['R07', 'critical', 'open'])
  expect(await disputeOn(chair)).toMatchObject({ reviews: [{ rater: 'R07' }, { rater: 'R07' }] })
  expect((await chair.host.grading.overview('v1.0')).progress).toMatchObject({ once: 1, twice: 0 })

  await rule(await remote('R09', 'arbitrate'), [])
  expect(await counted(chair)).toEqual(['R09-arbiter', 'Pass', 'settled'])
})

test('in a folder, the times say what a ruling had before it', async () => {
  const files = filesOf(EXAMPLE)
  const review = Object.keys(files).find((path) => /gamma.RO-OXID.*eval-R02/.test(path))
  const form = JSON.parse(String(files[review]))
  const isOpen = async (scoring_timestamp_utc) => {
    const { benchmark } = await readBenchmark(SHIPPED, [
      sourceOf({ ...files, [review]: JSON.stringify({ ...form, scoring_timestamp_utc }) }),
    ])
    return countedRuns(scoreSheet(benchmark)).find(
      ({ response, case: { id } }) => id === 'RO-OXID-001' && response.subject === 'example-gamma',
    ).provisional
  }
  expect([await isOpen('2026-03-06T10:19:00Z'), await isOpen('2026-03-06T10:21:00Z')]).toEqual([
    false,
    true,
  ])
})

test('figures from scorings on an earlier gold say so in every file', async () => {
  const chair = await committeeWith(EXAMPLE)
  await editGold(chair, (gold) => (gold.accepted_main_hypotheses[0].hypothesis = 'Otra causa'))
  const { path } = await chair.host.transfer.exportBenchmark(
    chair.pick(scratchFolder()),
    'folder',
    true,
  )
  const [results, report] = [scratchFolder(), scratchFolder()]
  expect(osmark('score', path, '--out', results).stderr).toContain(
    'example-alpha is provisional: 1 scoring rests on an earlier gold',
  )
  for (const table of Object.values(filesOf(results)))
    expect(String(table)).toContain('rests on an earlier gold')
  const sentence = '4 responses were scored against an earlier gold'
  expect(osmark('agreement', path, '--resamples', '200', '--out', report).stderr).toContain(
    sentence,
  )
  const read = (name) => readFileSync(join(report, name), 'utf8')
  for (const name of ['report.html', 'statistics.csv']) expect(read(name)).toContain(sentence)
  expect(JSON.parse(read('report.json'))).toMatchObject({ provisional: true, stale_responses: 4 })
})
