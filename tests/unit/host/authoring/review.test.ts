import { expect, test } from 'vitest'
import { commentsOn } from '#core/features/authoring/comments'
import { draftSlot } from '#core/features/authoring/draft.schema'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { noteChange } from '#core/journal/kinds'
import { REVIEW_STEP, reviewOf } from '#core/model/review'
import { stampOf } from '#core/model/stamp'
import { SHIPPED } from '#rubrics/shipped'
import { authoringHost, refusal, withAnswer, withDetails, withText } from '#tests/support/authoring'
import { exportOf, sourceOf } from '#tests/support/benchmarks'

const reworded = withText({ reporting_party: 'Operador de sala' })

test('a case goes from draft to frozen through three different people', async () => {
  const { written } = await authoringHost()
  const draft = await written()
  await expect(draft.sign('R01', 'approved')).rejects.toMatchObject(refusal('notInReview'))
  await draft.sign('R04', 'submitted')
  await expect(draft.sign('R04', 'approved')).rejects.toMatchObject(refusal('ownWork'))
  await expect(draft.sign('R01', 'changesRequested')).rejects.toMatchObject(
    refusal('sayWhatToChange'),
  )
  expect((await draft.summary()).awaits).toBe('approval')
  await draft.sign('R01', 'changesRequested', 'Falta el pH.')
  await expect(draft.sign('R04', 'frozen')).rejects.toMatchObject(refusal('notApproved'))
  await draft.edit(reworded)
  expect(await draft.summary()).toMatchObject({ state: 'changesRequested', awaits: 'changes' })

  await draft.sign('R04', 'submitted')
  await draft.sign('R01', 'approved')
  await expect(draft.sign('R01', 'calculationsValidated')).rejects.toMatchObject(
    refusal('needsThird'),
  )
  await expect(draft.sign('R04', 'frozen')).rejects.toMatchObject(refusal('calculationsPending'))
  await draft.sign('R02', 'calculationsValidated')
  await draft.sign('R04', 'frozen')
  expect((await draft.open()).review).toEqual({
    state: 'frozen',
    approvedBy: 'R01',
    calculationsBy: 'R02',
  })
  await expect(draft.edit(withText({ reporting_party: 'Otro' }), true)).rejects.toMatchObject(
    refusal('frozen'),
  )
})

test('nobody approves a revision that they edited, even after the author edits it again', async () => {
  const { written, become } = await authoringHost()
  const draft = await written()
  await become('R01')
  await draft.edit((content) => withDetails({ editors: [] })(reworded(content)))
  await become('R04')
  await draft.edit(withAnswer({ rubric_floor: 3 }))
  await draft.sign('R04', 'submitted')
  await expect(draft.sign('R01', 'approved')).rejects.toMatchObject(refusal('ownWork'))
  await draft.sign('R02', 'approved')
  expect(await draft.state()).toBe('approved')
})

test('an author’s own approval counts for nothing when it arrives as a note', async () => {
  const { written, context } = await authoringHost()
  const draft = await written()
  const value = { step: 'approved', turn: 0, on: stampOf((await draft.open()).content) }
  await context
    .session()
    .commit([noteChange(REVIEW_STEP, value, { author: 'R04', about: draft.key })])
  expect(await draft.state()).toBe('draft')
})

test('the second expert is qualified in the family, and signs only what they have read', async () => {
  const { written, host, authoring, become } = await authoringHost()
  await host.members.update({ id: 'R01', roles: ['reviewer'], families: ['SCAL'] })
  const draft = await written()
  await draft.sign('R04', 'submitted')
  await expect(draft.sign('R01', 'approved')).rejects.toMatchObject(refusal('notQualified'))
  const { revision } = await draft.open()
  await become('R04')
  await draft.edit(reworded, true)
  await draft.sign('R04', 'submitted')
  await become('R02')
  await expect(authoring.sign(draft.key, { step: 'approved', revision })).rejects.toMatchObject(
    refusal('changedMeanwhile'),
  )
})

test.each([
  ['openFindings', withText({ plant_context: 'Planta situada en Almería.' })],
  ['doubtfulWords', withText({ plant_context: 'Planta con un quirolte.' })],
  ['unfinished', withAnswer({ expected_key_signals: ['  '] })],
  ['unfinished', withDetails({ origin: undefined })],
  ['unfinished', withText({ plant_context: 'Planta de ‹capacidad›.' })],
  [
    'openNumbers',
    (it) =>
      withText({ operational_data: it.document.operational_data.replace('75 % |', '60 % |') })(it),
  ],
])('%s keeps a case from review', async (obstacle, spoil) => {
  const draft = await (await authoringHost()).written()
  await draft.edit(spoil)
  await expect(draft.sign('R04', 'submitted')).rejects.toMatchObject(refusal(obstacle))
})

test('a word that was left once is not asked about again, and its reviewer is not asked at all', async () => {
  const { written, host, become } = await authoringHost()
  const [first, second] = [await written(), await written()]
  for (const draft of [first, second])
    await draft.edit(withText({ plant_context: 'Planta con un quirolte.' }))
  await host.anonymizer.clearWords(['quirolte', 'quirolte'], true)
  await first.sign('R04', 'submitted')
  await become('R04')
  await host.anonymizer.clearWords(['quirolte'], false)
  await expect(second.sign('R04', 'submitted')).rejects.toMatchObject(refusal('doubtfulWords'))
  await first.sign('R01', 'approved')
})

test('a name added to the glossary during review blocks the approval', async () => {
  const { written, host } = await authoringHost()
  const draft = await written()
  await draft.edit(withText({ plant_context: 'Planta con un bastidor al que llaman el abuelo.' }))
  await draft.sign('R04', 'submitted')
  await host.anonymizer.saveTerm({ term: 'abuelo', kind: 'asset' })
  await expect(draft.sign('R01', 'approved')).rejects.toMatchObject(refusal('openFindings'))
})

test('an edit voids the approval only once confirmed, and going back restores it', async () => {
  const draft = await (await authoringHost()).approved()
  const { content } = await draft.open()
  expect((await draft.edit(reworded)).impact.voidsApproval).toBe(true)
  expect(await draft.state()).toBe('approved')
  await draft.edit(reworded, true)
  expect(await draft.state()).toBe('draft')
  await draft.edit(() => content)
  expect(await draft.state()).toBe('approved')
})

test('a cosmetic signature carries the approval and the validated calculations over', async () => {
  const { approved, become } = await authoringHost()
  const draft = await approved()
  await draft.sign('R02', 'calculationsValidated')
  await expect(draft.sign('R01', 'cosmetic')).rejects.toMatchObject(refusal('nothingCosmetic'))
  await become('R04')
  await draft.edit(reworded, true)
  await expect(draft.sign('R04', 'cosmetic')).rejects.toMatchObject(refusal('ownWork'))
  await draft.sign('R01', 'cosmetic')
  expect((await draft.open()).review).toEqual({
    state: 'approved',
    approvedBy: 'R01',
    calculationsBy: 'R02',
  })
})

test('approval and comments survive renumbering, holding out, export and import', async () => {
  const { written, authoring, context, become } = await authoringHost()
  const draft = await written()
  await draft.edit(withText({ recent_history: '\n - Di\u0301a 0: sube el ΔP.\r\n\n' }))
  await draft.edit(withDetails({ checklists: { alternatives: ['Descarta la incrustación', ''] } }))
  await draft.sign('R04', 'submitted')
  await draft.sign('R01', 'approved')
  await authoring.comment(draft.key, 'recent_history', 'Bien.')
  await become('R04')
  await authoring.refile(draft.key, { family: 'FOUL', number: 40, version: 'v1.0' })
  expect(await draft.edit((content) => ({ ...content, heldOut: true }))).toHaveProperty('revision')

  const { benchmark } = await readBenchmark(SHIPPED, [
    sourceOf(exportOf(context.session().benchmark())),
  ])
  const read = benchmark.cases.find((entry) => entry.document.case_id === 'RO-FOUL-040')
  expect(read.heldOut).toBe(true)
  expect(reviewOf(read)).toMatchObject({ state: 'approved', approvedBy: 'R01' })
  expect(commentsOn(read)).toMatchObject([
    { author: 'R01', field: 'recent_history', text: 'Bien.' },
  ])
})

test('a comment says when its own field has changed, and can be settled and reopened', async () => {
  const { written, authoring } = await authoringHost()
  const draft = await written()
  await authoring.comment(draft.key, 'reporting_party', '¿Quién?')
  await draft.edit(withAnswer({ rubric_floor: 2 }))
  expect((await draft.open()).comments[0].fieldChanged).toBe(false)
  await draft.edit(reworded)
  const [comment] = (await draft.open()).comments
  expect(comment.fieldChanged).toBe(true)
  await authoring.settleComment(draft.key, comment.key, true)
  expect((await draft.summary()).openComments).toBe(0)
  await authoring.settleComment(draft.key, comment.key, false)
  expect((await draft.summary()).openComments).toBe(1)
})

test('a mere reviewer gets no draft, no label map and no text from before anonymizing', async () => {
  const { written, host, authoring, become } = await authoringHost()
  await host.members.update({ id: 'R01', roles: ['reviewer'] })
  const draft = await written()
  await draft.edit(withText({ plant_context: 'Planta en Garrucha.' }))
  const [named] = await authoring.history(draft.key)
  const privacy = {
    labels: [{ kind: 'place', original: 'Garrucha', label: '[LUGAR-1]' }],
    originals: { plant_context: 'Planta en Garrucha.' },
    kept: [],
  }
  await draft.edit((it) =>
    withDetails({ privacy })(withText({ plant_context: 'Planta costera.' })(it)),
  )
  await become('R01')
  await expect(draft.open()).rejects.toMatchObject(refusal('noSuchCase'))
  expect(await authoring.search('costera', 'es')).toEqual([])

  await draft.sign('R04', 'submitted')
  await become('R01')
  const history = await authoring.history(draft.key)
  const seen = [
    await draft.open(),
    ...(await Promise.all(history.map(({ id }) => authoring.revision(draft.key, id)))),
  ]
  expect(JSON.stringify(seen)).toContain('costera')
  expect(JSON.stringify(seen)).not.toContain('Garrucha')
  await expect(authoring.revision(draft.key, named.id)).rejects.toMatchObject(refusal('noSuchCase'))
  await expect(draft.edit(reworded)).rejects.toMatchObject({ code: 'team.notAllowed' })
})

test('a case under review is withdrawn only once that is confirmed, not by a draft left behind', async () => {
  const { written, host, become } = await authoringHost()
  const draft = await written()
  await draft.sign('R04', 'submitted')
  expect((await draft.edit(reworded)).impact).toMatchObject({ withdraws: true })
  const { revision: base, content } = await draft.open()
  const typed = { format: 1, base, content: reworded(content), unread: {} }
  await host.drafts.save(draftSlot(draft.key), typed)
  await become('R04')
  expect((await host.authoring.overview()).unapplied).toEqual([draft.key])
  expect(await draft.state()).toBe('inReview')
  await draft.edit(reworded, true)
  expect(await draft.state()).toBe('draft')
})

test('a mere reviewer opens a held-out case, or its copy, only while it is given to them', async () => {
  const { written, host, authoring, become } = await authoringHost()
  await host.members.update({ id: 'R01', roles: ['reviewer'] })
  const draft = await written()
  await draft.edit((content) => ({ ...content, heldOut: true }))
  await draft.sign('R04', 'submitted')
  const [{ id }] = await authoring.history(draft.key)
  const { document } = (await draft.open()).content
  const earlier = await written()
  await earlier.sign('R04', 'submitted')
  const open = await written()
  await open.sign('R04', 'submitted')
  await become('R01')
  expect((await earlier.open()).content.gold).toBeDefined()
  await become('R04')
  const copy = await authoring.copyToEdition(earlier.key, 'v1.1')
  const { revision: base, content } = await authoring.open(copy)
  await authoring.save(copy, { base, content: { ...content, heldOut: true } })

  await become('R01')
  for (const call of [
    draft.open,
    earlier.open,
    () => authoring.history(draft.key),
    () => authoring.revision(draft.key, id),
    () => authoring.comment(draft.key, 'plant_context', 'Bien.'),
    () => authoring.sign(draft.key, { step: 'approved', revision: id }),
  ])
    await expect(call()).rejects.toMatchObject(refusal('noSuchCase'))
  const listed = [
    await authoring.overview(),
    await authoring.search('cabeza', 'es'),
    await authoring.lookalikes(open.key, document),
  ]
  expect(JSON.stringify(listed)).not.toMatch(new RegExp(`${draft.key}|${document.case_id}`))
  expect(await draft.summary()).toMatchObject({ readable: false, awaits: undefined })

  await become('R04')
  await host.members.giveForReview(draft.key, 'R01')
  await draft.sign('R01', 'approved')
  await become('R04')
  await host.members.giveForReview(draft.key)
  await become('R01')
  await expect(draft.open()).rejects.toMatchObject(refusal('noSuchCase'))
})
