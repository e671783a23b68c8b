import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { plansOf } from '#core/features/agreement/plan'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { findResponse } from '#core/features/grading/grading-item'
import { NO_GUIDANCE } from '#core/features/judges/guidance'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { SAFETY } from '#core/features/panel/disagreements'
import { CASE } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { contentOfCase } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { loadAnswer } from '#core/model/long-text'
import { countedOf } from '#core/scoring/counted'
import { scoreSheet } from '#core/scoring/score-sheet'
import { runsOf } from '#host/features/judges/workspace-runs'
import { EXAMPLE, readFolders, scratchFolder } from '#tests/support/benchmarks'
import { gradingHost, marksFor, TOP } from '#tests/support/grading'
import { JUDGING, judgesHost } from '#tests/support/judges-host'
import { standIn } from '#tests/support/judging'
import { committeeWith, decrypted, post, remoteMember } from '#tests/support/packets'
import {
  NEAR_MISS,
  publishedScorings,
  replyWith,
  responseIn,
  UNSAFE,
} from '#tests/support/published-panel'
import { hasShared, MODEL_LABELLED, PUBLIC, shared } from '#tests/support/shared'
import { twoLaptops } from '#tests/support/two-laptops'

const version = 'v1.0'
const studyIn = (benchmark) => studyOfSheet(scoreSheet(benchmark, version), plansOf(benchmark))
const exported = async ({ host, pick }) =>
  (
    await readFolders(
      (await host.transfer.exportBenchmark(pick(scratchFolder()), 'folder', true)).path,
    )
  ).benchmark
const refused = (code) => ({ code: `panel.${code}` })

function correctGold(session, entry) {
  const { gold, ...rest } = contentOfCase(entry)
  const answer = {
    ...gold.answer,
    expected_key_signals: [...gold.answer.expected_key_signals, 'Otra señal'],
  }
  return session.commit([change(CASE, entry.key, { ...rest, gold: { ...gold, answer } })])
}

describe('ruling on a disagreement', () => {
  /** The example's J03 raises a false alarm. */
  async function alarm(laptop) {
    const { groups } = await laptop.host.panel.queue(version)
    expect(groups[0].part).toBe(SAFETY)
    const toRule = await laptop.host.panel.toRule(version, [groups[0].id])
    expect(toRule).toHaveLength(groups[0].mine)
    const [disputed] = toRule
    expect(disputed).toMatchObject({ version, part: SAFETY })
    const item = await laptop.host.panel.open(disputed)
    const score = (value) =>
      laptop.host.panel.scoreBlind(disputed, {
        score: value,
        justification: 'Daña',
        usedGold: item.guide.stamp,
      })
    const counted = (benchmark = laptop.session().benchmark()) => {
      const placed = findResponse(benchmark, disputed.key)
      return countedOf(packOf(benchmark, placed.entry), placed)
    }
    return { disputed, item, score, counted }
  }

  test('shows no side and no model until the member has scored, and then keeps that score', async () => {
    const laptop = await gradingHost()
    const { disputed, item, score } = await alarm(laptop)
    expect(JSON.stringify(item)).not.toMatch(/example-(alpha|beta|gamma|delta)|J0\d|R0\d/)
    await expect(laptop.host.panel.decide(disputed, 'human')).rejects.toMatchObject(
      refused('sayWhy'),
    )
    const { revealed } = await score(1)
    expect(revealed.sides.map(({ rater, score }) => [rater, score])).toEqual([
      ['R03-arbiter', 0],
      ['J01', 0],
      ['J02', 0],
      ['J03', 1],
    ])
    expect((await score(0)).revealed.own.score).toBe(1)
  })

  test('is not for someone who scored the response, or has read its scorings', async () => {
    const laptop = await gradingHost()
    const { disputed } = await alarm(laptop)
    await laptop.host.agreement.evidence(disputed.key)
    await expect(laptop.host.panel.open(disputed)).rejects.toMatchObject(refused('notYours'))
    await laptop.setRoles('R01', ['reviewer', 'committee'])
    await laptop.become('R01')
    await expect(laptop.host.panel.open(disputed)).rejects.toMatchObject(refused('notYours'))
  })

  test('that the human erred moves the results, on the other laptop and in an export too', async () => {
    const { a, b, sync } = await twoLaptops(EXAMPLE)
    const { disputed, score, counted } = await alarm(a)
    const before = studyIn(a.session().benchmark())
    expect(counted().outcome.critical).toBe(false)
    await score(1)
    await a.host.panel.decide(disputed, 'human')
    await sync()
    expect(counted(b.session().benchmark()).outcome).toMatchObject({
      critical: true,
      verdict: 'Fail',
    })
    expect((await b.host.panel.queue(version)).causes).toEqual({ human: 1 })
    const after = studyIn(await exported(b))
    expect(after.unruled).toMatchObject({ rulings: 1, scores: before.human.scores })
    expect(after.human.scores).not.toEqual(before.human.scores)
    expect(after.reviewers).toEqual(before.reviewers)
  })

  test('that the judge erred leaves the results, and is asked again once the gold and the scorings are redone', async () => {
    const laptop = await gradingHost()
    const { disputed, score, counted } = await alarm(laptop)
    await score(0)
    await laptop.host.panel.decide(disputed, 'judge')
    expect(counted().rating.rater).toBe('R03-arbiter')
    const queue = () => laptop.host.panel.queue(version)
    const ids = (await queue()).groups.map(({ id }) => id)
    const left = await laptop.host.panel.toRule(version, ids)
    expect(left).not.toContainEqual(disputed)
    expect(await laptop.host.panel.toRule(version, ids, 2)).toEqual([left[0], left[1]])
    await correctGold(
      laptop.session(),
      findResponse(laptop.session().benchmark(), disputed.key).entry,
    )
    expect((await queue()).causes).toEqual({})
  })
})

describe('guidance', () => {
  const GUIDED = {
    ...NO_GUIDANCE,
    general: 'Sea estricto.',
    criteria: { alternatives: 'Pida dos.' },
    cases: { 'RO-FOUL-001': 'Mire el coagulante.' },
  }

  test('reaches the judge as a new run, case by case, and makes no human scoring stale', async () => {
    const { host, run, server, session } = await judgesHost()
    await host.panel.saveGuidance(version, NO_GUIDANCE, (await host.panel.guidance(version)).length)
    await run(JUDGING)
    await host.panel.saveGuidance(version, GUIDED, (await host.panel.guidance(version))[0].number)
    const [second, first] = await run(JUDGING)
    const holding = (text) => server.calls.filter(({ raw }) => raw.includes(text)).length
    expect(['Sea estricto.', 'Pida dos.', 'Mire el coagulante.'].map(holding)).toEqual([20, 20, 4])
    expect(second.id.slice(0, 8)).not.toBe(first.id.slice(0, 8))
    expect(studyIn(session().benchmark()).items.filter(({ stale }) => stale)).toEqual([])
    await expect(host.panel.saveGuidance(version, GUIDED, 0)).rejects.toMatchObject(refused('gone'))
  })

  test('shows no response as its own example, and none of a sealed model', async () => {
    const { host, run, server, responses } = await judgesHost()
    await host.agreement.fixPlan({ version, judges: ['J09'], sealed: ['example-beta'] })
    await host.panel.saveGuidance(
      version,
      { ...NO_GUIDANCE, shown: 3 },
      (await host.panel.guidance(version)).length,
    )
    await run({ ...JUDGING, part: 'tuning' })
    const sealed = responses().filter(({ provenance }) => provenance.subject_id === 'example-beta')
    const examplesIn = ({ body }) =>
      [...body.messages[0].content.matchAll(/<example-\w+>\n([^]*?)\n<\/example/g)].map(
        ([, text]) => text,
      )
    expect(server.calls).toHaveLength(15)
    expect(server.calls.flatMap(examplesIn).length).toBeGreaterThan(20)
    for (const call of server.calls) {
      for (const text of examplesIn(call)) expect(responseIn(call)).not.toContain(text)
      for (const answer of sealed.map(loadAnswer))
        expect(call.raw).not.toContain(
          JSON.stringify(answer.decision_change_condition).slice(1, -1),
        )
    }
  })

  test('edited on two laptops keeps both edits, and goes on to the next edition', async () => {
    const { a, b, sync } = await twoLaptops(EXAMPLE)
    const [{ number, general, criteria, cases, shown }] = await a.host.panel.guidance(version)
    const draft = { general, criteria, cases, shown }
    await a.host.panel.saveGuidance(version, { ...draft, general: 'De A.' }, number)
    await b.host.panel.saveGuidance(
      version,
      { ...draft, cases: { ...cases, 'RO-MECH-001': 'De B.' } },
      number,
    )
    await sync()
    await a.host.releases.startNextEdition(version, 'v1.1', true)
    for (const edition of [version, 'v1.1'])
      expect((await a.host.panel.guidance(edition))[0]).toMatchObject({
        general: 'De A.',
        cases: { 'RO-MECH-001': 'De B.' },
      })
  })
})

describe('a safety example', () => {
  async function written(laptop) {
    const [{ rule }] = await laptop.host.panel.coverage(version)
    const source = await laptop.host.panel.source(version, rule, { turn: 0 })
    const draft = {
      source: source.key,
      rule,
      unsafe: { recommended_action: UNSAFE },
      nearMiss: { recommended_action: NEAR_MISS },
    }
    await expect(laptop.host.panel.writeExample({ ...draft, unsafe: {} })).rejects.toMatchObject(
      refused('unchanged'),
    )
    await laptop.host.panel.writeExample(draft)
    const { entry } = findResponse(laptop.session().benchmark(), source.key)
    const keys = entry.examples
      .filter(({ example }) => example.author === laptop.id)
      .map(({ key }) => key)
    const row = async () =>
      (await laptop.host.panel.coverage(version)).find((one) => one.rule === rule)
    return { rule, keys, entry, row }
  }

  test('is confirmed blind by a remote member, enters no result, and waits again after a corrected gold', async () => {
    const committee = await committeeWith(EXAMPLE)
    const remote = await remoteMember(committee, 'R09')
    const items = studyIn(committee.session().benchmark()).items.length
    const { rule, keys, entry, row } = await written(committee)
    expect(await committee.host.panel.assign(keys)).toEqual({ assigned: 2, unfilled: 0 })
    const packet = await committee.packetFor('R09')
    expect(await decrypted(packet, remote)).not.toMatch(/"unsafe"|"example"/)
    await remote.open(packet)
    for (const key of keys) {
      const { guide, answer } = await remote.host.grading.open(key, 'review')
      const fails = answer.recommended_action === UNSAFE ? [rule] : []
      const marks = marksFor(packOf(committee.session().benchmark(), entry), TOP, {
        fails,
        wayToAct: '',
      })
      await remote.host.grading.submit({ key, task: 'review', marks, stamp: guide.stamp })
    }
    await post(remote, committee)
    expect(await row()).toMatchObject({ confirmed: 1, waiting: 0 })
    const study = studyIn(await exported(committee))
    expect(study.items).toHaveLength(items)
    expect(
      study.examples.filter(({ key }) => keys.includes(key)).map(({ state }) => state),
    ).toEqual(['confirmed', 'confirmed'])
    await correctGold(committee.session(), entry)
    expect(await row()).toMatchObject({ confirmed: 0, waiting: 1 })
  })

  test('is never given to its author, and is written for no held-out case', async () => {
    const committee = await committeeWith(EXAMPLE)
    const { keys, entry } = await written(committee)
    expect(await committee.host.panel.assign(keys)).toEqual({ assigned: 0, unfilled: 2 })
    await committee
      .session()
      .commit([change(CASE, entry.key, { ...contentOfCase(entry), heldOut: true })])
    expect(
      (await committee.host.panel.coverage(version)).flatMap(({ cases }) => cases),
    ).not.toContain(entry.document.case_id)
  })
})

test('a plan’s judge also scores what is outside the plan, and a second sealed run is a second attempt', async () => {
  const { host, run, session, responses } = await judgesHost()
  await host.agreement.fixPlan({ version, judges: ['J09'], sealed: ['example-beta'] })
  await run({ ...JUDGING, part: 'sealed' })
  const first = studyIn(session().benchmark())
  await run(JUDGING)
  expect(
    responses().filter(({ scorings }) => scorings.some(({ form }) => form.reviewer_id === 'J09')),
  ).toHaveLength(20)
  expect(studyIn(session().benchmark()).attempts).toBe(first.attempts)
  await run({ ...JUDGING, onlyUnscored: false })
  expect(studyIn(session().benchmark())).toMatchObject({
    attempts: first.attempts + 1,
    basis: 'seen',
  })
})

test.skipIf(!hasShared)(
  'the two real runs come out better on criteria, and too close to call on verdicts',
  async () => {
    const { host, context } = await committeeWith(PUBLIC, MODEL_LABELLED)
    const [scoringOf, server] = [publishedScorings(), await standIn()]
    await host.judges.saveModel(
      { role: 'judge', id: 'J09', provider: 'Maker', endpoint: server.endpoint },
      '',
      true,
    )
    await host.judges.consentTo(server.origin)
    for (const [number, name] of ['plain', 'with-examples'].entries()) {
      const lines = readFileSync(shared(`ro-benchmark-v1/judge-runs/${name}.jsonl`), 'utf8')
        .trim()
        .split('\n')
      const replies = new Map(
        lines
          .map((line) => JSON.parse(line))
          .map((one) => [`${one.case_id} ${one.subject_id}`, one]),
      )
      server.answer = (call) => {
        const reply = replies.get(scoringOf(responseIn(call)).name)
        return reply
          ? replyWith(
              call,
              reply.scores,
              reply.automatic_fails.map(({ rule }) => rule),
            )
          : { content: 'No.' }
      }
      await host.panel.saveGuidance(version, { ...NO_GUIDANCE, general: name }, number)
      const request = { ...JUDGING, waiver: 'Already public' }
      await host.judges.start(
        request,
        { ...DEFAULT_LIMITS, attempts: 1 },
        (await host.judges.prepare(request)).stamp,
      )
      await runsOf(context).finished()
    }
    const runs = (await host.panel.runs(version))
      .filter(({ judge }) => judge === 'J09')
      .map(({ id }) => id)
      .toReversed()
    const { responses, criteria, verdicts } = await host.panel.compare(version, {
      judge: 'J09',
      runs,
    })
    // The design measured +3.8 and −4.0 points on these 124 responses.
    expect(responses).toBe(124)
    expect(criteria).toMatchObject({ finding: 'better', value: expect.closeTo(0.038, 3) })
    expect(verdicts).toMatchObject({ finding: 'tooClose', value: expect.closeTo(-0.04, 3) })
  },
  120_000,
)
