import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '#tests/support/benchmarks'
import { prepareActivities } from '#tests/support/kills/activities'
import { killRepeatedly } from '#tests/support/kills/harness'
import { startProgram } from '#tests/support/kills/program'

// `npm run bench -- kills` is the long run.
test('a kill at each kind of work loses nothing, and the work can be done again', async () => {
  const activities = await prepareActivities()
  const names = Object.keys(activities).filter((name) => name !== 'creating')
  const rounds = Object.fromEntries(names.map((name) => [name, 1]))
  const tallies = await killRepeatedly(activities, rounds, 1)
  const sound = { kills: 1, lost: 0, 'failed to reopen': 0, 'failed to finish': 0, leftovers: 0 }
  expect(Object.values(tallies)).toMatchObject(names.map(() => sound))
})

test('two instances are told of each other, lose nothing, and a killed one is forgotten', async () => {
  const home = scratchFolder()
  const [first, second] = [await startProgram(home), await startProgram(home)]
  onTestFinished(() => Promise.all([first, second].map(({ stop }) => stop('SIGKILL'))))
  const openOn = async (program) => (await program.call('workspace.state')).open
  for (const [at, program] of [first, second].entries()) {
    await program.call('workspace.openExample')
    expect((await openOn(program)).findings).toHaveLength(at)
  }
  for (const [at, program] of [first, second].entries()) {
    await program.call('members.add', { id: `R1${at}`, roles: ['author'] }, '')
    await program.call('drafts.save', 'note', `De la ventana ${at}`)
  }
  expect((await openOn(first)).findings).toMatchObject([{ kind: 'secondInstance' }])

  await second.stop('SIGKILL')
  const open = await openOn(first)
  expect(open).toMatchObject({ findings: [], rivalDrafts: 1 })
  expect(open.members.slice(-2)).toMatchObject([{ id: 'R10' }, { id: 'R11' }])
})
