import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { EXAMPLE } from '#tests/support/benchmarks'
import { assignTo, committeeWith, decrypted, remoteMember } from '#tests/support/packets'
import { csvOf, RESPONSES, TYPED_ROWS } from '#tests/support/response-tables'

function fileFor({ home, pick }, content) {
  writeFileSync(join(home, 'table.csv'), content)
  return pick(join(home, 'table.csv'))
}

test('imported responses come in once, and reach a reviewer without their model or maker', async () => {
  const committee = await committeeWith(EXAMPLE)
  const { tables } = committee.host
  const rows = TYPED_ROWS.map((row) => ({
    ...row,
    Modelo: 'Zorblat-7',
    Fabricante: 'Quuxcorp',
    Acción: 'Soy Zorblat 7, de Quuxcorp: lavar a fondo.',
  }))
  const request = { path: fileFor(committee, csvOf(rows)) }

  // This chair also reviews.
  const preview = await tables.previewResponses(request)
  expect(preview).toMatchObject({ isBlind: true, tally: { added: 2 }, problems: [] })
  expect(JSON.stringify(preview)).not.toMatch(
    new RegExp(`lavar|${RESPONSES[0].answer.main_hypothesis.slice(0, 20)}`),
  )

  expect(
    await Promise.all([tables.importResponses(request), tables.importResponses(request)]),
  ).toEqual([
    { added: 2, same: 0, leftOut: 0 },
    { added: 0, same: 2, leftOut: 0 },
  ])
  expect(committee.session().benchmark().subjects.at(-1)).toMatchObject({
    subject_id: 'Zorblat-7',
    provider: 'Quuxcorp',
  })

  const reviewer = await remoteMember(committee, 'R07')
  await assignTo(committee, ['R07'])
  const packet = await decrypted(await committee.packetFor('R07'), reviewer)
  expect(packet).toContain('lavar a fondo')
  expect(packet).not.toMatch(/zorblat|quuxcorp/i)
  await expect(reviewer.host.tables.previewResponses(request)).rejects.toMatchObject({
    code: 'team.notAllowed',
  })
})

test('a glossary file adds its names, and extends one that is held', async () => {
  const committee = await committeeWith()
  const { anonymizer, tables } = committee.host
  await anonymizer.saveTerm({ term: 'Peña Ficticia', kind: 'plant' })
  const path = fileFor(committee, 'Nombre;Alias\npena ficticia;EPF\nVillaejemplo;\n')
  expect([
    await tables.importGlossary(path, 'place'),
    await tables.importGlossary(path, 'place'),
  ]).toEqual([2, 0])
  expect(await anonymizer.glossary()).toMatchObject([
    { term: 'Peña Ficticia', kind: 'plant', aliases: ['EPF'] },
    { term: 'Villaejemplo', kind: 'place' },
  ])
})

test('a packet past a limit is refused', async () => {
  const committee = await committeeWith()
  const path = fileFor(committee, `{"osmark":${'['.repeat(1e6)}`)
  expect((await committee.open(path)).remarks).toMatchObject([{ code: 'limits.tooDeep' }])
  truncateSync(path, 2 ** 31)
  expect((await committee.open(path)).remarks).toMatchObject([{ code: 'limits.tooLarge' }])
})
