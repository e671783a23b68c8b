import { expect, test } from 'vitest'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { RESPONSE } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { loadAnswer } from '#core/model/long-text'
import { scratchFolder } from '#tests/support/benchmarks'
import { workspaceHost } from '#tests/support/host'
import { COLLECTING, JUDGING, judgesHost } from '#tests/support/judges-host'
import { standIn } from '#tests/support/judging'

test('no gold goes to a server on this machine without consent, nor after it is withdrawn', async () => {
  const { start, run, agree, judges, server, session } = await judgesHost({ agreed: false })
  await expect(start(JUDGING)).rejects.toThrow(/only if you agree/)
  await expect(judges.tryRules('J09', session().benchmark().cases[0], 'Algo')).rejects.toThrow(
    /only if you agree/,
  )
  await expect(judges.consent(JUDGING, 'something else')).rejects.toThrow(/has changed/)
  expect([server.calls, await judges.availableJudges()]).toEqual([[], []])

  const { text } = await judges.preview(JUDGING, 0)
  await agree(JUDGING)
  const [{ origin, consent }] = (await judges.overview()).servers
  expect(consent.by).toBe('R04')
  server.answer = ({ number }) => (number === 2 ? judges.withdrawConsent(origin) : undefined)
  const [stopped] = await run(JUDGING, { concurrency: 1 })
  expect([stopped.stoppedBy.code, server.calls.length]).toEqual(['judge.blocked', 2])
  expect(server.calls[0].body.messages.map(({ content }) => content).join('\n\n')).toBe(text)
})

test('what was previewed is all that can be started: an edit to a case or an answer voids it', async () => {
  const { judges, revise, session, responses } = await judgesHost()
  const stampNow = async () => (await judges.prepare(JUDGING)).stamp
  const first = await stampNow()
  expect(await stampNow()).toBe(first)
  await revise(({ gold }) => ({ gold: { ...gold, proseAfter: 'Otra nota.' } }))
  await expect(judges.start(JUDGING, DEFAULT_LIMITS, first)).rejects.toThrow(/has changed/)
  const second = await stampNow()
  const [{ key, answer }] = responses()
  const edited = { ...loadAnswer({ answer }), requested_data: 'Otro dato.' }
  await session().commit([
    change(RESPONSE, key, { ...session().ledger.get(RESPONSE, key), answer: edited }),
  ])
  expect(await stampNow()).not.toBe(second)
})

test('neither consent nor the key follows a changed address', async () => {
  const { agree, start, judges, endpoint } = await judgesHost({ agreed: false })
  await agree(JUDGING)
  const other = await standIn()
  await judges.saveModel(
    {
      role: 'judge',
      id: 'J09',
      provider: 'Maker',
      endpoint: { ...endpoint, base_url: other.endpoint.base_url },
    },
    '',
    false,
  )
  await expect(start(JUDGING)).rejects.toThrow(/only if you agree/)
  await judges.testConnection(other.endpoint, '')
  expect(other.calls.map(({ headers }) => headers.authorization)).toEqual([undefined])
})

test('a held-out case needs consent, and an identifier needs a waiver even then', async () => {
  const { start, run, agree, revise, server } = await judgesHost({ agreed: false })
  await revise(({ document }) => ({
    heldOut: true,
    document: { ...document, reporting_party: 'jefe@desaladora.example' },
  }))
  await expect(start(COLLECTING)).rejects.toThrow(/held-out/)
  await agree(COLLECTING)
  await expect(start(COLLECTING)).rejects.toThrow(/identifier/)
  expect(server.calls).toEqual([])
  expect(await run({ ...COLLECTING, waiver: 'Fictional' })).toMatchObject([{ tally: { valid: 5 } }])
})

test('a real date in a gold needs a waiver to go to a judge, and none where no gold goes', async () => {
  const { start, agree, revise, judges, server } = await judgesHost({ agreed: false })
  await revise(({ gold }) => ({ gold: { ...gold, proseAfter: 'Ocurrió el 14 de marzo de 2024.' } }))
  await agree(JUDGING)
  await expect(start(JUDGING)).rejects.toThrow(/identifier/)
  expect(server.calls).toEqual([])
  expect((await judges.prepare(JUDGING)).needWaiver).toHaveLength(1)
  expect((await judges.prepare(COLLECTING)).needWaiver).toEqual([])
})

test('a paused run goes on only with the consent and the waiver that it now needs', async () => {
  const { run, judges, server, settled, revise } = await judgesHost()
  const [{ key }] = await run(JUDGING, { cap: 0 })
  await judges.withdrawConsent(server.origin)
  await revise(({ document }) => ({
    document: { ...document, reporting_party: 'jefe@desaladora.example' },
  }))
  await expect(judges.resume(key, DEFAULT_LIMITS)).rejects.toThrow(/only if you agree/)
  const { stamp, needConsent, needWaiver } = await judges.prepare({ run: key })
  expect([needConsent.length, needWaiver.length]).toEqual([5, 1])
  await judges.consent({ run: key }, stamp)
  await expect(judges.resume(key, DEFAULT_LIMITS)).rejects.toThrow(/identifier/)
  expect(server.calls).toEqual([])
  await judges.resume(key, DEFAULT_LIMITS, 'Fictional')
  expect(await settled()).toMatchObject([{ waiver: 'Fictional', tally: { valid: 20 } }])
})

test('neither a stress test nor an author’s aid sends anything unasked', async () => {
  const { start, judges, server, session } = await judgesHost({ agreed: false })
  const draft = { judge: 'J09', version: 'v1.0', family: 'SCAL', language: 'es' }
  await expect(start({ ...JUDGING, kind: 'stress' })).rejects.toThrow(/only if you agree/)
  await expect(judges.draftCase({ ...draft, failure: 'Cal' })).rejects.toThrow(/only if you agree/)
  await judges.consentTo(server.origin)
  await expect(
    judges.draftCase({ ...draft, failure: 'Lo contó jefe@desaladora.example' }),
  ).rejects.toThrow(/identifier/)
  await expect(
    judges.tryRules('J09', session().benchmark().cases[0], 'Avise a jefe@desaladora.example'),
  ).rejects.toThrow(/identifier/)
  expect(server.calls).toEqual([])
})

test.each(['judge', 'stress'])('a plant’s name in a response reaches no %s', async (kind) => {
  const { run, host, judges, server, session, responses } = await judgesHost()
  await host.anonymizer.saveTerm({ term: 'Cabo Yerbal', kind: 'plant' })
  await session().commit(
    responses().map(({ key, answer }) =>
      change(RESPONSE, key, {
        ...session().ledger.get(RESPONSE, key),
        answer: {
          ...loadAnswer({ answer }),
          requested_data: 'La sílice de Cabo Yerbal en el rechazo.',
        },
      }),
    ),
  )
  const request = { ...JUDGING, kind, oneCase: true }
  const { text } = await judges.preview(request, 0)
  await run(request)
  for (const sent of [text, ...server.calls.map(({ raw }) => raw)]) {
    expect(sent).toContain('La sílice de […] en el rechazo.')
    expect(sent).not.toContain('Yerbal')
  }
})

test('a restore point brings back no consent that was withdrawn since', async () => {
  const { host, pick, home } = await workspaceHost()
  const server = await standIn()
  await host.workspace.setBackupFolder(pick(scratchFolder()))
  await host.judges.consentTo(server.origin)
  await host.workspace.backUpNow()
  const [{ id }] = await host.workspace.restorePoints()
  await host.judges.withdrawConsent(server.origin)
  await host.workspace.restorePoint(id)
  expect((await host.workspace.state()).open.earlier.of).toContain(home)
  expect((await host.judges.overview()).servers).toEqual([])
})
