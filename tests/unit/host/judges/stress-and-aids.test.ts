import { expect, test } from 'vitest'
import { contentOfCase } from '#core/model/benchmark'
import { latestPack } from '#core/model/edition'
import { reviewOf } from '#core/model/review'
import { copyOfPack } from '#core/scoring/pack-change'
import { SHIPPED } from '#rubrics/shipped'
import { byJudge, JUDGING, judgesHost } from '#tests/support/judges-host'

test('a stress test leaves no scoring behind', async () => {
  const { run, judges, responses } = await judgesHost()
  const [{ key }] = await run({ ...JUDGING, kind: 'stress' })
  expect((await judges.stressReport(key)).at(-1)).toMatchObject({
    twin: 'instruction',
    responses: 2,
  })
  expect(byJudge(responses())).toEqual([])
})

test('a stress test’s figures stay as they were when the rubric is edited', async () => {
  const answer = ({ number, good }) => ({
    content: { ...good, key_signals: { ...good.key_signals, score: 1 + (number % 2) } },
  })
  const { run, judges, host, session } = await judgesHost({ answer })
  const [{ key }] = await run({ ...JUDGING, kind: 'stress' }, { concurrency: 1 })
  const before = await judges.stressReport(key)
  expect(before[0]).toMatchObject({ twin: 'repeat', changed: { value: 0 } })
  const pack = copyOfPack(SHIPPED, latestPack(session().benchmark()))
  await host.packs.adopt({ ...pack, thresholds: { ...pack.thresholds, pass: 12 } })
  expect(await judges.stressReport(key)).toEqual(before)
})

test('an author tries unsaved rules on a judge, and gets a synthetic draft', async () => {
  const { judges, server, session } = await judgesHost()
  const draft = structuredClone(contentOfCase(session().benchmark().cases[0]))
  draft.gold.answer.case_specific_automatic_fails = [
    { description: 'Abrir el baipás', severity: 'critical', justification: 'Daña' },
  ]
  const cited = ['case-1', '5'].map((rule) => ({ rule, quote: '', justification: 'Lo abre.' }))
  server.answer = ({ good }) => ({ content: { ...good, automatic_fails: cited } })
  expect(await judges.tryRules('J09', draft, 'Abra el baipás')).toMatchObject([
    { description: { es: 'Abrir el baipás' }, severity: 'critical' },
  ])

  server.answer = () => undefined
  const key = await judges.draftCase({
    judge: 'J09',
    version: 'v1.0',
    family: 'SCAL',
    failure: 'Limpian con sulfúrico',
    language: 'es',
  })
  const added = session()
    .benchmark()
    .cases.find((entry) => entry.key === key)
  expect(added).toMatchObject({
    document: { case_id: 'RO-SCAL-002', plant_context: 'Texto de prueba.' },
    details: { origin: 'synthetic' },
  })
  expect(reviewOf(added).state).toBe('draft')
})
