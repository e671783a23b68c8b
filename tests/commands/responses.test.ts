import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { EXAMPLE, filesOf, readFolders, scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { csvOf, REPLY_ROWS, RESPONSES } from '#tests/support/response-tables'

test('responses writes files that lie over the benchmark, once, and nothing after an error', async () => {
  const [file, out] = [join(scratchFolder(), 'replies.csv'), scratchFolder()]
  const rows = [...REPLY_ROWS, { id: 'RO-FOUL-099', texto: REPLY_ROWS[0].texto }]
  writeFileSync(file, csvOf(rows.map((row) => ({ ...row, quién: 'aux' }))))
  const given = ['--column', 'Quien=subject_id', '--date', '25/03/2026']
  const run = (...more) =>
    osmark('responses', EXAMPLE, '--from', file, '--out', out, ...given, ...more)

  expect(run()).toMatchObject({
    status: 1,
    stdout: 'id=case_id\ntexto=reply\nquién=subject_id\n',
    stderr: expect.stringContaining(
      'replies.csv: row 4, column “id”: There is no case RO-FOUL-099',
    ),
  })
  expect(filesOf(out)).toEqual({})

  expect(run('--skip-invalid').status).toBe(0)
  // Windows has no folder called aux.
  expect(Object.keys(filesOf(out)).sort()).toEqual(
    ['osmark/details', 'responses'].flatMap((folder) =>
      RESPONSES.map(({ case_id }) => `${folder}/v1.0/aux_/${case_id}__run-2026-03-25-001.json`),
    ),
  )
  const { cases } = (await readFolders(EXAMPLE, out)).benchmark
  const added = cases
    .flatMap(({ responses }) => responses)
    .filter(({ provenance }) => provenance.subject_id === 'aux')
  expect(added.map(({ answer }) => answer)).toEqual(RESPONSES.map(({ answer }) => answer))
  expect(run('--skip-invalid').stderr).toContain('New: 0. Already there: 2.')
})
