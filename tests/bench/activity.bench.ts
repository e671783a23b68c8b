import { expect, test } from 'vitest'
import { activityOf } from '#core/features/activity/activity'
import { Ledger } from '#core/journal/ledger'
import { SHIPPED } from '#rubrics/shipped'

const CASES = 300
const RESPONSES = 21_000
const SCORINGS = 109_000

/** The large benchmark's records. `minuteOf` says when each scoring was written. */
function ledgerOf(minuteOf) {
  const ledger = new Ledger(SHIPPED)
  const add = (count, recordOf) =>
    ledger.add(
      Array.from({ length: count }, (_, n) => {
        const { minute = 0, author = 'C01', ...rest } = recordOf(n)
        const at = new Date(Date.UTC(2026, 0, 1, 0, minute)).toISOString()
        return { id: `${rest.kind}${n}`, parents: [], author, at, ...rest }
      }),
    )
  add(CASES, (n) => ({ kind: 'case', key: `c${n}`, body: { document: { case_id: `RO-X-${n}` } } }))
  add(RESPONSES, (n) => ({ kind: 'response', key: `r${n}`, body: { caseKey: `c${n % CASES}` } }))
  add(SCORINGS, (n) => {
    const rater = `R${n % 11}`
    const responseKey = `r${n % RESPONSES}`
    const minute = minuteOf(n)
    const author = minute ? rater : 'C01'
    return {
      kind: 'scoring',
      key: `${responseKey}/${rater}`,
      body: { responseKey },
      minute,
      author,
    }
  })
  return ledger
}

const QUERIES = {
  'first look': {},
  'page 10': { page: 9 },
  'one member': { member: 'R3' },
  'a kind of work with no entry': { area: 'releases' },
}

test.each([
  ['imported at once', () => 0],
  ['scored one by one', (n) => 1 + n + 60 * Math.floor(n / 220)],
])('the activity of 130,000 records, %s', (name, minuteOf) => {
  const ledger = ledgerOf(minuteOf)
  expect(ledger.size).toBeGreaterThan(130_000)
  const times = Object.entries(QUERIES).map(([label, query]) => {
    const start = performance.now()
    activityOf(ledger, { page: 0, ...query }, { id: 'C01', blindTo: new Set(['c1']) })
    return `${label} ${Math.round(performance.now() - start)} ms`
  })
  console.log(`Activity, ${name}: ${times.join(', ')}`)
})
