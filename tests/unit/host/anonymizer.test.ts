import { expect, test } from 'vitest'
import { filesOf, scratchFolder } from '#tests/support/benchmarks'
import { exampleHost } from '#tests/support/host'

test('the glossary is revised in place, and refuses a name twice', async () => {
  const { anonymizer } = (await exampleHost()).host
  await anonymizer.saveTerm({ term: ' Peña Fría ', kind: 'place', aliases: ['PF2', ' '] })
  const [{ key }] = await anonymizer.glossary()
  await anonymizer.saveTerm({ key, term: 'Peña Fría', kind: 'plant', aliases: ['PF2'] })
  expect(await anonymizer.glossary()).toEqual([
    { key, term: 'Peña Fría', kind: 'plant', aliases: ['PF2'] },
  ])
  await expect(anonymizer.saveTerm({ term: 'pf-2', kind: 'plant' })).rejects.toThrow(/already/)
  await expect(anonymizer.saveTerm({ term: '¿?', kind: 'plant' })).rejects.toThrow(/too short/)
  await anonymizer.removeTerm(key)
  expect(await anonymizer.glossary()).toEqual([])
})

test('a bundle has the chosen cases, passes the gate, and leaves the workspace as it was', async () => {
  const { host, context, pick } = await exampleHost()
  await host.anonymizer.saveTerm({ term: 'permeado', kind: 'plant' })
  const before = context.session().ledger.size
  const [first] = (await host.anonymizer.planBundle()).cases
  const request = { folder: pick(scratchFolder()), as: 'folder', keys: [first.key] }
  await expect(host.anonymizer.exportBundle(request)).rejects.toThrow(/identifiers/)
  await expect(host.anonymizer.exportBundle({ ...request, keys: ['gone'] })).rejects.toThrow(
    /changed/,
  )
  const files = filesOf(await host.anonymizer.exportBundle({ ...request, anonymize: true }))
  expect(Object.keys(files).sort()).toEqual(['bundle.json', `cases/v1.0/${first.caseId}.md`])
  expect(Object.values(files).join()).not.toMatch(/permeado/i)
  expect(context.session().ledger.size).toBe(before)
})

test('a reviewer gets neither the glossary nor a bundle', async () => {
  const { host, become } = await exampleHost()
  await host.members.update({ id: 'R02', roles: ['reviewer'] })
  await become('R02')
  await expect(host.anonymizer.glossary()).rejects.toMatchObject({ code: 'team.notAllowed' })
  await expect(host.anonymizer.clearedWords()).rejects.toMatchObject({ code: 'team.notAllowed' })
  await expect(host.anonymizer.planBundle()).rejects.toMatchObject({ code: 'team.notAllowed' })
})
