import { expect, test } from 'vitest'
import { anonymizeCase } from '#core/features/anonymize/case'
import { loadScanner } from '#core/features/anonymize/load'
import { commentsOn } from '#core/features/authoring/comments'
import { rivalsOf } from '#core/features/authoring/revisions'
import { TRAVELLING_DETAILS } from '#core/features/packets/allowed-fields'
import { CaseDetails } from '#core/model/case-details.schema'
import { reviewOf } from '#core/model/review'
import { EXAMPLE } from '#tests/support/benchmarks'
import { assignTo, committeeWith, decrypted, post, remoteMember } from '#tests/support/packets'
import { addToHistory, caseOn, comment, revise, sign, startCase } from '#tests/support/remote-cases'

const RAW = 'La planta está en Almería y la dirige Remedios Quintanilla.'

async function submittedCase(edit = async () => {}) {
  const committee = await committeeWith()
  const author = await remoteMember(committee, 'R07', ['author'])
  const key = await startCase(author)
  await edit(author, key)
  await sign(author, key, 'submitted')
  return { committee, author, key }
}

async function anonymized(author, key) {
  const scanner = await loadScanner()
  await addToHistory(author, key, RAW)
  await revise(author, key, (content) => anonymizeCase(scanner, content, []).content)
}

test('every private field of a case has been decided on', () => {
  expect(Object.keys(CaseDetails.properties).sort()).toEqual(
    [...TRAVELLING_DETAILS, 'privacy'].sort(),
  )
})

test('the words that a remote author leaves stay in their own workspace', async () => {
  const { committee, author } = await submittedCase(async (author, key) => {
    await addToHistory(author, key, 'Gotea el quirolte.')
    await author.host.anonymizer.clearWords(['quirolte', 'orzumbe'], true)
  })
  const path = await author.packetFor()
  expect(await decrypted(path, committee, 'R07')).not.toMatch(/orzumbe/)
  await committee.open(path)
  expect(await committee.host.anonymizer.clearedWords()).toEqual([])
  expect(await author.host.anonymizer.clearedWords()).toEqual(['orzumbe', 'quirolte'])
})

test('a case is reviewed remotely, and its label map neither leaves nor is erased', async () => {
  const { committee, author, key } = await submittedCase(anonymized)
  const { privacy } = caseOn(author, key).details
  expect(privacy.labels.map(({ original }) => original)).toContain('Almería')
  const path = await author.packetFor()
  expect(await decrypted(path, committee, 'R07')).not.toMatch(/Almería|Quintanilla/i)
  expect(await committee.open(path)).toMatchObject({ tally: { cases: 1 }, remarks: [] })
  expect(reviewOf(committee.cases()[0]).state).toBe('inReview')

  const reviewer = await remoteMember(committee, 'R08')
  expect((await post(committee, reviewer)).tally.cases).toBe(0)
  await expect(committee.host.members.giveForReview(key, 'R07')).rejects.toThrow()
  await committee.host.members.giveForReview(key, 'R08')
  await post(committee, reviewer)
  await comment(reviewer, key, 'Falta el SDI')
  await sign(reviewer, key, 'approved', 1)
  expect((await post(reviewer, committee)).remarks).toEqual([])
  await post(committee, author)
  expect(reviewOf(author.cases()[0])).toMatchObject({ state: 'approved', approvedBy: 'R08' })
  expect(commentsOn(author.cases()[0])).toMatchObject([{ author: 'R08', text: 'Falta el SDI' }])

  await addToHistory(committee, key, 'Se purga el aire.')
  await addToHistory(committee, key, 'Se repite la purga.')
  await post(committee, author)
  expect(caseOn(author, key).document.recent_history).toContain('Se repite la purga.')
  expect(caseOn(author, key).details.privacy).toEqual(privacy)
  expect(rivalsOf(author.session().ledger, key)).toEqual([])
})

test('a draft stays, and so does a case with an open finding or a replaced name in its gold', async () => {
  const { committee, author, key } = await submittedCase((...at) => addToHistory(...at, RAW))
  await startCase(author)
  const held = async () => (await author.status()).heldBack.map(({ code }) => code)
  expect(await held()).toEqual(['packet.heldForFindings'])
  await anonymized(author, key)
  await revise(author, key, (content) => void (content.gold.proseAfter = 'Informe de ALMERÍA'))
  expect(await held()).toEqual(['packet.heldForName'])
  await post(author, committee)
  expect(committee.cases()).toEqual([])

  await revise(author, key, (content) => void (content.gold.proseAfter = ''))
  await post(author, committee)
  expect(committee.cases().map((entry) => entry.key)).toEqual([key])
})

test('two authors who picked the same number lose nothing', async () => {
  const { committee, author, key } = await submittedCase()
  const other = await remoteMember(committee, 'R08', ['author'])
  const otherKey = await startCase(other)
  await sign(other, otherKey, 'submitted')
  await post(author, committee)
  expect((await post(other, committee)).remarks).toMatchObject([{ code: 'packet.sameNumber' }])
  await committee.host.authoring.refile(otherKey, { family: 'FOUL', number: 10, version: 'v1.0' })
  await post(committee, other)
  expect(caseOn(other, otherKey).document.case_id).toBe('RO-FOUL-010')
  expect(caseOn(committee, key).document.case_id).toBe('RO-FOUL-009')
})

test('concurrent edits keep both revisions until a person chooses, and a held-out case stays so', async () => {
  const { committee, author, key } = await submittedCase(anonymized)
  await post(author, committee)
  await revise(committee, key, (content) => void (content.heldOut = true))
  await addToHistory(author, key, 'Se purga el aire.')
  expect((await post(author, committee)).remarks).toMatchObject([{ code: 'packet.concurrent' }])
  expect(caseOn(committee, key).heldOut).toBe(true)
  await post(committee, author)
  const sides = rivalsOf(author.session().ledger, key).map(({ id }) => id)
  expect(sides).toHaveLength(2)

  await committee.host.authoring.choose(key, sides[1], sides)
  await post(committee, author)
  expect(rivalsOf(author.session().ledger, key)).toEqual([])
  expect(caseOn(author, key).document.recent_history).toContain('Se purga el aire.')
  expect(caseOn(author, key).details.privacy.labels).not.toEqual([])
})

test('a grader’s copy has no gold prose, and gives way to the whole case for its review', async () => {
  const committee = await committeeWith(EXAMPLE)
  const member = await remoteMember(committee, 'R07')
  await assignTo(committee, ['R07'])
  const early = await committee.packetFor('R07')
  const { key } = JSON.parse(await decrypted(early, member)).records[0]
  await member.open(early)
  expect(caseOn(member, key).gold.proseBefore).toBe('')
  await committee.host.members.giveForReview(key, 'R07')
  expect((await post(committee, member)).remarks).toEqual([])
  expect(caseOn(member, key).gold.proseBefore).toContain('model-written')
})
