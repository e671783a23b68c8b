import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { exampleWithoutJudges, filesOf, scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'

function keygen(folder = scratchFolder()) {
  expect(osmark('keygen', '--test', '--out', join(folder, 'chair')).status).toBe(0)
  return join(folder, 'chair')
}

const freeze = (input, key, out, ...more) =>
  osmark(
    'freeze',
    input,
    '--version',
    'v1.0',
    '--key',
    key,
    '--out',
    out,
    '--waive',
    'A test',
    ...more,
  )
const refusal = (words) => ({ status: 1, stderr: expect.stringContaining(words) })

test('no command mixes private files with published ones, whichever came first', () => {
  const [input, key, out] = [exampleWithoutJudges(), keygen(), scratchFolder()]
  const withKey = scratchFolder()
  expect(freeze(input, keygen(withKey), withKey)).toMatchObject(refusal('holds chair'))
  expect(osmark('bundle', input, '--out', withKey)).toMatchObject(refusal('holds chair'))
  expect(freeze(input, key, input)).toMatchObject(refusal('which is private'))
  expect(existsSync(join(input, 'v1.0'))).toBe(false)

  expect(freeze(input, key, out).status).toBe(0)
  const [release, before] = [join(out, 'v1.0'), filesOf(out)]
  const inside = join(release, 'results/new/file')
  const proof = ['--release', release, '--case', 'RO-FOUL-001', '--key', key]
  for (const result of [
    osmark('keygen', '--test', '--out', inside),
    osmark('prove', input, ...proof, '--out', inside),
    osmark('score', input, '--out', join(out, 'tables')),
    osmark('agreement', input, '--resamples', '200', '--out', inside),
    freeze(input, key, scratchFolder(), '--archive', inside),
  ])
    expect(result).toMatchObject(refusal('That folder is published'))
  expect(filesOf(out)).toEqual(before)
}, 180_000)

test('a co-signed release is intact beside the earlier keys.json, which gains no stranger', () => {
  const [out, elsewhere] = [scratchFolder(), scratchFolder()]
  freeze(exampleWithoutJudges(), keygen(), out)
  const earlier = readFileSync(join(out, 'keys.json'))
  osmark('cosign', join(out, 'v1.0'), '--key', keygen())
  cpSync(join(out, 'v1.0'), join(elsewhere, 'v1.0'), { recursive: true })
  writeFileSync(join(elsewhere, 'keys.json'), earlier)
  const verified = () => osmark('verify', join(elsewhere, 'v1.0'))
  const unknown = {
    status: 0,
    stderr: expect.stringMatching(/Signature 2 is valid, but[^]*is intact/),
  }
  expect(verified()).toMatchObject(unknown)
  expect(osmark('cosign', join(elsewhere, 'v1.0'), '--key', keygen()).status).toBe(0)
  expect(verified()).toMatchObject(unknown)
}, 180_000)
