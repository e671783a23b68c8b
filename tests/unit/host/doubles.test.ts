import { expect, test } from 'vitest'
import { assign } from '#core/journal/assignments'
import { RESPONSE } from '#core/journal/kinds'
import { change, randomKey } from '#core/journal/record'
import { loadAnswer, loadScores } from '#core/model/long-text'
import { everyScoring } from '#core/model/rulings'
import { EXAMPLE, exportOf, readFolders, scratchFolder } from '#tests/support/benchmarks'
import { marksFor, TOP } from '#tests/support/grading'
import { committeeWith, post, remoteMember, score } from '#tests/support/packets'
import { twoLaptops } from '#tests/support/two-laptops'

const responsesOn = (laptop) => laptop.cases().flatMap(({ responses }) => responses)
const keysOn = (laptop) => responsesOn(laptop).map(({ key }) => key)
const take = ({ host, pick }) => host.transfer.import([pick(EXAMPLE)], false)
const resultsOf = (benchmark) =>
  [...exportOf(benchmark)].filter(([path]) => path.startsWith('results/'))
const scoringsBy = (responses, rater) =>
  responses.flatMap(everyScoring).filter(({ form }) => form.reviewer_id === rater)

async function grade({ host, session }, key, scores) {
  await session().commit([
    assign({ responseKey: key, member: session().member.id, task: 'review' }),
  ])
  const { guide } = await host.grading.open(key, 'review')
  const marks = marksFor(session().benchmark().basePack, scores)
  await host.grading.submit({ key, task: 'review', marks, stamp: guide.stamp })
}

/** Both import the example under random keys, as Osmark 0.1.0 did. */
async function withDoubles() {
  const laptops = await twoLaptops()
  for (const laptop of [laptops.a, laptops.b]) {
    Object.assign(laptop.session(), { keyOf: randomKey })
    await take(laptop)
  }
  const [first] = responsesOn(laptops.a)
  const double = laptops.b
    .cases()[0]
    .responses.find(({ provenance }) => provenance.subject_id === first.provenance.subject_id)
  return { ...laptops, first, double }
}

test('one import on two laptops is one set, and an edit of it is no conflict', async () => {
  const { a, b, sync } = await twoLaptops()
  await take(a)
  await take(b)
  expect(keysOn(b)).toEqual(keysOn(a))
  const [{ key }] = a.cases()
  const { revision, content } = await a.host.authoring.open(key)
  const edited = { ...content, document: { ...content.document, reporting_party: 'Jefe de día' } }
  await a.host.authoring.save(key, { base: revision, content: edited, confirmed: true })
  await sync()
  expect(await b.host.conflicts.list()).toEqual([])
  expect(b.cases()).toEqual(a.cases())
  expect(b.cases()[0].document.reporting_party).toBe('Jefe de día')
})

test('a key cannot be worked out from the files alone', async () => {
  const [one, other] = [await committeeWith(EXAMPLE), await committeeWith(EXAMPLE)]
  expect(keysOn(one).filter((key) => keysOn(other).includes(key))).toEqual([])
})

test('a case imported under a number that another has left does not replace it', async () => {
  const own = await committeeWith(EXAMPLE)
  const [{ key, version, document }, ...others] = own.cases()
  await own.host.authoring.refile(key, {
    family: document.case_id.split('-')[1],
    number: 77,
    version,
  })
  await take(own)
  expect(own.cases()).toHaveLength(others.length + 2)
})

test('stored doubles count once, and importing them again writes nothing', async () => {
  const { a, b, sync } = await withDoubles()
  const alone = resultsOf(a.session().benchmark())
  await sync()
  expect(resultsOf(b.session().benchmark())).toEqual(alone)
  expect(b.cases()).toEqual(a.cases())
  const { size } = b.session().ledger
  await take(b)
  expect(b.session().ledger.size).toBe(size)
})

test('scorings of either double are kept, can be amended, and come back from an export', async () => {
  const { a, b, sync, first, double } = await withDoubles()
  await grade(a, first.key, TOP)
  await grade(b, double.key, TOP)
  await sync()
  await grade(b, first.key, [0, 0, 0, 0, 0, 0])
  const { path } = await b.host.transfer.exportBenchmark(b.pick(scratchFolder()), 'folder', true)
  const exported = (await readFolders(path)).benchmark.cases.flatMap(({ responses }) => responses)
  for (const responses of [responsesOn(b), exported]) {
    const scoresBy = (rater) =>
      scoringsBy(responses, rater).map(({ form }) => Object.values(loadScores(form))[0].score)
    expect([scoresBy('C01'), scoresBy('C02')]).toEqual([[2], [0]])
  }
})

test('a double that is out with a reviewer is joined once it is scored, and takes a late amendment', async () => {
  const { a, b, sync, first, double } = await withDoubles()
  const count = keysOn(a).length
  const remote = await remoteMember(b, 'R07')
  await b.session().commit([assign({ responseKey: double.key, member: 'R07', task: 'review' })])
  await remote.open(await b.packetFor('R07'))
  await sync()
  expect(keysOn(b)).toHaveLength(count + 1)
  for (const given of [2, 1]) {
    await score(remote, double.key, given)
    expect((await post(remote, b)).remarks).toEqual([])
    const [{ form }] = scoringsBy(
      responsesOn(b).filter(({ key }) => key === first.key),
      'R07',
    )
    expect([keysOn(b).length, Object.values(loadScores(form))[0].score]).toEqual([count, given])
  }
})

test('two answers under one run’s name are two runs, each with its own file', async () => {
  const { a, b, sync, double } = await withDoubles()
  const body = b.session().ledger.get(RESPONSE, double.key)
  const [field] = Object.keys(loadAnswer(body))
  const answer = { ...loadAnswer(body), [field]: 'Otra respuesta.' }
  await b.session().commit([change(RESPONSE, double.key, { ...body, answer })])
  const files = () =>
    [...exportOf(a.session().benchmark()).keys()].filter((path) => path.startsWith('responses/'))
  const before = files()
  await sync()
  expect(files().filter((path) => !before.includes(path))).toEqual([
    expect.stringMatching(/-002\.json$/),
  ])
})
