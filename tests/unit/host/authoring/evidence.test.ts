import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { EVIDENCE, EVIDENCE_FILE } from '#core/features/evidence/evidence'
import { change } from '#core/journal/record'
import { LIMITS } from '#core/lib/formats/limits'
import { authoringHost } from '#tests/support/authoring'
import { EXAMPLE, scratchFolder } from '#tests/support/benchmarks'
import {
  assignTo,
  committeeWith,
  decrypted,
  packetOfRecords,
  post,
  remoteMember,
} from '#tests/support/packets'
import { quickWorkspace } from '#tests/support/quick-workspace'
import { sign, startCase } from '#tests/support/remote-cases'
import { filesHolding } from '#tests/support/secrets'
import { twoLaptops } from '#tests/support/two-laptops'

const pdfOf = (body) => Buffer.concat([Buffer.from('%PDF-1.7 '), Buffer.from(body)])
const fileOf = (name, bytes = pdfOf(name)) => ({ name, data: gzipSync(bytes).toString('base64') })
const AUTOPSY = fileOf('Autopsia Valdecierzo.pdf')
const VIEW = { format: {}, verdicts: {} }

const namesOn = async ({ host }, key) =>
  (await host.evidence.list(key)).entries.map(({ name }) => name)

test('a file is sealed, opens as it came, and is in no export', async () => {
  const { host, home, pick, example } = await authoringHost()
  const { key } = example('RO-FOUL-001')
  const attached = await host.evidence.attach(key, AUTOPSY)
  expect(await host.evidence.attach(key, AUTOPSY)).toBe(attached)
  expect(await host.evidence.read(attached)).toBe(AUTOPSY.data)

  const out = pick(scratchFolder())
  await host.transfer.exportBenchmark(out, 'folder', true)
  for (const folder of [home, out])
    expect(filesHolding(folder, ['Valdecierzo', AUTOPSY.data])).toEqual([])
  expect(readFileSync(await host.evidence.saveCopy(attached, out))).toEqual(pdfOf(AUTOPSY.name))

  await host.evidence.setRemoved(attached, true)
  await expect(host.evidence.read(attached)).rejects.toMatchObject({ code: 'evidence.gone' })
  await host.evidence.setRemoved(attached, false)
  expect(await namesOn({ host }, await host.authoring.copyToEdition(key, 'v2.0'))).toEqual([
    AUTOPSY.name,
  ])
})

test('what is no PDF or photograph is refused, and a name makes no program', async () => {
  const { host, pick, example } = await authoringHost()
  const { key } = example('RO-FOUL-001')
  await expect(host.evidence.attach(key, fileOf('a.pdf', Buffer.from('MZ')))).rejects.toMatchObject(
    { code: 'evidence.wrongType' },
  )
  await expect(host.evidence.attach(key, { name: 'a.pdf', data: 'AAAA' })).rejects.toMatchObject({
    code: 'evidence.damaged',
  })
  const huge = { name: 'a.pdf', data: 'A'.repeat(LIMITS.evidenceBytes * 1.5) }
  await expect(host.evidence.attach(key, huge)).rejects.toMatchObject({ code: 'evidence.tooLarge' })
  const log = await host.evidence.attach(key, { ...fileOf('../x.bat'), view: VIEW })
  expect(basename(await host.evidence.saveCopy(log, pick(scratchFolder())))).toBe('.._x.bat.txt')
})

test('someone who only reviews sees it once the case is given to them', async () => {
  const { host, written, become } = await authoringHost()
  const draft = await written()
  const attached = await host.evidence.attach(draft.key, AUTOPSY)
  await host.members.add({ id: 'R05', roles: ['reviewer'] }, '')
  await draft.sign('R04', 'submitted')
  await become('R05')
  expect(await host.evidence.list(draft.key)).toEqual({ entries: [], withheld: 1 })
  await expect(host.evidence.read(attached)).rejects.toMatchObject({ code: 'evidence.notGiven' })
  await become('R04')
  await host.members.giveForReview(draft.key, 'R05')
  await become('R05')
  expect(await host.evidence.read(attached)).toBe(AUTOPSY.data)
  await expect(host.evidence.setRemoved(attached, true)).rejects.toThrow()
})

test('it goes from a remote author to the reviewing expert, and only until it has arrived', async () => {
  const committee = await committeeWith()
  const author = await remoteMember(committee, 'R07', ['author'])
  const reviewer = await remoteMember(committee, 'R08')
  const key = await startCase(author)
  const attached = await author.host.evidence.attach(key, AUTOPSY)
  expect(await decrypted(await author.packetFor(), committee, 'R07')).not.toContain('Valdecierzo')

  await sign(author, key, 'submitted')
  await author.packetFor()
  // That packet was lost, so the next one holds the file too.
  expect((await post(author, committee)).remarks).toEqual([])
  expect(await decrypted(await committee.packetFor('R08'), reviewer)).not.toContain('Valdecierzo')
  await committee.host.members.giveForReview(key, 'R08')
  await post(committee, reviewer)
  expect(await reviewer.host.evidence.read(attached)).toBe(AUTOPSY.data)

  await post(reviewer, committee)
  expect(await decrypted(await committee.packetFor('R08'), reviewer)).not.toContain(AUTOPSY.data)
  const back = await committee.packetFor('R07')
  expect(await decrypted(back, author)).not.toContain(AUTOPSY.data)
  await author.open(back)
  expect(await decrypted(await author.packetFor(), committee, 'R07')).not.toContain(AUTOPSY.data)

  await author.host.evidence.setRemoved(attached, true)
  await post(author, committee)
  await post(committee, reviewer)
  expect(await namesOn(reviewer, key)).toEqual([])
})

test('a grader gets none, and can attach none', async () => {
  const committee = await committeeWith(EXAMPLE)
  const grader = await remoteMember(committee, 'R08', ['author', 'reviewer'])
  for (const { key } of committee.cases()) await committee.host.evidence.attach(key, AUTOPSY)
  await assignTo(committee, ['R08'])
  const sent = await decrypted(await committee.packetFor('R08'), grader)
  expect(sent).toContain('plant_context')
  expect([sent.includes('Valdecierzo'), sent.includes(AUTOPSY.data)]).toEqual([false, false])

  const caseKey = committee.cases()[0].key
  const forged = await packetOfRecords(grader, [
    change(EVIDENCE, 'e', { caseKey, file: 'f', name: 'x.pdf', type: 'pdf', bytes: 1 }),
    change(EVIDENCE_FILE, 'f', { data: AUTOPSY.data }),
  ])
  expect((await committee.open(forged)).remarks).toHaveLength(2)
  expect(await namesOn(committee, caseKey)).toEqual([AUTOPSY.name])
})

test('files that do not fit in one packet follow in the next', async () => {
  const { packetEvidenceBytes } = LIMITS
  LIMITS.packetEvidenceBytes = 3000
  onTestFinished(() => void Object.assign(LIMITS, { packetEvidenceBytes }))
  const committee = await committeeWith()
  const author = await remoteMember(committee, 'R07', ['author'])
  const key = await startCase(author)
  const keys = []
  for (const name of ['a.pdf', 'b.pdf'])
    keys.push(await author.host.evidence.attach(key, fileOf(name, pdfOf(randomBytes(2000)))))
  await sign(author, key, 'submitted')
  const arrived = async () =>
    (await Promise.allSettled(keys.map((it) => committee.host.evidence.read(it))))
      .map(({ reason }) => reason?.code)
      .sort()

  await post(author, committee)
  expect(await arrived()).toEqual(['evidence.notHere', undefined])
  await post(committee, author)
  expect((await author.status()).hasNews).toBe(true)
  await post(author, committee)
  expect(await arrived()).toEqual([undefined, undefined])
})

test('two laptops keep each other’s files and formats, and a removal holds', async () => {
  const { a, b, sync } = await twoLaptops(EXAMPLE)
  const { key } = a.cases()[0]
  const log = await a.host.evidence.attach(key, { ...fileOf('log.csv'), view: VIEW })
  const columns = ['caudal', 'presion', 'temp', 'ph']
  const format = { roles: { caudal: { variable: 'feed_flow', stage: 0, train: '', unit: 'L/s' } } }
  await a.host.evidence.rememberFormat(columns, format)
  await sync()
  await a.host.evidence.setView(log, { ...VIEW, train: 'B' })
  await b.host.evidence.setRemoved(log, true)
  await b.host.evidence.attach(key, AUTOPSY)
  await sync()
  expect([await namesOn(a, key), a.session().ledger.unsettled()]).toEqual([[AUTOPSY.name], []])
  expect(await b.host.evidence.rememberedFormat([...columns, 'sdi'])).toEqual(format)
  expect(await b.host.evidence.rememberedFormat(['caudal', 'dp', 'orp'])).toBeUndefined()
})

test('a restore point has it', async () => {
  const own = await quickWorkspace({ backup: scratchFolder() })
  const { workspace, transfer, evidence } = own.host
  await transfer.import([own.pick(EXAMPLE)], false)
  const attached = await evidence.attach(own.session().benchmark().cases[0].key, AUTOPSY)
  await workspace.backUpNow()
  const [point] = await workspace.restorePoints()
  await evidence.setRemoved(attached, true)
  await workspace.restorePoint(point.id)
  expect(await evidence.read(attached)).toBe(AUTOPSY.data)
})
