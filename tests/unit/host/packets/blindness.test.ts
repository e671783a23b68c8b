import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { MASK } from '#core/features/grading/mask'
import { assignmentsOf } from '#core/journal/assignments'
import { RESPONSE } from '#core/journal/kinds'
import { REPLY_KEY, SECRET_KEYS } from '#core/journal/links'
import { change } from '#core/journal/record'
import { loadAnswer } from '#core/model/long-text'
import { EXAMPLE } from '#tests/support/benchmarks'
import {
  assignTo,
  committeeWith,
  decrypted,
  post,
  queueKeys,
  remoteMember,
  score,
} from '#tests/support/packets'
import { hasShared, MODEL_LABELLED, PUBLIC } from '#tests/support/shared'

const fieldNames = (json) => new Set([...json.matchAll(/"(\w+)":/g)].map(([, name]) => name))

test.skipIf(!hasShared)(
  'a reviewer’s packet, decrypted with their own key, has no subject, provider or other scoring',
  async () => {
    const committee = await committeeWith(PUBLIC, MODEL_LABELLED)
    const reviewer = await remoteMember(committee, 'R07')
    const { subjects, cases } = committee.session().benchmark()
    await committee.host.members.update({
      id: 'R07',
      name: 'Nombre Real',
      roles: ['reviewer'],
      conflicts: { makers: ['Mistral'], cases: [] },
    })
    const responses = cases.flatMap((entry) => entry.responses)
    const boaster = responses.find(({ provenance }) => provenance.subject_id === 'gpt-5-5')
    const body = committee.session().ledger.get(RESPONSE, boaster.key)
    const answer = { ...loadAnswer(body), main_hypothesis: 'Como GPT-5.5, de OpenAI, veo sílice.' }
    await committee.session().commit([change(RESPONSE, boaster.key, { ...body, answer })])
    expect(await assignTo(committee, ['R07'])).toBe(279 - 31)

    const path = await committee.packetFor('R07')
    const text = await decrypted(path, reviewer)
    const { desk, records } = JSON.parse(text)
    expect(desk.work).toHaveLength(248)
    expect(text).toContain(`Como ${MASK}, de ${MASK}, veo sílice.`)
    expect(records.map(({ kind, body }) => [kind, !!body.gold])).toEqual(
      Array(31).fill(['case', true]),
    )

    const scorings = responses.flatMap((response) => response.scorings)
    const secrets = new Set([
      'Nombre Real',
      ...subjects.flatMap(({ subject_id, provider }) => [subject_id, provider]),
      ...responses.flatMap(({ provenance: p }) => [p.subject_version, p.run_id, p.timestamp_utc]),
      ...scorings.flatMap(({ form }) => [form.evaluation_id, form.scoring_timestamp_utc]),
    ])
    expect(scorings).toHaveLength(558)
    const everything = (
      text + readFileSync(path, 'utf8').replace(/"sealed": ".*"/, '')
    ).toLowerCase()
    expect([...secrets].filter((secret) => everything.includes(secret.toLowerCase()))).toEqual([])
    const telling = ['provenance', 'confidence', 'track', 'form', 'justification_long', 'reviews']
    expect(telling.filter((name) => fieldNames(text).has(name))).toEqual([])

    // Nothing else about an item tells one model's from another's: not its fields, nor its place.
    const shapes = desk.work.map((item) =>
      [...Object.keys(item), ...Object.keys(item.answer)].join(),
    )
    expect(new Set(shapes).size).toBe(1)
    const keys = desk.work.map(({ responseKey }) => responseKey)
    expect(keys).toEqual(keys.toSorted())
    for (const key of keys) expect(key).toMatch(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/)
    // Nor can whoever has the same files work the keys out.
    const guessed = (await committeeWith(PUBLIC)).cases().flatMap((entry) => entry.responses)
    expect(guessed).toHaveLength(279)
    expect(guessed.filter(({ key }) => keys.includes(key))).toEqual([])

    expect((await reviewer.open(path)).tally).toMatchObject({ tasks: 248, cases: 31 })
    expect(await queueKeys(reviewer)).toHaveLength(248)
  },
)

test('an arbiter gets the two scorings, and a reviewer never gets the other’s', async () => {
  const committee = await committeeWith(EXAMPLE)
  const reviewer = await remoteMember(committee, 'R07')
  const arbiter = await remoteMember(committee, 'R08')
  await assignTo(committee, ['R07'])
  await post(committee, reviewer)
  for (const key of await queueKeys(reviewer)) await score(reviewer, key, 0)
  await post(reviewer, committee)
  await assignTo(committee, ['R07', 'R08'], { task: 'arbitrate' })
  const { ledger } = committee.session()
  const assignedTo = (id) => assignmentsOf(ledger).filter(({ member }) => member === id)
  const duty = assignedTo('R08').find(({ responseKey }) =>
    assignedTo('R07').some((own) => own.responseKey === responseKey),
  )

  const again = JSON.parse(await decrypted(await committee.packetFor('R07'), reviewer))
  const raters = again.records.flatMap(({ body }) => body.form?.reviewer_id ?? [])
  expect(new Set(raters)).toEqual(new Set(['R07']))
  expect(again.desk.work.filter(({ task, reviews }) => task === 'review' && reviews)).toEqual([])

  const path = await committee.packetFor('R08')
  expect(await decrypted(path, arbiter)).not.toMatch(/example-(alpha|beta|gamma|delta)|2026-03/)
  await arbiter.open(path)
  expect((await arbiter.host.grading.open(duty.responseKey, 'arbitrate')).sides).toHaveLength(2)
  expect((await arbiter.status()).hasNews).toBe(false)
  await score(arbiter, duty.responseKey, 1, 'R08-arbiter')
  expect(await post(arbiter, committee)).toMatchObject({ tally: { scorings: 1 }, remarks: [] })
})

test('private keys reach no file, packet or export, and no guest can use them', async () => {
  const committee = await committeeWith(EXAMPLE)
  const reviewer = await remoteMember(committee, 'R07')
  await assignTo(committee, ['R07'])
  const packet = await decrypted(await committee.packetFor('R07'), reviewer)
  await committee.host.transfer.exportBenchmark(committee.mail, 'folder', true)
  const onDisk = [committee, reviewer].flatMap(({ home }) =>
    readdirSync(home, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')),
  )
  const shown = JSON.stringify(await committee.host.packets.overview())
  const secrets = [committee, reviewer].flatMap(({ session }) => [
    ...session()
      .ledger.all(SECRET_KEYS)
      .flatMap(([, { decryption, signing }]) => [decryption, signing]),
    ...session()
      .ledger.all(REPLY_KEY)
      .map(([, { decryption }]) => decryption),
  ])
  expect(secrets).toHaveLength(5)
  for (const secret of secrets)
    expect([packet, shown, ...onDisk].join().includes(secret)).toBe(false)

  await committee.host.members.add({ id: 'R09', roles: ['reviewer'] }, '')
  await committee.host.workspace.select(committee.session().options.folder)
  await committee.host.workspace.unlock('R09', '')
  expect(await committee.host.packets.overview()).toMatchObject({ side: 'guest', peers: [] })
  await expect(committee.packetFor('R07')).rejects.toMatchObject({ code: 'team.notAllowed' })
})
