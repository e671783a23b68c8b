import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assignmentsOf } from '#core/journal/assignments'
import { CASE } from '#core/journal/kinds'
import { RECEIVED } from '#core/journal/links'
import { EXAMPLE } from '#tests/support/benchmarks'
import {
  assignTo,
  committeeWith,
  laptopWith,
  post,
  queueKeys,
  remoteMember,
  score,
} from '#tests/support/packets'
import { seeded } from '#tests/support/property'
import { addToHistory, comment, sign, startCase } from '#tests/support/remote-cases'

function stateOf(laptop) {
  const { ledger, member } = laptop.session()
  const heads = laptop.cases().map(({ key }) => ledger.heads(CASE, key).map(({ id }) => id))
  const received = ledger.all(RECEIVED).map(([line, { packet }]) => [line, packet])
  return { cases: laptop.cases(), heads, member, received, assignments: assignmentsOf(ledger) }
}

/** Opens packets in copies of a workspace: in the order written, then shuffled and repeated. */
async function expectConvergence(laptop, paths, order) {
  const { ledger, options } = laptop.session()
  const afterOpening = async (sequence) => {
    const copy = await laptopWith(laptop.id, [], {
      id: options.manifest.id,
      records: [...ledger.records()],
    })
    for (const path of sequence) expect((await copy.open(path)).outcome).not.toBe('refused')
    return stateOf(copy)
  }
  const shuffled = [...paths, ...paths]
    .map((path, at) => ({ path, place: order[at % order.length] }))
    .sort((a, b) => a.place - b.place)
    .map(({ path }) => path)
  const inOrder = await afterOpening(paths)
  expect(await afterOpening(shuffled)).toEqual(inOrder)
  expect(await afterOpening(paths.toReversed())).toEqual(inOrder)
  return inOrder
}

const step = fc.record({
  act: fc.constantFrom('score', 'flag', 'edit', 'comment', 'chairEdits', 'withdraw', 'assign'),
  who: fc.nat(1),
  choice: fc.nat(2),
})

test('any order of packets, with repeats, converges to the same state', async () => {
  const history = fc.array(step, { minLength: 8, maxLength: 12 })
  const order = fc.array(fc.nat(1000), { minLength: 30, maxLength: 30 })
  await fc.assert(
    fc.asyncProperty(history, order, async (steps, places) => {
      const committee = await committeeWith(EXAMPLE)
      const roles = ['author', 'reviewer']
      const members = [
        await remoteMember(committee, 'R07', roles),
        await remoteMember(committee, 'R08', roles),
      ]
      const key = await startCase(members[0])
      await sign(members[0], key, 'submitted')
      await post(members[0], committee)
      await committee.host.members.giveForReview(key, 'R08')
      await assignTo(committee, ['R07', 'R08'])
      for (const member of members) await post(committee, member)

      const up = []
      const down = []
      const scored = new Set()
      for (const [turn, { act, who, choice }] of steps.entries()) {
        const member = members[who]
        const response = (await queueKeys(member))[choice]
        await {
          score: () => scored.add(`${response}/${member.id}`) && score(member, response, turn % 3),
          flag: () =>
            member.host.grading.raiseFlag(response, 'review', { kind: 'gold', text: 'No' }),
          edit: () => addToHistory(member, key, 'Se purga el aire.'),
          comment: () => comment(member, key, `Comentario ${turn}`),
          chairEdits: () => addToHistory(committee, key, 'Se repite la purga.'),
          withdraw: () => committee.host.members.withdraw(member.id),
          assign: () => assignTo(committee, ['R07', 'R08'], { seed: turn }),
        }[act]()
        up.push(await member.packetFor())
        down.push(await committee.packetFor('R07'))
      }

      const { cases } = await expectConvergence(committee, up, places)
      const arrived = cases.flatMap((entry) =>
        entry.responses.flatMap((r) => r.scorings.map((s) => s.key)),
      )
      expect(arrived).toEqual(expect.arrayContaining([...scored]))
      await expectConvergence(members[0], down, places)
    }),
    { ...seeded(6), endOnFailure: true },
  )
})
