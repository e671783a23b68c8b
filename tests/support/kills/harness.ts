import { cpSync, mkdirSync, readdirSync, rmSync, watch } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { onTestFinished } from 'vitest'
import { seededRandom } from '#core/lib/stats/random'
import { scratchFolder } from '../benchmarks'
import { startProgram } from './program'

const newTally = () => ({
  kills: 0,
  'during a call': 0,
  acknowledged: 0,
  lost: 0,
  'failed to reopen': 0,
  'failed to finish': 0,
  leftovers: 0,
})

/**
 * Kills the built program with SIGKILL, `rounds[name]` times at each activity, and starts it again.
 * Most moments in a call touch no file, so half the kills come at a random time within it, and
 * half just after a random one of its changes to the disk. Returns a tally for each activity.
 */
export async function killRepeatedly(activities, rounds, seed) {
  const random = seededRandom(seed)
  const home = scratchFolder()
  let program = await startProgram(home)
  let places = 0
  onTestFinished(() => program.stop('SIGKILL'))

  /** A fresh copy of the activity's workspace, with a backup, open in the program. */
  async function begin({ template, member, begin }) {
    const place = join(home, `place-${++places}`)
    const folder = join(place, 'work')
    for (const name of ['work', 'releases']) mkdirSync(join(place, name), { recursive: true })
    if (template) {
      cpSync(template, folder, { recursive: true })
      await program.open(folder, member)
      await program.call('workspace.setBackupFolder', await program.pick(join(place, 'drive')))
    } else await program.call('workspace.select')
    return { place, folder, ...(await begin(program, { place, folder })) }
  }

  /** How long the work takes, and how many changes it makes, when nothing interrupts it. */
  async function measure(activity) {
    const run = await begin(activity)
    const span = { changes: 0, milliseconds: -performance.now() }
    const stopWatching = onChange(run, () => span.changes++)
    await run.work(() => undefined).finally(stopWatching)
    span.milliseconds += performance.now()
    return span
  }

  async function killOnce(activity, span, byChange, tally) {
    const run = await begin(activity)
    const acknowledged = []
    let [isDone, stopWatching] = [false, undefined]
    const moment = new Promise((resolve) => {
      let left = Math.floor(random() * span.changes)
      if (byChange) stopWatching = onChange(run, () => left-- === 0 && resolve())
      else void setTimeout(random() * span.milliseconds).then(resolve)
    })
    const working = run.work((thing) => acknowledged.push(thing)).then(() => (isDone = true))
    await Promise.race([moment, working])
    await program.stop('SIGKILL')
    stopWatching?.()
    // A refusal is the program's own answer, and no effect of the kill.
    await working.catch((error) => (error.refusal ? Promise.reject(error) : undefined))
    tally.kills++
    tally['during a call'] += Number(!isDone)
    tally.acknowledged += acknowledged.length

    program = await startProgram(home)
    await counting(tally, 'failed to reopen', () => reopen(program, run, activity))
    const held = new Set(await run.held(program))
    tally.lost += acknowledged.filter((thing) => !held.has(thing)).length
    await counting(tally, 'failed to finish', () => run.finish(program))
    await program.call('workspace.select')
    tally.leftovers += readdirSync(run.place, { recursive: true }).filter((path) =>
      path.includes('unfinished'),
    ).length
    rmSync(run.place, { recursive: true })
  }

  const tallies = {}
  for (const [name, count] of Object.entries(rounds)) {
    const span = await measure(activities[name])
    tallies[name] = newTally()
    for (let round = 0; round < count; round++)
      await killOnce(activities[name], span, round % 2 === 0, tallies[name])
  }
  return tallies
}

/** It must open by itself: needing the backup, or finding anything but a torn tail, is a failure. */
async function reopen(program, { folder }, { template, member }) {
  if (!template) return program.call('workspace.state')
  await program.open(folder, member)
  const { trouble, findings } = (await program.call('workspace.state')).open
  const faults = [trouble?.code, ...findings.map(({ kind }) => kind)].filter(
    (fault) => fault && fault !== 'torn',
  )
  if (faults.length) throw new Error(`Reopened with ${faults}`)
}

async function counting(tally, failure, step) {
  try {
    await step()
  } catch (error) {
    tally[failure]++
    console.error(failure, error)
  }
}

function onChange({ place }, listener) {
  const watchers = ['work', 'work/journal', 'work/drafts', 'releases'].flatMap((name) => {
    try {
      return watch(join(place, name), listener)
    } catch {
      // A workspace that is being created has no subfolders yet.
      return []
    }
  })
  return () => watchers.forEach((watcher) => watcher.close())
}
