import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DEFAULT_RULES, plansOf } from '#core/features/agreement/plan'
import { hasSeenScorings } from '#core/model/review-notes'
import { readFolders, scratchFolder } from '#tests/support/benchmarks'
import { exampleHost } from '#tests/support/host'

const DRAFT = { version: 'v1.0', judges: ['J01'], sealed: ['example-beta'], rules: DEFAULT_RULES }
const responsesOf = (context) =>
  context
    .session()
    .benchmark()
    .cases.flatMap(({ responses }) => responses)

test('a plan is dated by the Host, and travels with the benchmark', async () => {
  const { host, pick } = await exampleHost()
  const before = new Date().toISOString()
  await host.agreement.fixPlan({ ...DRAFT, fixed_at: '2001-01-01T00:00:00Z' })
  const plans = await host.agreement.plans()
  expect(plans.at(-1)).toMatchObject({
    judges: [{ id: 'J01', model: 'example-judge-1' }],
    seen: true,
  })
  expect(plans.at(-1).runs.map(({ sealed }) => sealed)).toEqual([false, true, false, false])
  expect(plans.at(-1).fixed_at >= before).toBe(true)

  const { path } = await host.transfer.exportBenchmark(pick(scratchFolder()), 'folder', true)
  expect(plansOf((await readFolders(path)).benchmark)).toEqual(plans)
  const unreachable = { ...DRAFT, rules: { ...DEFAULT_RULES, sensitivity: 1 } }
  await expect(host.agreement.fixPlan(unreachable)).rejects.toThrow('rules.sensitivity')
})

test('opening a response’s scorings is remembered of a member who could still score it', async () => {
  const { host, context } = await exampleHost()
  const { id } = context.session().member
  const { key, scorings } = responsesOf(context).find(
    (response) =>
      response.scorings.some(({ byJudge }) => !byJudge) &&
      response.scorings.every(({ form }) => form.reviewer_id !== id),
  )
  const evidence = await host.agreement.evidence(key)
  expect(evidence.scorings).toHaveLength(scorings.length)
  expect(evidence.scorings[0].marks).toContain('counts')
  expect(
    responsesOf(context)
      .filter((one) => hasSeenScorings(one, id))
      .map((one) => one.key),
  ).toEqual([key])
})

test('sending responses for review twice sends them once, and can be undone', async () => {
  const { host, context } = await exampleHost()
  const keys = responsesOf(context)
    .slice(0, 2)
    .map(({ key }) => key)
  expect(await host.agreement.sendForReview([...keys, 'gone'])).toEqual(keys)
  expect(await host.agreement.sendForReview(keys)).toEqual([])
  await host.agreement.withdrawReview([keys[0]])
  expect(await host.agreement.sendForReview(keys)).toEqual([keys[0]])
})

test('a response sent for review joins a reviewer’s queue, though it has two scorings, and is blind', async () => {
  const { host, context, become } = await exampleHost()
  const { key, provenance } = responsesOf(context).find(
    ({ scorings }) => scorings.filter(({ byJudge }) => !byJudge).length === 2,
  )
  await host.members.add({ id: 'R09', name: 'Reviewer', roles: ['reviewer'] }, '')
  const isQueued = async () => {
    await become('R09')
    return (await host.grading.queue()).items.some((item) => item.key === key)
  }
  expect(await isQueued()).toBe(false)
  await become('R04')
  await host.agreement.sendForReview([key])
  expect(await isQueued()).toBe(true)
  const gradingItem = JSON.stringify(await host.grading.open(key, 'review'))
  expect(gradingItem).not.toContain(provenance.subject_id)
  expect(gradingItem).not.toMatch(/J0\d|review_request/)
})

test('a reviewer can ask for none of it', async () => {
  const { host, context, become } = await exampleHost()
  const [{ key }] = responsesOf(context)
  await host.members.add({ id: 'R09', name: 'Reviewer', roles: ['reviewer'] }, '')
  await become('R09')
  const { evidence, plans, fixPlan, sendForReview } = host.agreement
  for (const call of [() => evidence(key), plans, () => fixPlan(DRAFT), () => sendForReview([key])])
    await expect(call()).rejects.toMatchObject({ code: 'team.notAllowed' })
})

test('a report is saved only inside a picked folder, and never over an earlier one', async () => {
  const { host, pick } = await exampleHost()
  const [folder, files] = [scratchFolder(), { 'report.html': btoa('hello') }]
  await expect(host.agreement.saveReport(folder, files)).rejects.toThrow(folder)
  const first = await host.agreement.saveReport(pick(folder), files)
  expect(await host.agreement.saveReport(folder, files)).not.toBe(first)
  await expect(host.agreement.saveReport(folder, { '../out.html': '' })).rejects.toThrow('outside')
  expect([join(first, 'report.html'), join(folder, 'out.html')].map(existsSync)).toEqual([
    true,
    false,
  ])
})
