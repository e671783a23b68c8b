import { expect, test } from 'vitest'
import { PAGE_SIZE } from '#core/features/activity/actions'
import { activityOf } from '#core/features/activity/activity'
import { Ledger } from '#core/journal/ledger'
import { SHIPPED } from '#rubrics/shipped'
import { EXAMPLE } from '#tests/support/benchmarks'
import { gradingHost, TOP } from '#tests/support/grading'
import { workspaceHost } from '#tests/support/host'

const lines = ({ entries }) =>
  entries.map(({ member, action, count, names }) => [member, action, count, ...names].join(' '))

test('an import is one entry, with what it brought', async () => {
  const { host, pick, context } = await workspaceHost()
  await host.transfer.import([pick(EXAMPLE)], false)
  const page = await host.activity.page({ page: 0 })
  expect(lines(page).sort()).toEqual(['C01 founded 1', 'C01 imported 1', 'C01 memberAdded 1 C01'])
  const { cases } = context.session().benchmark()
  const responses = cases.flatMap((entry) => entry.responses)
  expect(page.entries[0].tally).toEqual({
    cases: cases.length,
    responses: responses.length,
    scorings: responses.flatMap(({ scorings }) => scorings).length,
  })
})

test('it names no model, and hides others’ work on a case until the onlooker has scored theirs', async () => {
  const { host, become, assign, keyOf, grade, setRoles } = await gradingHost()
  const [first, second] = [keyOf('FOUL', 'alpha'), keyOf('FOUL', 'beta')]
  await assign(first, 'R05')
  await assign(second, 'R06')
  await setRoles('R06', ['reviewer', 'committee'])

  await become('R05')
  await host.grading.raiseFlag(first, 'review', {
    kind: 'unsafe',
    text: 'Propone cloro en las membranas',
  })
  await grade(first, TOP)
  await expect(host.activity.page({ page: 0 })).rejects.toMatchObject({ code: 'team.notAllowed' })

  await become('R06')
  const byR05 = () => host.activity.page({ page: 0, member: 'R05' })
  expect(lines(await byR05())).toEqual([])
  await grade(second, TOP)
  expect(lines(await byR05())).toEqual(['R05 scored 1 RO-FOUL-001', 'R05 flagged 1 RO-FOUL-001'])
  expect(JSON.stringify(await host.activity.page({ page: 0 }))).not.toMatch(/example-|cloro/)
})

test('a new edition is one entry, though it moves every case', async () => {
  const { host } = await gradingHost()
  await host.releases.startNextEdition('v1.0', 'v1.1', true)
  await host.packs.startEdition('v2.0')
  const all = lines(await host.activity.page({ page: 0 }))
  expect(all[0]).toBe('R04 editionStarted 2 v1.1 v2.0')
  expect(all.filter((line) => /imported|editionChanged|caseEdited/.test(line))).toHaveLength(1)
})

const ANYONE = { id: 'C01', blindTo: new Set() }
const minute = (count) => new Date(Date.UTC(2026, 0, 1, 0, count)).toISOString()

function ledgerOf(...rows) {
  const ledger = new Ledger(SHIPPED)
  ledger.add(
    rows.map(([author, at, kind, key], id) => ({
      id: `${id}`,
      kind,
      key,
      parents: [],
      author,
      at: minute(at),
      body: {},
    })),
  )
  return ledger
}

test('work without a pause is one entry, whatever order it arrived in', () => {
  const ledger = ledgerOf(
    ['C01', 40, 'member', 'R03'],
    ['C01', 0, 'member', 'R01'],
    ['C02', 30, 'from-a-newer-version', 'x'],
    ['C01', 71, 'member', 'R04'],
    ['C01', 20, 'member', 'R02'],
  )
  const find = (query) => lines(activityOf(ledger, { page: 0, ...query }, ANYONE))
  expect(find()).toEqual(['C01 memberAdded 1 R04', 'C01 memberAdded 3 R01 R02 R03', 'C02 other 1'])
  expect(find({ area: 'workspace' })).toEqual(['C02 other 1'])
  expect(find({ member: 'C01', since: minute(20), before: minute(71) })).toEqual([
    'C01 memberAdded 2 R02 R03',
  ])
})

test('pages hold every entry once, and a long stretch whole', () => {
  const apart = Array.from({ length: 120 }, (_, at) => ['C01', at * 40, 'member', `R${at}`])
  const unbroken = Array.from({ length: 240 }, (_, at) => ['C02', at * 20 + 1, 'model-key', 'k'])
  const ledger = ledgerOf(...apart, ...unbroken)
  const pages = [0, 1, 2].map((page) => activityOf(ledger, { page }, ANYONE))
  expect(pages.map(({ entries, hasOlder }) => [entries.length, hasOlder])).toEqual([
    [PAGE_SIZE, true],
    [PAGE_SIZE, true],
    [21, false],
  ])
  expect(pages.flatMap(lines)).toEqual([
    'C02 apiKeyChanged 240',
    ...apart.map(([, , , id]) => `C01 memberAdded 1 ${id}`).reverse(),
  ])
})

test('an import whose records arrive scattered, and late, is still one entry', () => {
  const ledger = ledgerOf(
    ['C01', 0, 'response', 'a'],
    ['C01', 5, 'member', 'R01'],
    ['C01', 0, 'response', 'b'],
  )
  const imports = () => activityOf(ledger, { page: 0, area: 'workspace' }, ANYONE).entries
  expect(imports().map(({ tally }) => tally.responses)).toEqual([2])
  ledger.add([{ ...ledger.since(0)[0], id: 'late', key: 'c' }])
  expect(imports().map(({ tally }) => tally.responses)).toEqual([3])
})
