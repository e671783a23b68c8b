import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { CHECK_ITEMS } from '#core/model/release.schema'
import { exampleUnscored, scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { marksFor, TOP } from '#tests/support/grading'
import { PASSPHRASE } from '#tests/support/host'
import { startProgram } from '#tests/support/kills/program'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

test('the built Host does the main job in folders with accents, spaces and paths past 260 letters', async () => {
  const [home, newLaptop] = [scratchFolder(), scratchFolder()]
  const deep = join(
    home,
    ...Array(5).fill('Documentación de la desaladora (año 2), revisión técnica'),
  )
  let program = await startProgram(home)
  onTestFinished(() => program.stop())
  function folder(name) {
    mkdirSync(join(deep, name), { recursive: true })
    return program.pick(join(deep, name))
  }

  await program.call('workspace.create', {
    parent: await folder('Comité'),
    name: 'Ósmosis 2026',
    member: { id: 'C01', name: 'Begoña', roles: ['reviewer', 'committee'] },
    passphrase: PASSPHRASE,
    backupFolder: await folder('Copia de seguridad'),
  })
  await program.call('transfer.import', [await program.pick(exampleUnscored())], false)
  const ratings = async () =>
    (await program.call('index.since', {})).changed.flatMap(({ sheet }) => sheet.responses)
  const { items: responses } = await program.call('grading.queue')
  expect(responses).toHaveLength(20)
  for (const { key } of responses) {
    const { guide } = await program.call('grading.open', key, 'review')
    const marks = marksFor(DEFAULT_PACK, TOP)
    await program.call('grading.submit', { key, task: 'review', marks, stamp: guide.stamp })
  }

  await program.call('releases.makeKey', PASSPHRASE, await folder('Memoria USB'))
  const reasons = Object.fromEntries(CHECK_ITEMS.map((item) => [item, 'Una prueba']))
  const request = { version: 'v1.0', licence: 'CC0', language: 'es', reasons }
  const { digest } = await program.call('releases.preview', request)
  const release = await program.call(
    'releases.publish',
    digest,
    await folder('Pública'),
    PASSPHRASE,
  )
  expect([release, `${release}.zip`].map((path) => osmark('verify', path).status)).toEqual([0, 0])
  expect(existsSync(await program.call('releases.saveArchive', await folder('Archivo')))).toBe(true)
  const { path } = await program.call(
    'transfer.exportBenchmark',
    await folder('Todo'),
    'folder',
    true,
  )
  expect(osmark('check', path).stderr).toContain(`${responses.length} human scorings`)

  await program.call('workspace.backUpNow')
  const { records } = program
  await program.stop('SIGKILL')
  rmSync(join(deep, 'Comité'), { recursive: true, maxRetries: 5 })
  program = await startProgram(newLaptop)
  const [backup] = readdirSync(join(deep, 'Copia de seguridad'))
  await program.open(join(deep, 'Copia de seguridad', backup), 'C01', PASSPHRASE)
  expect(program.records).toBe(records)
  expect((await ratings()).map((one) => one.ratings.length)).toEqual(responses.map(() => 1))
})
