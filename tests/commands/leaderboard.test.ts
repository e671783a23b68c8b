import * as fs from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { EXAMPLE, exampleWithoutJudges, filesOf, scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { HOSTILE } from '#tests/support/hostile-text'
import { filesHolding, goldSentences } from '#tests/support/secrets'
import { hasShared, MODEL_LABELLED, PUBLIC } from '#tests/support/shared'
import { unzipFiles } from '#tests/support/zips'

const rowsOf = (text) =>
  Papa.parse(text.replace(/^\uFEFF/, ''), { header: true, skipEmptyLines: true }).data
function run(...args) {
  const { status, stdout, stderr } = osmark(...args)
  expect(status, stderr).toBe(0)
  return stdout
}
function written(...args) {
  const out = scratchFolder()
  run(...args, '--out', out)
  return out
}

describe.skipIf(!hasShared)('the real benchmark', () => {
  test('gives its operational tables back in their published form', () => {
    const files = filesOf(written('score', PUBLIC))
    for (const name of ['operational_per_subject.csv', 'operational_per_family.csv'])
      expect(rowsOf(files[name])).toEqual(
        // That model gave no valid answer, and has no row in any table.
        rowsOf(fs.readFileSync(join(PUBLIC, 'results', name), 'utf8')).filter(
          ({ subject_id }) => subject_id !== 'gemini-3-1-pro-preview',
        ),
      )
  })

  test('a model that only the panel scored is drawn, audited and corrected', () => {
    const [subject, copy] = ['claude-haiku-4-5', scratchFolder()]
    const isOwn = (path) => path.includes(join('scoring', 'v1.0', subject))
    fs.cpSync(PUBLIC, copy, { recursive: true, filter: (path) => !isOwn(path) })
    const rowIn = (...folders) =>
      rowsOf(filesOf(written('score', ...folders, MODEL_LABELLED))['leaderboard.csv']).find(
        ({ subject_id }) => subject_id === subject,
      )
    const [humans, panel] = [rowIn(PUBLIC), rowIn(copy)]
    expect(Object.keys(humans).join()).toBe(
      'subject_id,subject_version,scored_by,status,n_cases,n_human,q,q_low,q_high,rank',
    )
    expect(humans).toMatchObject({ scored_by: 'humans', n_human: '31' })
    expect(panel).toMatchObject({ scored_by: 'panel', n_cases: '31', n_human: '0', rank: '' })

    const drawn = scratchFolder()
    const list = run('audit', copy, MODEL_LABELLED, '--size', '10', '--out', drawn)
    expect(list).toMatch(/^subject_id,case_id,run_id,reason\r?\n/)
    const asked = rowsOf(list)
    expect(asked.filter(({ reason }) => reason === 'sample')).toHaveLength(10)
    const again = ['--size', '5', '--seed', '9', '--out', scratchFolder()]
    expect(run('audit', copy, MODEL_LABELLED, drawn, ...again)).toBe(list)

    for (const path of fs.readdirSync(PUBLIC, { recursive: true }))
      if (isOwn(path) && asked.some(({ case_id }) => path.includes(`${case_id}__`)))
        fs.cpSync(join(PUBLIC, path), join(copy, path))
    const audited = rowIn(copy, drawn)
    expect(audited).toMatchObject({ scored_by: 'audited', n_human: String(asked.length) })
    expect(Math.abs(audited.q - humans.q)).toBeLessThan(Math.abs(panel.q - humans.q))
    expect(Number(audited.q_low)).toBeLessThan(Number(humans.q))
  })
})

test('a private report holds one model’s results, and no gold or other model', () => {
  const out = written('report', EXAMPLE, '--subject', 'example-delta', '--lang', 'es')
  expect(fs.readdirSync(out).sort()).toEqual(['artifacts.zip', 'report.html', 'report.pdf'])
  const artifacts = unzipFiles(fs.readFileSync(join(out, 'artifacts.zip')))
  const page = fs.readFileSync(join(out, 'report.html'), 'utf8')
  for (const heading of ['Por caso', 'Q por familia', 'por criterio', 'Calibración'])
    expect(page).toContain(heading)
  const everything = [
    page,
    ...[...artifacts].map(([path, bytes]) => path + Buffer.from(bytes)),
  ].join('\n')
  expect(everything).toContain('responses/v1.0/example-delta/')
  for (const secret of [...goldSentences(EXAMPLE), 'example-alpha', 'example-beta'])
    expect(everything).not.toContain(secret)
  expect(osmark('report', EXAMPLE, '--subject', 'nobody', '--out', out).status).not.toBe(0)
})

test('the website shows a signed note beside its row, and is built only from what verifies', () => {
  const [benchmark, home] = [exampleWithoutJudges(), scratchFolder()]
  const [key, releases] = [join(home, 'key'), join(home, 'releases')]
  run('keygen', '--test', '--out', key)
  run('freeze', benchmark, '--version', 'v1.0', '--key', key, '--out', releases, '--waive', 'Test')
  const release = join(releases, 'v1.0')
  const note = (reason) =>
    osmark(
      ...['note', benchmark, '--release', release, '--subject', 'example-alpha'],
      ...['--kind', 'withdrawn', '--reason', reason, '--key', key],
    )
  const gold = fs.readFileSync(join(EXAMPLE, 'golds/v1.0/RO-FOUL-001_gold.md'), 'utf8')
  expect(note(/"rationale": "(.*)"/.exec(gold)[1]).status).not.toBe(0)
  expect(note('Its maker has retired it').status).toBe(0)
  run('verify', release)

  const out = written('site', releases, '--name', HOSTILE)
  const files = filesOf(out)
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['index.es.html', 'leaderboard.md']))
  expect(Object.keys(files).filter((name) => name.endsWith('.svg'))).not.toEqual([])
  expect(files['index.html']).toContain('Its maker has retired it')
  expect(files['index.html']).not.toMatch(/<img src=x|<script|(src|href)="https?:/)
  expect(files['leaderboard.md']).toMatch(/\| – \| example-alpha.*Withdrawn/)
  expect(filesHolding(out, goldSentences(EXAMPLE))).toEqual([])

  const [signed] = fs.readdirSync(join(releases, 'notes'))
  for (const [path, from, to] of [
    [join(releases, 'notes', signed), 'withdrawn', 'corrected'],
    [join(release, 'leaderboard.json'), 'example-alpha', 'example-omega'],
  ]) {
    const text = fs.readFileSync(path, 'utf8')
    fs.chmodSync(path, 0o644)
    fs.writeFileSync(path, text.replace(from, to))
    const { status, stderr } = osmark('site', releases, '--out', scratchFolder())
    expect([status === 0, stderr]).toEqual([false, expect.stringContaining(releases)])
    fs.writeFileSync(path, text)
  }
})
