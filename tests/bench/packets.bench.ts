import { statSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { placedResponses } from '#core/features/grading/work'
import { assign } from '#core/journal/assignments'
import { scratchFolder } from '#tests/support/benchmarks'
import { startProgram } from '#tests/support/kills/program'
import { assignTo, committeeWith, remoteMember } from '#tests/support/packets'
import { hasShared, MODEL_LABELLED, PUBLIC } from '#tests/support/shared'
import { watchMemory } from './support/memory'
import { simulatedFolder, SIZES } from './support/sizes'

async function timed(work) {
  const start = performance.now()
  return { result: await work(), ms: Math.round(performance.now() - start) }
}

test.skipIf(!hasShared)('a packet with every published response', async () => {
  const committee = await committeeWith(PUBLIC, MODEL_LABELLED)
  const reviewer = await remoteMember(committee, 'R07')
  await assignTo(committee, ['R07'])
  const written = await timed(() => committee.packetFor('R07'))
  const opened = await timed(() => reviewer.open(written.result))
  expect(opened.result.tally.tasks).toBe(279)
  const kB = Math.round(statSync(written.result).size / 1000)
  console.log(`279 responses: ${kB} kB, written in ${written.ms} ms, opened in ${opened.ms} ms`)
})

test.skipIf(!hasShared)('a sixth of the large benchmark, written by the built Host', async () => {
  const committee = await committeeWith(simulatedFolder(SIZES.at(-1)))
  await remoteMember(committee, 'R77')
  const tasks = placedResponses(committee.cases())
    .filter((_, at) => at % 6 === 0)
    .map(({ response }) => assign({ responseKey: response.key, member: 'R77', task: 'review' }))
  await committee.session().commit(tasks)

  const program = await startProgram(scratchFolder())
  onTestFinished(() => program.stop())
  await program.open(committee.session().options.folder, 'C01')
  const mail = await program.pick(committee.mail)
  const memory = watchMemory()
  const { result, ms } = await timed(() => program.call('packets.save', ['R77'], mail))
  memory.stop()
  const MB = (statSync(result[0]).size / 1e6).toFixed(1)
  console.log(`${tasks.length} tasks: ${MB} MB in ${ms} ms, the Host at ${memory.take().host} MB`)
})
