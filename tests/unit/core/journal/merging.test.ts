import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Ledger } from '#core/journal/ledger'
import { MEMBER } from '#core/journal/members'
import { conforms } from '#core/lib/schema/validate'
import { ROLES } from '#core/model/member.schema'
import { SHIPPED } from '#rubrics/shipped'
import { seeded } from '#tests/support/property'

const FIRST = { id: 'R01', roles: ['reviewer'] }
const laptop = fc.nat(2)
const step = fc.oneof(
  fc.record({ on: laptop, hears: laptop }),
  fc.record({
    on: laptop,
    edit: fc.oneof(
      fc.record({ name: fc.constantFrom('Ana', 'Berta') }),
      fc.record({ roles: fc.subarray([...ROLES], { minLength: 1 }) }),
      fc.constant({ removed: true }),
      fc.record({ maker: fc.constantFrom('A', 'B', 'C') }),
    ),
  }),
)

/** Three laptops edit one member, and now and then one hears from another. */
function recordsOf(steps) {
  const ledgers = [new Ledger(SHIPPED), new Ledger(SHIPPED), new Ledger(SHIPPED)]
  const record = (id, parents, body) => {
    return {
      id: `r${id}`,
      kind: 'member',
      key: 'R01',
      parents,
      author: 'C01',
      at: `${id % 7}`,
      body,
    }
  }
  for (const ledger of ledgers) ledger.add([record(0, [], FIRST)])
  for (const [at, { on, hears, edit }] of steps.entries()) {
    const ledger = ledgers[on]
    if (!edit) ledger.add([...ledgers[hears].records()])
    else {
      const { maker, ...fields } = edit
      const body = { ...ledger.get(MEMBER, 'R01'), ...fields }
      const makers = [...new Set([...(body.conflicts?.makers ?? []), maker])]
      if (maker) body.conflicts = { makers, cases: [] }
      ledger.add([record(at + 1, ledger.parentsFor(MEMBER, 'R01'), body)])
    }
  }
  return ledgers.flatMap((ledger) => [...ledger.records()])
}

test('in any order of arrival, and whichever side is chosen, no removal or conflict of interest is lost', () => {
  const arrivals = fc.array(step, { maxLength: 25, size: 'max' }).chain((steps) => {
    const records = recordsOf(steps)
    return fc.tuple(fc.constant(steps), fc.shuffledSubarray(records, { minLength: records.length }))
  })
  fc.assert(
    fc.property(arrivals, ([steps, shuffled]) => {
      const [atOnce, oneByOne] = [new Ledger(SHIPPED), new Ledger(SHIPPED)]
      atOnce.add(recordsOf(steps))
      for (const record of shuffled) {
        oneByOne.add([record])
        oneByOne.get(MEMBER, 'R01')
      }
      expect(oneByOne.current(MEMBER, 'R01')).toEqual(atOnce.current(MEMBER, 'R01'))
      expect(oneByOne.unsettled()).toEqual(atOnce.unsettled())

      const chosen = atOnce
        .heads(MEMBER, 'R01')
        .map(({ id }) => atOnce.settling(MEMBER, 'R01', id).body)
      for (const member of [atOnce.get(MEMBER, 'R01'), ...chosen]) {
        expect(conforms(MEMBER.schema, member)).toBe(true)
        expect(!!member.removed).toBe(steps.some(({ edit }) => edit?.removed))
        expect(new Set(member.conflicts?.makers)).toEqual(
          new Set(steps.flatMap(({ edit }) => edit?.maker ?? [])),
        )
      }
    }),
    seeded(400),
  )
})
