import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/universal'
import { scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { hasShared, shared } from '#tests/support/shared'

function run(file, ...options) {
  const out = join(scratchFolder(), 'report')
  const given = ['--scale', '1-3', '--resamples', '10', '--out', out, ...options]
  const { status, stderr } = osmark('agreement', file, ...given)
  const path = join(out, 'statistics.csv')
  return { status, stderr, statistics: existsSync(path) ? readFileSync(path, 'utf8') : undefined }
}

function fileOf(content, name = 'ratings.csv') {
  const path = join(scratchFolder(), name)
  writeFileSync(path, content)
  return path
}

const columns = (...said) => said.flatMap((one) => ['--column', one])
const SCORES = { Ana: [1, 2, 3, 3], Luis: [1, 2, 2, 3], gpt: [1, 3, 3, 2] }
const ITEMS = [0, 1, 2, 3]
const rowsOf = (line) =>
  ITEMS.flatMap((item) =>
    Object.keys(SCORES).map((rater) => line(item, rater, SCORES[rater][item])),
  )
const LONG = [
  'item,rater,rater_kind,criterion,score',
  ...rowsOf(
    (item, rater, score) =>
      `${item},${rater},${rater === 'gpt' ? 'judge' : 'human'},score,${score}`,
  ),
]
const WIDE = [
  'Ronda de junio',
  'Texto,Ana,Luis,gpt',
  ...ITEMS.map((item) => [item, ...Object.values(SCORES).map((scores) => scores[item])].join()),
].join('\n')

test('told which column is which, any layout gives the figures of the plain one', () => {
  const { statistics } = run(fileOf(LONG.join('\n')))
  expect(statistics).toContain('\nhuman,gpt,')
  const renamed = ['Texto,Quién,Valor', ...rowsOf((...cells) => cells.join())].join('\n')
  for (const [text, ...options] of [
    [WIDE, ...columns('Texto=item', 'Ana=human', 'Luis=human', 'gpt=judge')],
    [WIDE, ...columns('Texto=item', 'Ana=score', 'Luis=score', 'gpt=score'), '--judge', 'GPT'],
    [renamed, ...columns('texto=item', 'Quien=rater', 'Valor=score'), '--judge', 'gpt'],
  ])
    expect(run(fileOf(text), ...options)).toMatchObject({ status: 0, statistics })
})

test.each([
  [[], 'Say which is which with --column'],
  [columns('Ana=human'), 'No column is named item'],
  [columns('Eva=human'), 'There is no column “Eva”. The columns are: Texto, Ana, Luis, gpt'],
  [columns('Ana=persona'), 'There is no field “persona”'],
  [[...columns('Texto=item', 'Ana=score', 'Luis=score'), '--judge', 'gpt'], 'no rater “gpt”'],
])('a column per rater with %j is refused', (options, text) => {
  const { status, stderr, statistics } = run(fileOf(WIDE), ...options)
  expect([status, statistics]).toEqual([1, undefined])
  expect(stderr).toMatch(new RegExp(`ratings.csv: .*${text}`))
})

test('--sheet picks one of several tables', async () => {
  const sheets = [LONG.slice(0, 7), LONG].map((lines, at) => ({
    sheet: `Ronda ${at + 1}`,
    data: lines.map((line) => line.split(',')),
  }))
  const blob = await writeWorkbook(sheets).toBlob()
  const file = fileOf(Buffer.from(await blob.arrayBuffer()), 'rounds.xlsx')
  const { statistics } = run(fileOf(LONG.join('\n')))
  expect(run(file, '--sheet', 'ronda 2')).toMatchObject({ status: 0, statistics })
})

describe.skipIf(!hasShared)('tables that other programs wrote', () => {
  const read = (name, ...options) => run(shared('failing/ratings', name), ...options)

  test.each([
    ['ref.xlsx', /Cell E16 holds “#REF!”[^]*Cell E17 holds “#REF!”/],
    ['quote.csv', /quote.csv: A stray quotation mark \("\) on line 4/],
  ])('%s is refused', (name, stderr) => {
    expect(read(name)).toEqual({ status: 1, stderr: expect.stringMatching(stderr) })
  })

  // Five of its six items agree between the two humans.
  test.each(['lbl.csv', 'merged.xlsx'])('%s is read whole', (name) => {
    expect(read(name).statistics).toMatch(/^A,B,Q,all,,exact\w*,6,0.833333/m)
  })

  test('wide.csv and ls.csv are read, given their columns', () => {
    const wide = read('wide.csv', ...columns('Ana=human', 'Luis=human', 'gpt=judge'))
    expect(wide.statistics).toMatch(/^human,gpt,score,all,,exact\w*,6,0.333333/m)
    const studio = read('ls.csv', ...columns('id=item', 'annotator=rater', 'rating=score'))
    expect(studio.stderr).toContain('Taken as humans: 1, 2.')
    expect(studio.statistics).toMatch(/^1,2,score,all,,exact\w*,6,0.000000/m)
  })
})
