import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { MODEL_CONSENT } from '#core/features/judges/kinds'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { assign, assignmentsOf } from '#core/journal/assignments'
import { RESPONSE } from '#core/journal/kinds'
import { MEMBER } from '#core/journal/members'
import { change } from '#core/journal/record'
import { EXAMPLE, scratchFolder } from '#tests/support/benchmarks'
import { standIn } from '#tests/support/judging'
import { committeeWith, remoteMember } from '#tests/support/packets'
import { twoLaptops } from '#tests/support/two-laptops'

const UNSETTLED = { code: 'workspace.unsettled' }
const memberOn = (laptop, id) => laptop.session().ledger.get(MEMBER, id)
const update = (laptop, id, parts) =>
  laptop.host.members.update({ ...memberOn(laptop, id), ...parts })

async function edit({ host }, key, alter) {
  const { revision, content } = await host.authoring.open(key)
  await host.authoring.save(key, { base: revision, content: alter(content), confirmed: true })
}
const reportedBy = (reporting_party) => (content) => ({
  ...content,
  document: { ...content.document, reporting_party },
})

async function withR07(...imported) {
  const laptops = await twoLaptops(...imported)
  await remoteMember(laptops.a, 'R07')
  await laptops.sync()
  return laptops
}

test('a removal and a conflict of interest outlive later edits, and can still be undone', async () => {
  const { a, b, sync } = await withR07()
  await update(a, 'R07', { removed: true, conflicts: { makers: ['A'], cases: [] } })
  await update(b, 'R07', { name: 'Ana', conflicts: { makers: ['B'], cases: [] } })
  await sync()
  const joined = { name: 'Ana', removed: true, conflicts: { makers: ['A', 'B'] } }
  for (const laptop of [a, b]) expect(memberOn(laptop, 'R07')).toMatchObject(joined)
  expect(await a.host.conflicts.list()).toEqual([])

  await update(b, 'R07', { removed: false })
  await sync()
  expect(memberOn(a, 'R07')).toMatchObject({ ...joined, removed: false })
})

test('a task assigned on one laptop is taken back when the other has declared a conflict', async () => {
  const { a, b, sync } = await withR07(EXAMPLE)
  const [barred, free] = a.cases().filter(({ heldOut }) => !heldOut)
  const tasks = [barred, free].map(({ responses: [{ key }] }) => {
    return { responseKey: key, member: 'R07', task: 'review' }
  })
  await a.session().commit(tasks.map(assign))
  await update(b, 'R07', { conflicts: { makers: [], cases: [barred.key] } })
  await sync()
  for (const { session } of [a, b]) expect(assignmentsOf(session().ledger)).toEqual([tasks[1]])
})

test('of two rubrics with one number, the history says which was set aside', async () => {
  const { a, b, sync } = await twoLaptops()
  const { basePack } = a.session().benchmark()
  const passingAt = (pass) => ({
    ...basePack,
    id: 'own',
    thresholds: { ...basePack.thresholds, pass },
  })
  await a.host.packs.adopt(passingAt(9))
  await b.host.packs.adopt(passingAt(11))
  await sync()
  const [conflict] = await a.host.conflicts.list()
  await a.host.conflicts.settle(conflict, conflict.sides[0].id)
  const own = (await a.host.packs.history()).filter(({ pack }) => pack.id === 'own')
  expect(own.map(({ pack, setAside }) => [pack.version, pack.thresholds.pass, setAside])).toEqual([
    [1, 11, true],
    [1, 9, false],
  ])
})

test('a conflict survives a restore of the backup, and a corrected gold is one of its sides', async () => {
  const { a, b, sync } = await twoLaptops(EXAMPLE)
  const { key } = a.cases().find(({ heldOut }) => !heldOut)
  await edit(a, key, ({ gold, ...content }) => ({
    ...content,
    gold: { ...gold, answer: { ...gold.answer, rubric_floor: gold.answer.rubric_floor + 1 } },
  }))
  await edit(b, key, reportedBy('Jefe de noche'))
  await sync()
  const [conflict] = await a.host.conflicts.list()
  await a.host.workspace.setBackupFolder(a.pick(scratchFolder()))
  await a.host.workspace.backUpNow()
  const [point] = await a.host.workspace.restorePoints()
  await a.host.authoring.choose(
    key,
    conflict.sides[1].id,
    conflict.sides.map(({ id }) => id),
  )
  await a.host.workspace.restorePoint(point.id)
  expect(await a.host.conflicts.list()).toEqual([conflict])
})

test('every name that either laptop hides stays hidden', async () => {
  const { a, b, sync } = await twoLaptops()
  await a.host.anonymizer.saveTerm({ term: 'Cabo Yerbal', kind: 'plant' })
  await sync()
  const [entry] = await a.host.anonymizer.glossary()
  await a.host.anonymizer.saveTerm({ ...entry, aliases: ['Torreblasca'] })
  await b.host.anonymizer.saveTerm({ ...entry, term: 'El Yerbal' })
  await sync()
  expect(await a.host.anonymizer.glossary()).toMatchObject([
    { term: 'El Yerbal', aliases: ['Cabo Yerbal', 'Torreblasca'] },
  ])
})

test('a word that both laptops leave is no conflict, and one that either takes back is asked about', async () => {
  const { a, b, sync } = await twoLaptops()
  await a.host.anonymizer.clearWords(['quirolte', 'zarzuelo'], true)
  await a.host.anonymizer.clearWords(['zarzuelo'], false)
  await b.host.anonymizer.clearWords(['quirolte', 'zarzuelo'], true)
  await sync()
  expect(await b.host.anonymizer.clearedWords()).toEqual(['quirolte'])
  expect(await b.host.conflicts.list()).toEqual([])
})

test('consent stays withdrawn until it is given again', async () => {
  const { a, b, sync } = await twoLaptops()
  const origin = 'https://models.example'
  await a.host.judges.consentTo(origin)
  await sync()
  await a.host.judges.withdrawConsent(origin)
  await b.host.judges.consentTo(origin)
  await sync()
  expect(b.session().ledger.get(MODEL_CONSENT, origin)).toBeUndefined()
  await b.host.judges.consentTo(origin)
  expect(b.session().ledger.get(MODEL_CONSENT, origin)).toBeDefined()
})

test('a contested member gets no packet until a person chooses, and an edit is no choice', async () => {
  const { a, b, sync } = await withR07()
  await update(a, 'R07', { name: 'Ana', families: ['FOUL'] })
  await update(b, 'R07', { name: 'Berta' })
  await sync()
  await expect(a.packetFor('R07')).rejects.toMatchObject(UNSETTLED)
  const [earlier] = await a.host.conflicts.list()
  expect(earlier.differences).toEqual([{ path: ['name'], values: ['Ana', 'Berta'] }])

  await update(a, 'R07', { roles: ['author', 'reviewer'] })
  await expect(a.host.conflicts.settle(earlier, earlier.sides[0].id)).rejects.toMatchObject({
    code: 'workspace.conflictChanged',
  })
  const [conflict] = await a.host.conflicts.list()
  await a.host.conflicts.settle(conflict, conflict.sides[0].id)
  await sync()
  expect(memberOn(b, 'R07')).toMatchObject({
    name: 'Ana',
    families: ['FOUL'],
    roles: ['author', 'reviewer'],
  })
  expect(await b.host.conflicts.list()).toEqual([])
  expect(existsSync(await a.packetFor('R07'))).toBe(true)
})

test('two people added under one id get only the roles that both were given', async () => {
  const { a, b, sync } = await twoLaptops()
  await a.host.members.add({ id: 'R01', name: 'Ana', roles: ['reviewer'] }, '')
  await b.host.members.add({ id: 'R01', name: 'Berto', roles: ['reviewer', 'committee'] }, '')
  await sync()
  expect(memberOn(a, 'R01').roles).toEqual(['reviewer'])
  await a.host.workspace.unlock('R01', '')
  await expect(a.host.conflicts.list()).rejects.toMatchObject({ code: 'team.notAllowed' })
})

test('a case held out on one laptop stays so, whichever text is chosen', async () => {
  const { a, b, sync } = await twoLaptops(EXAMPLE)
  const { key } = a.cases().find(({ heldOut }) => !heldOut)
  await edit(a, key, (content) => ({ ...content, heldOut: true }))
  await edit(b, key, reportedBy('Jefe de noche'))
  await sync()
  expect((await b.host.anonymizer.planBundle()).leftOut.map((one) => one.key)).toContain(key)
  const sides = (await b.host.conflicts.list())[0].sides.map(({ id }) => id)
  await b.host.authoring.choose(key, sides[1], sides)
  expect(await b.host.authoring.open(key)).toMatchObject({
    rivals: [],
    content: { heldOut: true, document: { reporting_party: 'Jefe de noche' } },
  })
})

test('a contested case leaves by no way out, and a private export keeps both sides', async () => {
  const { a, b, sync } = await withR07(EXAMPLE)
  const { key, responses } = a.cases().find(({ heldOut }) => !heldOut)
  await a
    .session()
    .commit([assign({ responseKey: responses[0].key, member: 'R07', task: 'review' })])
  await edit(a, key, reportedBy('Jefe de día'))
  await edit(b, key, reportedBy('Jefe de noche'))
  await sync()
  const [folder, server] = [a.pick(scratchFolder()), await standIn(() => ({}))]
  const run = { kind: 'judge', who: 'J09', version: 'v1.0' }
  const judge = { role: 'judge', id: 'J09', provider: 'Maker', endpoint: server.endpoint }
  await a.host.judges.saveModel(judge, '', true)
  await a.host.judges.consentTo(server.origin)
  const { stamp } = await a.host.judges.prepare(run)
  for (const leave of [
    () => a.host.anonymizer.exportBundle({ folder, as: 'folder', keys: [key] }),
    () => a.host.releases.preview({ version: 'v1.0', licence: 'CC0', language: 'en', reasons: {} }),
    () => a.packetFor('R07'),
    () => a.host.judges.start(run, DEFAULT_LIMITS, stamp),
  ])
    await expect(leave()).rejects.toMatchObject(UNSETTLED)

  const { path } = await a.host.transfer.exportBenchmark(folder, 'folder', true)
  expect(readFileSync(join(path, 'osmark/other-sides.json'), 'utf8')).toMatch(/de día.*de noche/s)
  const fresh = await committeeWith()
  const { problems } = await fresh.host.transfer.import([fresh.pick(path)], false)
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
})

test('a conflict over a response shows nothing to a member who has yet to score in its case', async () => {
  const { a, b, sync } = await twoLaptops(EXAMPLE)
  const [{ key }, other] = a.cases()[0].responses
  for (const { id, session } of [a, b]) {
    const body = session().ledger.get(RESPONSE, key)
    const provenance = { ...body.provenance, served_model: `served-${id}` }
    await session().commit([change(RESPONSE, key, { ...body, provenance })])
  }
  await a.session().commit([assign({ responseKey: other.key, member: 'C02', task: 'review' })])
  await sync()
  const [seen] = await a.host.conflicts.list()
  expect(seen.differences[0].values).toEqual(['served-C01', 'served-C02'])
  expect(await b.host.conflicts.list()).toEqual([{ ...seen, sides: [], differences: [] }])
  await expect(b.host.conflicts.settle(seen, seen.sides[0].id)).rejects.toThrow()
})
