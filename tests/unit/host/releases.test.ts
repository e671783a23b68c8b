import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { textsIn } from '#core/features/anonymize/leaks/tight'
import { MODEL_CONSENT, MODEL_KEY } from '#core/features/judges/kinds'
import { newSecretKey } from '#core/features/releases/signing/keys'
import { CASE, RESPONSE, SCORING } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { contentOfCase } from '#core/model/benchmark'
import { CHECK_ITEMS } from '#core/model/release.schema'
import { reviewOf } from '#core/model/review'
import { frozenEditionOf } from '#core/scoring/frozen'
import { sheetUnder } from '#core/scoring/frozen-rubric'
import { copyOfPack } from '#core/scoring/pack-change'
import { scoreSheet } from '#core/scoring/score-sheet'
import { sheetOfVersion } from '#core/scoring/sheet'
import { writeRelease } from '#host/features/releases/write'
import { EXAMPLE, exampleWithoutJudges, exportOf, scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { exampleHost, workspaceHost } from '#tests/support/host'
import { standIn } from '#tests/support/judging'
import {
  assignTo,
  committeeWith,
  post,
  queueKeys,
  remoteMember,
  score,
} from '#tests/support/packets'
import { caseOf, example, released } from '#tests/support/releases'

vi.setConfig({ testTimeout: 120_000 })

const reasons = Object.fromEntries(CHECK_ITEMS.map((item) => [item, 'An example']))
const request = (target) => ({
  version: 'v1.0',
  licence: 'CC0',
  language: 'en',
  reasons,
  ...target,
})

test('a frozen edition is closed, the next starts from it, and the archive brings it all back', async () => {
  const { host, context, pick } = await exampleHost(exampleWithoutJudges())
  const { releases } = host
  const session = context.session()
  const [out, stick] = [pick(scratchFolder()), pick(scratchFolder())]
  const publish = async (target) =>
    releases.publish((await releases.preview(request(target))).digest, out, '')
  const keyFile = await releases.makeKey('', stick)
  await expect(releases.preview(request({ reasons: {} }))).rejects.toThrow('checklist are open')
  await publish()

  const [entry] = session.benchmark().cases
  const [response] = entry.responses
  const touches = (...parts) => frozenEditionOf(session.ledger, change(...parts))
  expect(reviewOf(entry).state).toBe('frozen')
  expect(touches(CASE, entry.key, { ...contentOfCase(entry), heldOut: true })).toBe('v1.0')
  await expect(session.commit([change(CASE, entry.key, null)])).rejects.toThrow('v1.0 is frozen')
  expect(touches(CASE, 'new', contentOfCase(entry))).toBe('v1.0')
  expect(touches(SCORING, response.scorings[0].key, null)).toBe('v1.0')
  expect(touches(RESPONSE, 'new', { caseKey: entry.key, answer: response.answer })).toBeUndefined()
  await expect(releases.preview(request({ name: 'v1.0' }))).rejects.toThrow('never replaced')
  expect(await publish({ scorer: 'humans' })).toMatch(/v1\.0-results-\d{4}-\d\d-\d\d$/)

  await releases.startNextEdition('v1.0', 'v1.1', true)
  const copy = session.benchmark().cases.find(({ version }) => version === 'v1.1')
  expect(copy.responses).toHaveLength(entry.responses.length)
  expect(reviewOf(copy).state).not.toBe('frozen')
  const { digest } = await releases.preview(request({ version: 'v1.1' }))
  const edited = {
    ...contentOfCase(copy),
    document: { ...copy.document, reporting_party: 'Otro turno' },
  }
  await session.commit([change(CASE, copy.key, edited)])
  await expect(releases.publish(digest, out, '')).rejects.toThrow('changed after the preview')
  expect(await releases.plan({ version: 'v1.1' })).toMatchObject({
    calledFor: 'v1.1',
    changes: { rewritten: [copy.document.case_id] },
  })

  expect([...exportOf(session.benchmark()).values()].join()).not.toContain('AGE-SECRET-KEY')
  await expect(releases.saveArchive(out)).rejects.toThrow('That folder is published')
  await expect(host.transfer.exportBenchmark(out, 'zip', true)).rejects.toThrow('is published')
  await session.commit([
    change(MODEL_KEY, 'origin', { secret: 'sk-test' }),
    change(MODEL_CONSENT, 'origin', { by: 'R04', at: '2026-01-01T00:00:00Z' }),
  ])
  const archive = await releases.saveArchive(stick)
  const other = await workspaceHost()
  const restore = () =>
    other.host.releases.restoreArchive(other.pick(archive), other.pick(keyFile), '')
  await restore()
  expect(other.context.session().benchmark()).toEqual(session.benchmark())
  for (const kind of [MODEL_KEY, MODEL_CONSENT])
    expect(other.context.session().ledger.all(kind)).toEqual([])
  await expect(restore()).rejects.toThrow('with no cases')
})

async function publishOn({ host: { releases }, pick }, target, out = pick(scratchFolder())) {
  return pick(await releases.publish((await releases.preview(request(target))).digest, out, ''))
}

test('a packet cannot amend a frozen scoring, and a frozen response leaves the open queue', async () => {
  const committee = await committeeWith(exampleWithoutJudges())
  const reviewer = await remoteMember(committee, 'R07')
  await assignTo(committee, ['R07'])
  await post(committee, reviewer)
  const [key] = await queueKeys(reviewer)
  await score(reviewer, key, 2)
  await post(reviewer, committee)
  await publishOn(committee)
  const frozen = committee.cases()
  await score(reviewer, key, 0)
  expect((await post(reviewer, committee)).remarks).toHaveLength(1)
  expect(committee.cases()).toEqual(frozen)

  const open = await exampleHost(exampleWithoutJudges())
  expect(await queueKeys(open)).toHaveLength(6)
  await publishOn(open)
  expect(await queueKeys(open)).toEqual([])
})

test('a colleague co-signs, one gold is proved, and errata follow', async () => {
  const laptop = await exampleHost(exampleWithoutJudges())
  const { host, pick, become } = laptop
  const out = pick(scratchFolder())
  const path = await publishOn(laptop, {}, out)
  const proof = pick(await host.releases.saveProof('v1.0', 'RO-OXID-001', pick(scratchFolder())))
  expect(await host.releases.checkProof(path, proof, 'en')).toMatchObject({
    caseId: 'RO-OXID-001',
    holds: true,
  })

  await become('R01')
  await host.releases.cosign(path, '')
  expect(JSON.parse(readFileSync(`${path}/release.json`, 'utf8')).signatures).toHaveLength(2)
  expect(osmark('verify', path).status).toBe(0)

  await host.releases.startNextEdition('v1.0', 'v1.1', true)
  expect(
    osmark('verify', await publishOn(laptop, { version: 'v1.1', name: 'v1.0.1' }, out)).status,
  ).toBe(0)
})

test('a write that fails part of the way leaves nothing behind', async () => {
  const secret = await newSecretKey()
  const { manifest, files } = await released(await example(), secret)
  const out = scratchFolder()
  const failing = new Map([...files, [`results/${'x'.repeat(300)}`, '']])
  await expect(writeRelease(out, { manifest, files: failing }, [secret.key])).rejects.toThrow()
  expect(readdirSync(out)).toEqual([])
})

test('a frozen edition keeps its results when the rubric is edited for the next one', async () => {
  const laptop = await exampleHost(exampleWithoutJudges())
  const { host, context, pick } = laptop
  const session = context.session()
  const tablesOf = async (version) =>
    readFileSync(
      `${await host.results.exportTables(version, pick(scratchFolder()))}/metrics_per_subject.csv`,
      'utf8',
    )
  const path = await publishOn(laptop)
  const asFrozen = scoreSheet(session.benchmark())
  expect(await host.results.frozenRubrics()).toEqual({})

  await host.releases.startNextEdition('v1.0', 'v1.1', true)
  const pack = copyOfPack(asFrozen.pack)
  await host.packs.adopt({
    ...pack,
    alpha: 0.9,
    thresholds: { pass: 12, conditional: 9 },
    criteria: pack.criteria.toReversed(),
  })

  const published = readFileSync(`${path}/results/metrics_per_subject.csv`, 'utf8')
  expect(await tablesOf('v1.0')).toBe(published)
  expect(await tablesOf('v1.1')).not.toBe(published)
  const { 'v1.0': frozen, ...others } = await host.results.frozenRubrics()
  expect(others).toEqual({})
  expect(sheetUnder(sheetOfVersion(scoreSheet(session.benchmark()), 'v1.0'), frozen)).toEqual(
    asFrozen,
  )

  const { path: whole } = await host.transfer.exportBenchmark(pick(scratchFolder()), 'folder', true)
  const out = scratchFolder()
  await osmark('score', whole, '--benchmark-version', 'v1.0', '--out', out)
  expect(readFileSync(`${out}/metrics_per_subject.csv`, 'utf8')).toBe(published)
  const other = await workspaceHost()
  await other.host.transfer.import([other.pick(whole)], true)
  expect(await other.host.results.frozenRubrics()).toEqual({ 'v1.0': frozen })
})

test('an edition that was frozen with another rubric takes no scoring made under today’s', async () => {
  const committee = await committeeWith(EXAMPLE)
  const { host, context, pick } = committee
  const session = context.session()
  const reviewer = await remoteMember(committee, 'R07')
  await assignTo(committee, ['R07'])
  await post(committee, reviewer)
  const { endpoint } = await standIn()
  const judge = session.benchmark().judges[0]
  await host.judges.saveModel(
    {
      role: 'judge',
      id: judge.judge_id,
      provider: 'Maker',
      endpoint: { ...endpoint, model: judge.model },
    },
    '',
    false,
  )
  const prepare = () =>
    host.judges.prepare({
      kind: 'judge',
      who: judge.judge_id,
      version: 'v1.0',
      onlyUnscored: false,
    })
  const [key] = await queueKeys(reviewer)
  const { calls } = await prepare()
  const waitsOnHome = async () =>
    (await host.index.since({})).changed.some(({ grading }) => grading.disputes)
  expect(await waitsOnHome()).toBe(true)
  const path = await publishOn(committee)
  expect(await waitsOnHome()).toBe(false)
  expect((await prepare()).calls).toBeLessThan(calls)
  const grading = () => Promise.all([host.grading.disputes(), host.grading.overview('v1.0')])
  const standingsOf = ([disputes, overview]) => [disputes.map(({ reviews }) => reviews), overview]
  const asFrozen = standingsOf(await grading())

  const pack = copyOfPack(session.benchmark().pack)
  const added = { ...pack.generic_fails[0], id: 'new' }
  await host.packs.adopt({
    ...pack,
    thresholds: { pass: 12, conditional: 11 },
    generic_fails: [...pack.generic_fails, added],
  })
  expect(standingsOf(await grading())).toEqual(asFrozen)
  const { path: whole } = await host.transfer.exportBenchmark(pick(scratchFolder()), 'folder', true)
  const tableIn = (folder) => readFileSync(`${folder}/results/metrics_per_subject.csv`, 'utf8')
  expect(tableIn(whole)).toBe(tableIn(path))

  const refusal = 'v1.0 was frozen with another rubric'
  await expect(prepare()).rejects.toThrow(refusal)
  await expect(host.grading.open(key, 'review')).rejects.toThrow(refusal)
  const { responseKey, form } = session.ledger.all(SCORING)[0][1]
  const fail = { type: 'generic', reference: 'new', severity: added.severity, justification: 'Sí.' }
  const body = {
    responseKey,
    byJudge: false,
    form: { ...form, reviewer_id: 'R09', automatic_fails_triggered: [fail] },
  }
  await expect(session.commit([change(SCORING, `${responseKey}/R09`, body)])).rejects.toThrow(
    refusal,
  )

  // What was scored from an earlier packet is not lost, and the next packet asks for no more.
  await score(reviewer, key, 2)
  expect((await post(reviewer, committee)).remarks).toEqual([])
  await post(committee, reviewer)
  expect(await queueKeys(reviewer)).toEqual([])

  await host.packs.adopt(pack)
  await post(committee, reviewer)
  expect(await queueKeys(reviewer)).not.toEqual([])
})

test('a teaching example keeps its mark and nothing else of its note, and hashes as it did', async () => {
  const secret = await newSecretKey()
  const [plain, marked] = [await example(), await example()]
  caseOf(marked, 'RO-OXID-001').document.preamble = '> [TEACHING EXAMPLE] from the night shift'
  const [before, after] = [await released(plain, secret), await released(marked, secret)]

  const file = after.files.get('cases/v1.0/RO-OXID-001.md')
  expect(file).toContain('> Teaching example')
  expect([...after.files].join()).not.toContain('night shift')
  for (const name of ['README.md', 'index.html'])
    expect(after.files.get(name)).toContain('count like any other case: RO-OXID-001.')
  for (const field of ['cases', 'canary'])
    expect(after.manifest.payload[field]).toEqual(before.manifest.payload[field])
  expect(after.files.get('harness/cases.jsonl')).toBe(before.files.get('harness/cases.jsonl'))
})

test('the preview lays out every text of a response, and pages long lists', async () => {
  const { releases } = (await exampleHost()).host
  const { digest, parts } = await releases.preview(request())
  expect(parts).toMatchObject({ cases: 5, responses: 20 })
  const stretch = { from: 1, size: 2 }
  const { items, total } = await releases.previewPaths(digest, 'responses', ' oxid ', stretch)
  expect([total, items.length]).toEqual([4, 2])

  const { text, blocks } = await releases.previewFile(digest, items[0], 'es')
  const rows = blocks[0].rows.map((row) => row.map((cell) => cell.text))
  const { timestamp_utc, track, ...fields } = JSON.parse(text)
  expect(rows).toContainEqual(['Hipótesis principal', fields.main_hypothesis])
  expect(rows.map(([, value]) => value)).toEqual(expect.arrayContaining(textsIn(fields)))
})

test('a release is found where it was written, and no other folder is granted in its name', async () => {
  const { host, pick } = await exampleHost(exampleWithoutJudges())
  const { releases } = host
  const { digest } = await releases.preview(request())
  const path = await releases.publish(digest, pick(scratchFolder()), '')
  const manifest = join(path, 'release.json')
  const text = readFileSync(manifest, 'utf8')

  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(text), payload_sha256: '0'.repeat(64) }))
  expect(await releases.locate('v1.0')).toBeUndefined()
  await expect(releases.verify(path)).rejects.toThrow(path)
  writeFileSync(manifest, text)
  expect(await releases.locate('v1.0')).toBe(path)
  expect((await releases.verify(path)).verdict).toBe('test')
})
