import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { textsIn } from '#core/features/anonymize/leaks/tight'
import { MODEL_CONSENT, MODEL_KEY } from '#core/features/judges/kinds'
import { newSecretKey } from '#core/features/releases/signing/keys'
import { frozenEditionOf } from '#core/journal/frozen'
import { CASE, RESPONSE, SCORING } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { contentOfCase } from '#core/model/benchmark'
import { reviewOf } from '#core/model/review'
import { writeRelease } from '#host/features/releases/write'
import { exampleWithoutJudges, exportOf, scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { exampleHost, PASSPHRASE, workspaceHost } from '#tests/support/host'
import {
  assignTo,
  committeeWith,
  post,
  queueKeys,
  remoteMember,
  score,
} from '#tests/support/packets'
import { caseOf, example, publishOn, released, releaseRequest } from '#tests/support/releases'

vi.setConfig({ testTimeout: 120_000 })

test('a frozen edition is closed, the next starts from it, and the archive brings it all back', async () => {
  const { host, context, pick } = await exampleHost(exampleWithoutJudges())
  const { releases } = host
  const session = context.session()
  const [out, stick] = [pick(scratchFolder()), pick(scratchFolder())]
  const publish = async (target) =>
    releases.publish((await releases.preview(releaseRequest(target))).digest, out, '')
  const keyFile = await releases.makeKey('', stick)
  await expect(releases.preview(releaseRequest({ reasons: {} }))).rejects.toThrow(
    'checklist are open',
  )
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
  await expect(releases.preview(releaseRequest({ name: 'v1.0' }))).rejects.toThrow('never replaced')
  expect(await publish({ scorer: 'humans' })).toMatch(/v1\.0-results-\d{4}-\d\d-\d\d$/)

  await releases.startNextEdition('v1.0', 'v1.1', true)
  const copy = session.benchmark().cases.find(({ version }) => version === 'v1.1')
  expect(copy.responses).toHaveLength(entry.responses.length)
  expect(reviewOf(copy).state).not.toBe('frozen')
  const { digest } = await releases.preview(releaseRequest({ version: 'v1.1' }))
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
  expect((await releases.overview()).isArchiveDue).toBe(true)
  const archive = await releases.saveArchive(stick)
  expect((await releases.overview()).isArchiveDue).toBe(false)
  expect((await host.activity.page({ page: 0 })).entries[0].action).toBe('archived')
  const other = await workspaceHost()
  const restore = () =>
    other.host.releases.restoreArchive(other.pick(archive), other.pick(keyFile), '', PASSPHRASE)
  await restore()
  expect(other.context.session().benchmark()).toEqual(session.benchmark())
  for (const kind of [MODEL_KEY, MODEL_CONSENT])
    expect(other.context.session().ledger.all(kind)).toEqual([])
  await expect(restore()).rejects.toThrow('with no cases')
})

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
  const [told] = (await host.activity.page({ page: 0 })).entries
  expect(told).toMatchObject({ member: 'R01', action: 'cosigned', names: ['v1.0'] })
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
  const { digest, parts } = await releases.preview(releaseRequest())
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
  const { digest } = await releases.preview(releaseRequest())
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
