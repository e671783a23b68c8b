import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { glossaryOf } from '#core/features/anonymize/glossary'
import { CaseDraft } from '#core/features/authoring/draft.schema'
import { Marks } from '#core/features/grading/review.schema'
import { readEnvelope } from '#core/features/packets/envelope'
import { commitmentTo } from '#core/features/releases/signing/commitment'
import { readKeyFile } from '#core/features/releases/signing/key-file'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { Ledger } from '#core/journal/ledger'
import { benchmarkOf } from '#core/journal/projection'
import { conforms } from '#core/lib/schema/validate'
import { describeProblem } from '#core/lib/text/problem'
import { latestPack } from '#core/model/edition'
import { loadScores } from '#core/model/long-text'
import { staleWork } from '#core/model/staleness'
import { SHIPPED } from '#rubrics/shipped'
import { openArchiveAt } from '#host/features/releases/archive'
import { readKeyList, readProof, verifyPath } from '#host/features/releases/read'
import { openSource } from '#host/storage/disk/sources'
import { Journal } from '#host/storage/journal'
import { withLongPart } from '#host/storage/packing/packer'
import { readSnapshot } from '#host/storage/snapshot'
import { filesOf, readFolders, scratchFolder, sourceOf } from '#tests/support/benchmarks'
import { newHost, PASSPHRASE } from '#tests/support/host'
import { joinedFrom } from '#tests/support/packets'
import { unzipFiles } from '#tests/support/zips'
import { CallLog } from '../../../src/cli/models/call-log'

// The fixtures are frozen: see their README. If one stops opening, mend the code or add a migration.
const FIXTURES = join(import.meta.dirname, '../../fixtures')
const stored = (name) => join(FIXTURES, 'stored-1', name)
const textOf = (name) => readFileSync(stored(name), 'utf8')
const expected = JSON.parse(textOf('expected.json'))
const [CASE] = expected.benchmark.cases
// Format 1 had one pack for the whole workspace, and each edition comes out with it.
const { pack: PACK, ...held } = expected.benchmark
const BENCHMARK = { ...held, editions: [{ version: CASE.version, pack: PACK }] }
const RUN = { kind: 'judge', version: 'v1.0', who: 'J09' } as const

// On a day before they were written, Osmark would rightly say that the clock is behind.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-01'), shouldAdvanceTime: true })
  return () => vi.useRealTimers()
})

const errorsIn = ({ problems }) =>
  problems.filter(({ severity }) => severity === 'error').map((one) => describeProblem(one, 'en'))

/** A laptop that has a copy of this folder, and waits for its passphrase. */
async function laptopWithCopy(name) {
  const laptop = newHost()
  const folder = join(laptop.home, name)
  cpSync(stored(name), folder, { recursive: true })
  await laptop.host.workspace.select(laptop.pick(folder))
  return { ...laptop, open: (file) => laptop.host.packets.open(laptop.pick(stored(file))) }
}

function laptopWithSettings(home, settings) {
  mkdirSync(join(home, '.osmark'))
  const here = JSON.stringify(home).slice(1, -1)
  writeFileSync(join(home, '.osmark/settings.json'), settings.replaceAll('/tmp/laptop', here))
  return newHost(home)
}

async function expectWhole({ host, context }) {
  expect(context.session().benchmark()).toMatchObject(BENCHMARK)
  expect((await host.workspace.state()).open.findings).toEqual([])
  for (const [slot, value] of Object.entries(expected.drafts)) {
    expect(await host.drafts.load(slot)).toEqual(value)
    const schema = { case: CaseDraft, scoring: Marks }[slot.split('/')[0]]
    if (schema) expect(conforms(schema, value)).toBe(true)
  }
}

test('a workspace of format 1 opens whole, and its fingerprints still match', async () => {
  const { host, context, home, pick } = newHost()
  cpSync(join(FIXTURES, 'workspace-1'), join(home, 'old'), {
    recursive: true,
  })
  await host.workspace.select(pick(join(home, 'old')))
  await host.workspace.unlock('C01', PASSPHRASE)

  const { cases, subjects, judges } = context.session().benchmark()
  const responses = cases.flatMap((entry) => entry.responses)
  const scorings = responses.flatMap((response) => response.scorings)
  expect(
    [cases.filter(({ gold }) => gold), responses, scorings, subjects, judges].map(
      ({ length }) => length,
    ),
  ).toEqual([5, 20, 95, 4, 3])
  for (const entry of cases) expect(staleWork(entry)).toEqual({ responses: 0, scorings: 0 })
  expect(await host.drafts.load('note')).toBe('Texto sin terminar')
  expect((await host.workspace.state()).open.findings).toEqual([])
})

test('the settings find their workspace, which has its drafts and takes a card and a packet', async () => {
  const home = scratchFolder()
  cpSync(stored('committee'), join(home, 'committee'), { recursive: true })
  const laptop = laptopWithSettings(home, textOf('settings.json'))
  const { host, context, pick } = laptop
  expect((await host.workspace.state()).locked.members).toMatchObject([
    { id: 'C01', name: 'Chair' },
  ])
  await host.workspace.unlock('C01', PASSPHRASE)
  expect((await host.workspace.state()).open.backup.folder).toContain('committee (backup f4dd6556)')
  await expectWhole(laptop)

  expect(await host.packets.open(pick(stored('card.osmark')))).toMatchObject({ outcome: 'card' })
  await host.packets.confirm('R08', expected.words)
  expect(await host.packets.open(pick(stored('to-committee.osmark')))).toMatchObject({
    outcome: 'taken',
    remarks: [],
  })
  const { scorings } = context
    .session()
    .benchmark()
    .cases[0].responses.find(({ key }) => key === expected.scored)
  const { form } = scorings.find(({ form }) => form.reviewer_id === 'R07')
  expect(Object.values(loadScores(form)).map(({ score }) => score)).toEqual([2, 1, 2, 0, 1, 2])
})

test('a backup opens whole with the recovery key', async () => {
  const laptop = await laptopWithCopy('backup')
  await laptop.host.workspace.recover('C01', expected.recoveryKey, PASSPHRASE)
  await expectWhole(laptop)
})

test('rival drafts are told from an outdated one, and a restore point opens as it was', async () => {
  const home = scratchFolder()
  cpSync(join(FIXTURES, 'stored-2'), home, { recursive: true })
  const settings = readFileSync(join(home, 'settings.json'), 'utf8')
  const { host, context } = laptopWithSettings(home, settings)
  const glossary = () => glossaryOf(context.session().benchmark())
  await host.workspace.unlock('C01', PASSPHRASE)
  expect((await host.workspace.state()).open).toMatchObject({ findings: [], idleMinutes: 15 })
  expect(glossary()).toMatchObject([{ term: 'Cabo Yerbal' }])
  expect(await host.workspace.rivalDrafts()).toMatchObject([
    {
      slot: 'note',
      versions: [
        { here: true, value: 'Común, y en la oficina' },
        { here: false, value: 'Común, y en la planta' },
      ],
    },
  ])

  const before = context.session().options.folder
  const points = await host.workspace.restorePoints()
  const point = points.find(({ at }) => at === '2026-01-05T09:10:00.000Z')
  expect(point.drafts).toBe(2)
  await host.workspace.restorePoint(point.id)
  // The term is later than the point, but going back never uncovers a name.
  expect(glossary()).toMatchObject([{ term: 'Cabo Yerbal' }])
  expect(context.session().options.folder).not.toBe(before)
  expect(await host.drafts.load('note')).toBe('Común')
  expect(await host.drafts.load('other')).toBe('Un párrafo que luego se borró')
})

test('a snapshot gives what the journal gives today, down to the gists of its packed text', async () => {
  const { host, context } = await laptopWithCopy('committee')
  await host.workspace.recover('C01', expected.recoveryKey, PASSPHRASE)
  const { ledger, journal } = context.session()
  const inOrder = (records) => records.toSorted((a, b) => a.id.localeCompare(b.id))
  const today = inOrder(ledger.since(0))
  const unread = new Journal(stored('committee'), journal.seal)
  const frozen = inOrder(await readSnapshot(join(FIXTURES, 'stored-3/snapshot'), unread))
  const gistsOf = (records) => records.map((record) => withLongPart(record, (part) => part.summary))
  expect(frozen).toEqual(today)
  expect(gistsOf(frozen)).toEqual(gistsOf(today))
  expect(gistsOf(frozen)).not.toEqual(frozen)
})

test('an invitation is accepted, and a reviewer’s workspace takes its packet', async () => {
  expect(await joinedFrom(stored('invitation.osmark'))).toMatchObject({ id: 'R08' })
  const { host, open } = await laptopWithCopy('member')
  await host.workspace.unlock('R07', '')
  expect(await open('to-member.osmark')).toMatchObject({ outcome: 'taken', remarks: [] })
  expect((await host.grading.queue()).items).toMatchObject([{ key: expected.scored, done: false }])
  const { answer } = CASE.responses.find(({ key }) => key === expected.scored)
  expect(JSON.stringify(await host.grading.open(expected.scored, 'review'))).toContain(
    answer.main_hypothesis,
  )
})

describe('a signing key', () => {
  let secret
  beforeAll(async () => (secret = await readKeyFile(textOf('signing.key'), PASSPHRASE, 'key')))

  test('is the one in keys.json, under which its release and a gold’s proof verify', async () => {
    const keys = readKeyList(stored('releases/keys.json'))
    expect(keys).toMatchObject([{ x: secret.key.x }])
    const release = stored('releases/v1.0.zip')
    const { manifest, ...verification } = await verifyPath(release, keys)
    expect(verification).toMatchObject({ verdict: 'trusted', problems: [] })
    const gold_sha256 = commitmentTo(readProof(stored('gold-proof.json')))
    expect(manifest.payload.cases).toMatchObject([{ id: 'RO-OXID-001', gold_sha256 }])
    const reading = await readFolders(release)
    expect([errorsIn(reading), reading.benchmark.cases[0].responses.length]).toEqual([[], 2])
  })

  test('opens its private archive', async () => {
    const { records } = await openArchiveAt(stored('archive.age'), secret.identity)
    const ledger = new Ledger(SHIPPED)
    ledger.add(records)
    const { document, gold, responses } = CASE
    expect(benchmarkOf(ledger).cases).toMatchObject([{ document, gold, responses }])
  })

  test('of a newer format is refused plainly', async () => {
    const file = `# osmark-key: ${JSON.stringify({ ...secret, format: 2 })}\n`
    await expect(readKeyFile(file, '', 'key')).rejects.toThrow(/newer/)
  })
})

test('an export gives back all that its osmark/ files hold', async () => {
  // Keys belong to a workspace, and an export has none for cases, responses or scorings.
  const keyless = (value) =>
    JSON.parse(JSON.stringify(value, (name, field) => (name === 'key' ? undefined : field)))
  const reading = await readFolders(stored('export.zip'))
  const { responses, ...rest } = keyless(CASE)
  expect(errorsIn(reading)).toEqual([])
  expect(reading.benchmark).toMatchObject({ ...BENCHMARK, cases: [rest] })
  for (const { scorings, ...response } of responses) {
    const read = reading.benchmark.cases[0].responses.find(
      ({ provenance }) => provenance.subject_id === response.provenance.subject_id,
    )
    expect(read).toMatchObject(response)
    for (const { form, usedGold } of scorings)
      expect(read.scorings).toContainEqual(expect.objectContaining({ form, usedGold }))
  }
  const { benchmark } = await readFolders(stored('export-unfinished.zip'))
  expect(benchmark.cases).toMatchObject([{ ...CASE, document: { reporting_party: '' } }])
})

test('a bundle and a rubric pack are read', async () => {
  const { preamble, ...document } = CASE.document
  expect((await readFolders(stored('bundle.zip'))).benchmark.cases).toMatchObject([{ document }])
  const pack = latestPack((await readFolders(stored('pack.zip'))).benchmark)
  expect(pack).toMatchObject({ alpha: 0.7, criteria: PACK.criteria })
})

test('a judge’s run has its log, and its scorings lie over the export', async () => {
  const log = await CallLog.open(stored('judged'), RUN)
  expect([log.run.who, log.attempts.length]).toEqual(['J09', 2])
  const reading = await readFolders(stored('export.zip'), stored('judged'))
  const scorings = reading.benchmark.cases[0].responses.flatMap((response) => response.scorings)
  expect(errorsIn(reading)).toEqual([])
  expect(
    scorings.filter(({ form, details }) => form.reviewer_id === 'J09' && details),
  ).toHaveLength(2)
})

describe('a newer format is refused plainly', () => {
  const raisedTo = (format) => (text) => text.replace(/("format": ?)1/, (_, name) => name + format)
  const raised = raisedTo(2)
  const unzipped = (name) =>
    Object.fromEntries(
      [...unzipFiles(readFileSync(stored(name)), name)].map(([path, body]) => [
        path,
        Buffer.from(body).toString(),
      ]),
    )
  /** A copy of a fixture, with the format of one of its files raised. */
  function newer(name, file = '', raise = raised) {
    const path = join(scratchFolder(), 'copy')
    cpSync(stored(name), path, { recursive: true })
    writeFileSync(join(path, file), raise(textOf(join(name, file))))
    return path
  }

  test('in a workspace or its backup', async () => {
    const { host, pick } = newHost()
    await expect(
      host.workspace.select(pick(newer('backup', 'workspace.json', raisedTo(3)))),
    ).rejects.toThrow(/newer/)
  })

  test.each(['invitation', 'card', 'to-member'])('in %s.osmark', (name) => {
    expect(() => readEnvelope(Buffer.from(raisedTo(3)(textOf(`${name}.osmark`))))).toThrow(/newer/)
  })

  test.each([
    ['export.zip', 'osmark/pack.json'],
    ['export.zip', 'osmark/notes.json'],
    ['export.zip', 'osmark/cases/v1.0/RO-OXID-001.json'],
    ['export-unfinished.zip', 'osmark/unfinished.json'],
  ])('in %s: %s', async (name, path) => {
    const files = unzipped(name)
    const reading = await readBenchmark(SHIPPED, [
      sourceOf({ ...files, [path]: raised(files[path]) }),
    ])
    expect(errorsIn(reading)).toEqual([expect.stringMatching(/newer/)])
  })

  test('in a scoring’s details', async () => {
    const files = Object.entries(filesOf(stored('judged'))).map(([path, text]) => [
      path,
      raised(text),
    ])
    const reading = await readBenchmark(SHIPPED, [
      openSource(stored('export.zip')),
      sourceOf(new Map(files)),
    ])
    expect(errorsIn(reading)[0]).toMatch(/newer/)
  })

  test('in a judge’s log', async () => {
    await expect(
      CallLog.open(newer('judged', 'osmark/calls/v1.0/judge-J09.jsonl'), RUN),
    ).rejects.toThrow(/newer/)
  })

  test('in keys.json, which had no format at first', () => {
    const path = newer('releases/keys.json', '', (text) => text.replace('{', '{"format":2,'))
    expect(() => readKeyList(path)).toThrow(/newer/)
  })

  test('in a release and a gold’s proof', async () => {
    const folder = scratchFolder()
    writeFileSync(
      join(folder, 'release.json'),
      raised(unzipped('releases/v1.0.zip')['v1.0/release.json']),
    )
    expect(errorsIn(await verifyPath(folder))).toEqual([expect.stringMatching(/newer/)])
    expect(() => readProof(newer('gold-proof.json'))).toThrow(/newer/)
  })
})
