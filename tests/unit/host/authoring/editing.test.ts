import { expect, test } from 'vitest'
import { ownRulesOf, rulesInForce } from '#core/features/authoring/rules'
import { CASE } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { latestPack } from '#core/model/edition'
import { authoringHost, refusal, withAnswer, withDetails, withText } from '#tests/support/authoring'

const saidBy = (reporting_party) => withText({ reporting_party })

test('new text makes responses stale and a new gold scorings, until signed as cosmetic', async () => {
  const { example, become, context } = await authoringHost()
  const oxid = example('RO-OXID-001')
  const { responses } = context
    .session()
    .benchmark()
    .cases.find(({ key }) => key === oxid.key)
  const scorings = responses.flatMap((response) => response.scorings).length
  expect((await oxid.edit(saidBy('Operador'))).impact.stale).toEqual({ responses: 4, scorings: 0 })
  const raised = withDetails({ checklists: { alternatives: ['Descarta una junta rota'] } })
  expect((await oxid.edit(raised)).impact.stale).toEqual({ responses: 0, scorings })

  await oxid.edit((content) => raised(saidBy('Operador')(content)), true)
  expect((await oxid.summary()).stale).toEqual({ responses: 4, scorings })
  await oxid.sign('R01', 'cosmetic')
  await become('R04')
  await oxid.edit(saidBy('Operadora'), true)
  await oxid.sign('R01', 'cosmetic')
  expect(await oxid.summary()).toMatchObject({
    state: 'draft',
    stale: { responses: 0, scorings: 0 },
  })
})

test('only the committee is shown which models an edit would move', async () => {
  const { example, host, become } = await authoringHost()
  await host.members.update({ id: 'R01', roles: ['author'] })
  const lowered = withAnswer({ rubric_ceiling: 9 })
  const { impact } = await example('RO-OXID-001').edit(lowered)
  expect(impact.moves.verdicts).toContainEqual({
    subject: 'example-alpha',
    from: 'Pass',
    to: 'Conditional',
  })
  await become('R01')
  const blind = await example('RO-OXID-001').edit(lowered)
  expect(blind.impact.stale.scorings).toBeGreaterThan(0)
  expect(JSON.stringify(blind)).not.toContain('example-')
})

test('two edits of one revision are both kept until a person chooses', async () => {
  const { written, authoring, become } = await authoringHost()
  const draft = await written()
  const { revision: base, content } = await draft.open()
  await authoring.save(draft.key, { base, content: saidBy('Turno de día')(content) })
  await become('R01')
  await authoring.save(draft.key, { base, content: saidBy('Turno de noche')(content) })
  expect((await draft.summary()).conflict).toBe(true)
  await expect(draft.sign('R04', 'submitted')).rejects.toMatchObject(refusal('inConflict'))

  const { rivals } = await draft.open()
  const day = rivals.find(({ author }) => author === 'R04').id
  await expect(authoring.choose(draft.key, day, [day])).rejects.toMatchObject(
    refusal('changedMeanwhile'),
  )
  await authoring.choose(
    draft.key,
    day,
    rivals.map(({ id }) => id),
  )
  expect(await draft.open()).toMatchObject({
    rivals: [],
    content: { document: { reporting_party: 'Turno de día' } },
  })
  const night = (await authoring.history(draft.key)).find(({ author }) => author === 'R01')
  expect((await authoring.revision(draft.key, night.id)).document.reporting_party).toBe(
    'Turno de noche',
  )
})

test('two cases under one number are both kept, and a draft follows the renumbering', async () => {
  const { written, authoring, context, host, become } = await authoringHost()
  await host.members.update({ id: 'R01', roles: ['author'] })
  const draft = await written()
  const { revision: base, content } = await draft.open()
  await context.session().commit([change(CASE, 'from-another-laptop', saidBy('Otro')(content))])
  expect((await draft.summary()).sharesNumber).toBe(true)

  const filing = (number) => ({ family: 'FOUL', number, version: 'v1.0' })
  await become('R01')
  await expect(authoring.refile(draft.key, filing(3))).rejects.toMatchObject(
    refusal('committeeOnly'),
  )
  await become('R02')
  await expect(authoring.refile(draft.key, filing(1))).rejects.toMatchObject(refusal('numberTaken'))
  await expect(authoring.refile(draft.key, filing(1000))).rejects.toMatchObject(
    refusal('badNumber'),
  )
  await authoring.refile(draft.key, filing(3))
  await authoring.save(draft.key, { base, content: saidBy('Turno de día')(content) })
  expect(await draft.summary()).toMatchObject({ sharesNumber: false, conflict: false })
  expect((await draft.open()).content).toMatchObject({
    document: { case_id: 'RO-FOUL-003', reporting_party: 'Turno de día' },
    gold: { answer: { case_id: 'RO-FOUL-003' } },
  })
})

test('drafts left behind enter the journal, unless they would undo something', async () => {
  const { written, example, authoring, host } = await authoringHost()
  const [own, answered] = [await written(), example('RO-OXID-001')]
  for (const { key, open } of [own, answered]) {
    const { revision: base, content } = await open()
    await host.drafts.save(`case/${key}`, {
      format: 1,
      base,
      content: saidBy('Retén')(content),
      unread: {},
    })
  }
  expect((await authoring.overview()).unapplied).toEqual([answered.key])
  expect((await own.open()).content.document.reporting_party).toBe('Retén')
  expect(await host.drafts.load(`case/${own.key}`)).toBeUndefined()
  expect((await answered.open()).content.document.reporting_party).not.toBe('Retén')
})

test('once a held-out case has been sent for review, only the committee makes it public', async () => {
  const { written, host, become } = await authoringHost()
  await host.members.update({ id: 'R04', roles: ['author'] })
  const draft = await written()
  const hold = (heldOut) => draft.edit((content) => ({ ...content, heldOut }))
  await hold(true)
  await draft.sign('R04', 'submitted')
  await hold(false)
  expect((await draft.open()).content.heldOut).toBe(true)
  await become('R01')
  await hold(false)
  expect((await draft.open()).content.heldOut).toBe(false)
})

test('spaces and empty rows make no revision', async () => {
  const { written, authoring } = await authoringHost()
  const draft = await written()
  await draft.edit((content) =>
    withAnswer({ non_ignorable_signals: [''] })(saidBy('Jefe de turno ')(content)),
  )
  expect(await authoring.history(draft.key)).toHaveLength(2)
})

test('a case can be aimed at a generic rule or at another case’s own', async () => {
  const { authoring, example, context } = await authoringHost()
  const pack = latestPack(context.session().benchmark())
  const aimed = async (rule) =>
    (await authoring.open(await authoring.create({ version: 'v1.0', family: 'OXID', rule })))
      .content
  expect(rulesInForce(pack, await aimed('4')).map(({ reference }) => reference)).toContain('4')
  const [original] = ownRulesOf((await example('RO-OXID-001').open()).content)
  const second = await aimed('RO-OXID-001/1')
  expect(second.document.case_id).toBe('RO-OXID-003')
  expect(ownRulesOf(second)).toEqual([original])
  await expect(authoring.create({ version: '2', family: 'OXID' })).rejects.toMatchObject(
    refusal('badVersion'),
  )
})

test('a removal can be undone, an answered case cannot be removed, and a copy starts afresh', async () => {
  const { approved, example, authoring } = await authoringHost()
  const draft = await approved()
  await authoring.remove(draft.key)
  await expect(draft.open()).rejects.toMatchObject(refusal('noSuchCase'))
  await authoring.undoRemove(draft.key)
  expect(await draft.state()).toBe('approved')
  await expect(authoring.remove(example('RO-OXID-001').key)).rejects.toMatchObject(
    refusal('boundToResponses'),
  )
  expect(await authoring.open(await authoring.copyToEdition(draft.key, 'v1.1'))).toMatchObject({
    review: { state: 'draft' },
    content: { version: 'v1.1', gold: { answer: { benchmark_version: 'v1.1' } } },
  })
})
