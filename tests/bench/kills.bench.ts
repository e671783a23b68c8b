import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { scratchFolder } from '#tests/support/benchmarks'
import { prepareActivities } from '#tests/support/kills/activities'
import { killRepeatedly } from '#tests/support/kills/harness'
import { hasShared, shared } from '#tests/support/shared'

const EACH = 42

test.skipIf(!hasShared)('kills at random moments lose nothing that was acknowledged', async () => {
  // Over a thousand records, so that the import is more than one line of the journal.
  const simulated = scratchFolder()
  const size = ['--cases', '15', '--subjects', '12']
  execFileSync(process.execPath, [shared('tools/simulate-benchmark.mjs'), simulated, ...size])
  const activities = await prepareActivities({ importing: [simulated] })
  const rounds = Object.keys(activities).map((name) => [name, name === 'creating' ? 6 : EACH])

  const seed = Number(process.env.OSMARK_KILL_SEED ?? 1)
  const tallies = await killRepeatedly(activities, Object.fromEntries(rounds), seed)
  console.table(tallies)
  for (const tally of Object.values(tallies))
    expect(tally).toMatchObject({
      lost: 0,
      'failed to reopen': 0,
      'failed to finish': 0,
      leftovers: 0,
    })
})
