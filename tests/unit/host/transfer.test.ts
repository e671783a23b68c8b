import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeOutput } from '#host/storage/disk/write'
import { EXAMPLE, exportOf, filesOf, readFolders, scratchFolder } from '#tests/support/benchmarks'
import { exampleHost, workspaceHost } from '#tests/support/host'
import { goldSentences } from '#tests/support/secrets'

async function part(name, entries) {
  const path = join(scratchFolder(), name)
  await writeOutput(path, new Map(entries))
  return path
}

test('golds can come later, a second import changes nothing, and an export gives all back', async () => {
  const { host, context, pick } = await workspaceHost()
  const files = Object.entries(filesOf(EXAMPLE))
  const isGold = ([path]) => path.startsWith('golds')
  const open = pick(
    await part(
      'public.zip',
      files.filter((file) => !isGold(file)),
    ),
  )
  const golds = pick(await part('golds', files.filter(isGold)))
  const { ledger } = context.session()

  const empty = ledger.size
  expect((await host.transfer.previewImport([open])).tally.cases.added).toBe(5)
  expect(ledger.size).toBe(empty)
  await host.transfer.import([open], false)
  expect((await host.transfer.import([golds], false)).tally.golds).toEqual({
    added: 5,
    same: 0,
    changed: 0,
  })

  const { path } = await host.transfer.exportBenchmark(pick(scratchFolder()), 'zip', true)
  const full = ledger.size
  for (const again of [[open], [open, golds], [pick(path)]]) await host.transfer.import(again, true)
  expect(ledger.size).toBe(full)

  const committeeFiles = async (folder) =>
    new Map(
      [...exportOf((await readFolders(folder)).benchmark)].filter(
        ([file]) => !file.startsWith('osmark/'),
      ),
    )
  expect(await committeeFiles(path)).toEqual(await committeeFiles(EXAMPLE))
})

test('a file that differs replaces nothing unless asked to, and then only as a new revision', async () => {
  const { host, context, pick } = await exampleHost()
  const [path, text] = Object.entries(filesOf(EXAMPLE)).find(
    ([name]) => name === 'cases/v1.0/RO-FOUL-001.md',
  )
  const folder = pick(
    await part('edited', [[path, text.replace('## plant_context\n', '$&Edited. ')]]),
  )
  const held = () => context.session().benchmark().cases[0]

  expect((await host.transfer.import([folder], false)).changedFiles).toEqual([`edited/${path}`])
  expect(held().document.plant_context).not.toContain('Edited.')
  await host.transfer.import([folder], true)
  expect(held().document.plant_context).toContain('Edited.')
  expect(context.session().ledger.history({ name: 'case' }, held().key)).toHaveLength(2)
  expect(held().gold).toBeDefined()
})

test('a broken zip is reported beside what else was found', async () => {
  const { host, pick } = await exampleHost()
  const broken = join(scratchFolder(), 'cut.zip')
  writeFileSync(broken, 'PK not really')
  const { problems, tally } = await host.transfer.previewImport([pick(broken), pick(EXAMPLE)])
  expect(problems[0].message.code).toBe('files.notZip')
  expect(tally.cases.same).toBe(5)
})

test('a reviewer can neither import nor export, and their index names no model and holds no text', async () => {
  const { host, pick, become } = await exampleHost()
  const committee = JSON.stringify((await host.index.since({})).changed)
  expect(committee).toContain('example-alpha')
  expect(goldSentences(EXAMPLE).filter((sentence) => committee.includes(sentence))).toEqual([])

  await host.members.add({ id: 'R09', roles: ['reviewer'] }, '')
  await become('R09')
  await expect(host.transfer.previewImport([pick(EXAMPLE)])).rejects.toMatchObject({
    code: 'team.notAllowed',
  })
  await expect(
    host.transfer.exportBenchmark(pick(scratchFolder()), 'zip', true),
  ).rejects.toMatchObject({
    code: 'team.notAllowed',
  })
  expect(JSON.stringify(await host.index.since({}))).not.toMatch(
    /example-alpha|Example A|"J01"|"scores"/,
  )
})

test('the index is sent only the rows that changed', async () => {
  const { host } = await exampleHost()
  const [stale, ...fresh] = (await host.index.since({})).changed
  const stamps = Object.fromEntries([
    [stale.key, 'old'],
    ...fresh.map(({ key, stamp }) => [key, stamp]),
  ])
  expect((await host.index.since(stamps)).changed).toEqual([stale])
})

test('a row comes without the scores that the index already has', async () => {
  const { host } = await exampleHost()
  const { changed } = await host.index.since({})
  const stamps = changed.map(({ key, stamp }) => [key, stamp.replace(/^[^.]+/, 'old')])
  expect((await host.index.since(Object.fromEntries(stamps))).changed).toStrictEqual(
    changed.map(({ sheet, ...rest }) => rest),
  )
})
