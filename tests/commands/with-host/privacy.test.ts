import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { COMMENT } from '#core/features/authoring/comments'
import { passagesOf } from '#core/features/grading/passages'
import { DEFAULT_LICENCE } from '#core/features/releases/plan'
import { assign } from '#core/journal/assignments'
import { CASE, noteChange, SCORING } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { say } from '#core/lib/text/message'
import { contentOfCase, scoringKey } from '#core/model/benchmark'
import { latestPack } from '#core/model/edition'
import { loadScores } from '#core/model/long-text'
import { CHECK_ITEMS } from '#core/model/release.schema'
import { exampleWithoutJudges, filesOf, scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { exampleHost, PASSPHRASE, workspaceHost } from '#tests/support/host'
import { committeeWith, decrypted, post, remoteMember, scoringBy } from '#tests/support/packets'

vi.setConfig({ testTimeout: 120_000 })

const [FOUL, SCAL] = ['RO-FOUL-001', 'RO-SCAL-001']

/** The example, with `[path, text, replacement]` applied to its files. */
function exampleWith(...edits) {
  const folder = exampleWithoutJudges()
  for (const [place, text, replacement] of edits) {
    const [path, before] = Object.entries(filesOf(folder)).find(([one]) => place.test(one))
    expect(before).toContain(text)
    writeFileSync(join(folder, path), before.replace(text, replacement))
  }
  return folder
}

const inCase = (words) => [/^cases.*FOUL/, '## plant_context\n', `## plant_context\n${words}`]
const inResponse = (words) => [/^responses.*beta.RO-FOUL/, 'Depósito de hierro', words]

function working({ host, context, pick }) {
  const session = () => context.session()
  const entry = (id, version = 'v1.0') =>
    session()
      .benchmark()
      .cases.find((one) => one.document.case_id === id && one.version === version)
  const preview = ({ reason = 'An example', ...request } = {}) =>
    host.releases.preview({
      version: 'v1.0',
      licence: DEFAULT_LICENCE,
      language: 'en',
      reasons: Object.fromEntries(CHECK_ITEMS.map((item) => [item, reason])),
      ...request,
    })
  return {
    host,
    pick,
    session,
    entry,
    preview,
    revise: (one, fields) =>
      session().commit([change(CASE, one.key, { ...contentOfCase(one), ...fields })]),
    publish: async (request?) =>
      host.releases.publish((await preview(request)).digest, pick(scratchFolder()), ''),
    exported: async () =>
      (await host.transfer.exportBenchmark(pick(scratchFolder()), 'folder', true)).path,
  }
}

const exampleOpen = async (...edits) => working(await exampleHost(exampleWith(...edits)))
const textOf = (folder) => Object.values(filesOf(folder)).join('\n')

function frozenByCommand(folder, reason = 'An example', version = 'v1.0') {
  const [key, out] = [join(scratchFolder(), 'key'), scratchFolder()]
  osmark('keygen', '--test', '--out', key)
  const flags = ['--version', version, '--key', key, '--out', out, '--waive', reason]
  return { ...osmark('freeze', folder, ...flags), release: join(out, version) }
}

async function removeByHand({ entry, revise }, words) {
  const { document: source } = entry(FOUL)
  const plant_context = source.plant_context.replace(words, '')
  await revise(entry(FOUL), { document: { ...source, plant_context } })
}

test('a reason or a licence passes one gate, in a bundle and in a release', async () => {
  const work = await exampleOpen(inCase('Está en Murcia. '))
  const { host, pick, entry, preview } = work
  await host.anonymizer.saveTerm({ term: 'Cabo Yerbal', kind: 'plant', aliases: ['la gaviota'] })
  await work.revise(entry(SCAL), { heldOut: true })
  const gold = entry(FOUL).gold.answer.accepted_recommended_actions.map((one) => one.action ?? one)
  const keys = (await host.anonymizer.planBundle()).cases.map(({ key }) => key)
  const bundle = (waive) =>
    host.anonymizer.exportBundle({ folder: pick(scratchFolder()), as: 'folder', keys, waive })
  const leaks = async (request) =>
    (await preview(request)).leaks.map(({ message }) => say(message, 'en')).join('\n')

  for (const [text, why] of [
    ['La planta es cabo yerbal', 'cabo yerbal'],
    ['Lo sabe la gaviota', 'la gaviota'],
    [`Igual que ${SCAL}`, SCAL],
    ['Igual que scal-001', 'scal-001'],
    [gold.join(' '), `gold of ${FOUL}`],
    ['Falta la firma de Pilar Bermúdez', 'Pilar Bermúdez'],
    ['Es de la IDAM de Águilas', 'Águilas'],
    ['Pregunte a pilar@aguas.es', 'pilar@aguas.es'],
  ]) {
    await expect(bundle(text)).rejects.toThrow(why)
    expect(await leaks({ reason: text })).toMatch(new RegExp(`^A waiver’s reason.*${why}`))
    expect(await leaks({ licence: `CC0. ${text}` })).toMatch(new RegExp(`^The licence.*${why}`))
  }
  const reason = `Murcia no delata nada. R02 revisará ${FOUL} y example-beta en marzo, con Osmark`
  const licence = 'Creative Commons Reconocimiento-NoComercial-CompartirIgual 4.0 Internacional'
  expect(await leaks({ reason, licence })).toBe('')
  expect(textOf(await bundle(reason))).toContain(reason)

  const [folder, out] = [await work.exported(), join(scratchFolder(), 'bundle')]
  const refusal = { status: 1, stderr: expect.stringContaining('Pilar Bermúdez') }
  const named = 'Lo pidió Pilar Bermúdez'
  expect(osmark('bundle', folder, '--out', out, '--waive', named)).toMatchObject(refusal)
  const frozen = frozenByCommand(folder, named)
  expect(frozen).toMatchObject(refusal)
  expect([out, frozen.release].filter(existsSync)).toEqual([])
})

test('an approved justification loses a person whom no list knows', async () => {
  const work = await exampleOpen()
  const { key, responses } = work.entry(FOUL)
  const rating = scoringBy(work, responses[0].key, 2, 'R09')
  const [criterion] = Object.values(loadScores(rating.body.form))
  criterion.justification = 'Ya lo vio Pilar Bermúdez en su día'
  await work.session().commit([rating])
  const { items } = await work.host.releases.justifications(key, { from: 0, size: 99 })
  await work.host.releases.setApproved(
    items.find(({ rater }) => rater === 'R09'),
    true,
  )
  expect(textOf(await work.publish())).toContain('Ya lo vio […] en su día')
})

test('a name deleted by hand stays out of the responses to the earlier text', async () => {
  const words = 'Está en Carboneras, junto al pozo zurbalejo. '
  const work = await exampleOpen(inCase(words), inResponse('En Carboneras, hierro del zurbalejo'))
  await removeByHand(work, words)
  // An export has no history, so there the scanner reads the response itself.
  expect(textOf(frozenByCommand(await work.exported()).release)).toContain('En […], hierro del')
  expect(textOf(await work.publish())).toContain('En […], hierro del […]')
  await work.host.releases.startNextEdition('v1.0', 'v1.1', true)

  const stick = work.pick(scratchFolder())
  await work.host.releases.retireKey((await work.host.releases.overview()).keys[0].key.x)
  const keyFile = await work.host.releases.makeKey('', stick)
  const archive = await work.host.releases.saveArchive(stick)
  const other = working(await workspaceHost())
  await other.host.releases.restoreArchive(other.pick(archive), other.pick(keyFile), '', PASSPHRASE)
  const { digest } = await other.preview({ version: 'v1.1' })
  const stretch = { from: 0, size: 1 }
  const { items } = await other.host.releases.previewPaths(
    digest,
    'responses',
    'beta foul',
    stretch,
  )
  const { text } = await other.host.releases.previewFile(digest, items[0], 'en')
  expect(text).toContain('En […], hierro del […]')
})

test('a bundle holds one edition, and no older copy of a case that is now held out', async () => {
  const work = await exampleOpen()
  const { host, entry } = work
  await work.publish()
  await host.releases.startNextEdition('v1.0', 'v1.1', true)
  await work.revise(entry(SCAL, 'v1.1'), { heldOut: true })
  const folder = await work.exported()
  for (const [asked, version] of [
    [undefined, 'v1.1'],
    ['v1.0', 'v1.0'],
  ]) {
    const { cases, leftOut } = await host.anonymizer.planBundle(asked)
    expect(cases.map((one) => one.version)).toEqual(Array(4).fill(version))
    expect(leftOut.map(({ caseId }) => caseId)).toEqual([SCAL])
    const out = join(scratchFolder(), 'bundle')
    osmark('bundle', folder, '--out', out, ...(asked ? ['--benchmark-version', asked] : []))
    const paths = cases.map(({ caseId }) => `cases/${version}/${caseId}.md`)
    expect(Object.keys(filesOf(out)).sort()).toEqual(['bundle.json', ...paths])
  }
  const request = { folder: work.pick(scratchFolder()), as: 'zip', keys: [entry(SCAL).key] }
  await expect(host.anonymizer.exportBundle(request)).rejects.toThrow('have changed')
  // Without the record of v1.0's release, nothing says that the case is out.
  rmSync(join(folder, 'osmark/editions/v1.0.json'))
  const frozen = frozenByCommand(folder)
  expect(frozen.status).toBe(0)
  expect(textOf(frozen.release) + frozen.stderr).not.toContain(`${SCAL}.md`)
  // What is out is out: its snapshots go on having its cases.
  expect(existsSync(join(await work.publish({ scorer: 'humans' }), `cases/v1.0/${SCAL}.md`))).toBe(
    true,
  )
})

test('the signer is told of a critical fail on a held-out case, and the public is not', async () => {
  const work = await exampleOpen()
  const fails = async () => (await work.host.releases.plan({ version: 'v1.0' })).heldOutFails
  expect(await fails()).toEqual([])
  await work.revise(work.entry(FOUL), { heldOut: true })
  expect(await fails()).toMatchObject([{ id: FOUL, model: expect.stringMatching(/^example-/) }])
  const [{ model }] = await fails()
  const frozen = frozenByCommand(await work.exported())
  expect(frozen.stderr).toContain(`${model} has a critical fail on the held-out case ${FOUL}`)
  for (const release of [frozen.release, await work.publish()])
    expect(textOf(release)).not.toMatch(/RO-FOUL-001|fail on (a|the) held-out/)
})

describe('no import makes anything more public', () => {
  test('a held-out case stays so, in its edition and in the next', async () => {
    const { host, pick, entry, revise } = await exampleOpen()
    await revise(entry(SCAL), { heldOut: true })
    const folder = exampleWith([/^cases.*SCAL/, '## plant_context\n', '## plant_context\nNuevo. '])
    const { problems } = await host.transfer.import([pick(folder)], true)
    expect(entry(SCAL).document.plant_context).toMatch(/^Nuevo/)
    expect(entry(SCAL).heldOut).toBe(true)
    expect(problems.map(({ message }) => message.code)).toContain('benchmark.staysHeldOut')
    const later = scratchFolder()
    for (const id of [SCAL, FOUL])
      cpSync(join(folder, `cases/v1.0/${id}.md`), join(later, `cases/v1.1/${id}.md`))
    await host.transfer.import([pick(later)], false)
    expect([SCAL, FOUL].map((id) => entry(id, 'v1.1').heldOut)).toEqual([true, false])
  })

  test('an earlier export undoes no label, glossary name or withdrawn approval', async () => {
    const { host, pick, entry, revise, exported } = await exampleOpen(inCase('En Murcia. '))
    const withPrivacy = (privacy) =>
      revise(entry(FOUL), {
        details: { privacy: { labels: [], kept: [], originals: {}, ...privacy } },
      })
    const first = async () =>
      (await host.releases.justifications(entry(FOUL).key, { from: 0, size: 1 })).items[0]
    await host.anonymizer.saveTerm({ term: 'Cabo Yerbal', kind: 'product', aliases: ['CY1'] })
    await withPrivacy({ kept: [{ text: 'Murcia', reason: 'Es pública' }] })
    await host.releases.setApproved(await first(), true)
    const earlier = await exported()

    const [{ key }] = await host.anonymizer.glossary()
    await host.anonymizer.saveTerm({ key, term: 'Cabo Yerbal', kind: 'plant', aliases: ['CY2'] })
    const labels = [{ kind: 'place', original: 'Níjar', label: '[LUGAR-1]' }]
    await withPrivacy({ labels })
    await host.releases.setApproved(await first(), false)
    await host.transfer.import([pick(earlier)], true)
    expect(await host.anonymizer.glossary()).toMatchObject([
      { kind: 'plant', aliases: ['CY2', 'CY1'] },
    ])
    expect(entry(FOUL).details.privacy).toMatchObject({ labels, kept: [] })
    expect((await first()).approved).toBe(false)
  })
})

describe('a packet', () => {
  const SAID = 'En Cabo Yerbal y Carboneras, depósito de hierro'

  async function team(...edits) {
    const committee = await committeeWith(exampleWith(...edits))
    await committee.host.anonymizer.saveTerm({ term: 'Cabo Yerbal', kind: 'plant' })
    return { committee, work: working(committee), member: await remoteMember(committee, 'R07') }
  }

  test('has no private name in a response, and quotes fit at both ends', async () => {
    const { committee, work, member } = await team(inCase('En Carboneras. '), inResponse(SAID))
    await removeByHand(work, 'En Carboneras. ')
    const { key } = work
      .entry(FOUL)
      .responses.find(({ answer }) => JSON.stringify(answer).includes(SAID))
    await committee.session().commit([assign({ responseKey: key, member: 'R07', task: 'review' })])
    await post(committee, member)
    const gradingItem = await member.host.grading.open(key, 'review')
    const passage = passagesOf(latestPack(work.session().benchmark()), gradingItem.answer).find(
      ({ text }) => text.includes('En […] y […], depósito de hierro'),
    )
    const quotes = ['[…] y […], depósito', 'de hierro', 'En […]'].map((text) => {
      const start = passage.text.indexOf(text)
      return {
        about: 'main_hypothesis',
        passage: passage.id,
        start,
        end: start + text.length,
        text,
      }
    })
    const rating = scoringBy(member, key)
    await member.session().commit([{ ...rating, body: { ...rating.body, details: { quotes } } }])
    await post(member, committee)

    const here = committee.session().ledger.get(SCORING, scoringKey(key, 'R07')).details.quotes
    expect(here.map(({ text }) => text)).toEqual([
      'Cabo Yerbal y Carboneras, depósito',
      'de hierro',
      'En Cabo Yerbal',
    ])
    const back = await decrypted(await committee.packetFor('R07'), member)
    expect(back).not.toMatch(/Yerbal|Carboneras/)
    const own = JSON.parse(back).records.find(({ kind }) => kind === SCORING.name)
    expect(own.body.details.quotes).toEqual(quotes)
  })

  test('has none in the scorings that an arbiter is sent, rivals included', async () => {
    const { committee, work, member } = await team(inResponse(SAID))
    const { key } = work
      .entry(FOUL)
      .responses.find(({ answer }) => JSON.stringify(answer).includes(SAID))
    const quotes = [{ about: 'x', passage: 'main_hypothesis', start: 8, end: 14, text: 'Yerbal' }]
    const twice = [0, 2].map((score) => {
      const { body, ...rating } = scoringBy(committee, key, score, 'R08')
      body.form.reviewer_notes = 'Es Cabo Yerbal'
      return { ...rating, parents: [], body: { ...body, details: { quotes } } }
    })
    for (const rating of twice) await committee.session().commit([rating])
    await committee
      .session()
      .commit([assign({ responseKey: key, member: 'R07', task: 'arbitrate' })])
    const text = await decrypted(await committee.packetFor('R07'), member)
    const sent = JSON.parse(text).desk.work[0].reviews.find(({ rivals }) => rivals)
    expect(sent.rivals[0].form.reviewer_notes).toBe('Es […]')
    expect(text).not.toContain('Yerbal')
  })

  test('has none in a comment, and leaves out an imported case that has one', async () => {
    const { committee, work, member } = await team(inCase('Es CABO-YERBAL. '))
    const mine = work.entry(SCAL)
    await work.revise(mine, {
      details: { author: 'R07' },
      document: { ...mine.document, reporting_date: '2000-01-01' },
    })
    const comment = { field: 'plant_context', text: 'Parece Cabo Yerbal', on: 'x' }
    await committee
      .session()
      .commit([noteChange(COMMENT, comment, { author: 'C01', about: mine.key })])
    await committee.host.members.update({ id: 'R07', roles: ['author', 'reviewer'] })
    const [{ key }] = work.entry(FOUL).responses
    await committee.session().commit([assign({ responseKey: key, member: 'R07', task: 'review' })])
    const text = await decrypted(await committee.packetFor('R07'), member)
    expect(text).toContain('Parece […]')
    expect(text).not.toMatch(/Yerbal/i)
    expect((await committee.status('R07')).heldBack).toMatchObject([{ params: { id: FOUL } }])
  })
})
