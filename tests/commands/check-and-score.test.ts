import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeOutput } from '#host/storage/disk/write'
import { EXAMPLE, filesOf, scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { hasShared, PUBLIC } from '#tests/support/shared'

test.skipIf(!hasShared)(
  'score writes the published tables, from a zip, whatever its results say',
  async () => {
    const folder = scratchFolder()
    const files = Object.entries({ ...filesOf(PUBLIC), 'results/metrics_per_subject.csv': 'stale' })
    await writeOutput(
      join(folder, 'in.zip'),
      new Map(files.map(([path, text]) => [`benchmark-main/${path}`, text])),
    )
    const { status, stderr } = osmark('score', join(folder, 'in.zip'), '--out', join(folder, 'out'))
    expect(status).toBe(0)
    expect(stderr).toMatch(/warning: .*metrics_per_subject.csv: These results differ/)
    for (const name of ['per_run.csv', 'metrics_per_subject.csv', 'metrics_per_family.csv'])
      expect(readFileSync(join(folder, 'out', name), 'utf8')).toBe(
        readFileSync(join(PUBLIC, 'results', name), 'utf8').replaceAll('\r', ''),
      )
  },
)

test('warnings leave the status 0, and a provisional figure is one', () => {
  expect(osmark('check', EXAMPLE)).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('5 cases, 5 golds'),
  })
  expect(osmark('score', EXAMPLE, '--out', scratchFolder())).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('is provisional'),
  })
})

test('score writes for Spanish Excel on request, and reads that back as up to date', () => {
  const folder = scratchFolder()
  expect(
    osmark('score', EXAMPLE, '--out', join(folder, 'results'), '--csv', 'excel-es').status,
  ).toBe(0)
  expect(readFileSync(join(folder, 'results/metrics_per_subject.csv'), 'utf8')).toMatch(
    /^\ufeffsubject_id;subject_version;.*\r\n.*;0,5;0,\d+;/,
  )
  expect(osmark('check', EXAMPLE, folder)).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('These results differ'),
  })
})

test('an error gives status 1, and score writes nothing', () => {
  const folder = scratchFolder()
  cpSync(EXAMPLE, folder, { recursive: true })
  writeFileSync(join(folder, 'golds/v1.0/RO-FOUL-001_gold.md'), 'No block')
  expect(osmark('check', folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('RO-FOUL-001_gold.md: A gold needs'),
  })
  expect(osmark('score', folder, '--out', join(folder, 'out')).status).toBe(1)
  expect(existsSync(join(folder, 'out'))).toBe(false)
  expect(osmark('check', join(folder, 'nowhere'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cannot be found'),
  })
  expect(osmark('check', scratchFolder())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No benchmark files'),
  })
})

test('versions are never pooled', async () => {
  const next = scratchFolder()
  const files = Object.entries(filesOf(EXAMPLE)).filter(([path]) => path.includes('RO-FOUL-001'))
  await writeOutput(
    next,
    new Map(files.map((file) => file.map((part) => part.replaceAll('v1.0', 'v2.0')))),
  )
  const runsOf = (...flags) => {
    expect(osmark('score', EXAMPLE, next, '--out', join(next, 'out'), ...flags).status).toBe(0)
    return readFileSync(join(next, 'out/per_run.csv'), 'utf8').trim().split('\n').length - 1
  }
  expect(runsOf('--benchmark-version', 'v1.0')).toBe(5 * runsOf())
})

test.each([[[]], [['nonsense']], [['check']], [['score', EXAMPLE]], [['open', '--port', 'x']]])(
  'wrong usage %j gives status 2',
  (args) => {
    expect(osmark(...args).status).toBe(2)
  },
)
