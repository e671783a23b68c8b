import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '#tests/support/command'
import { createProgram } from '../../src/cli/program'

const README = join(ROOT, 'README.md')
const inDocs = (ending) =>
  readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(ROOT, 'docs', file))
const BESIDE_CODE = [
  'main',
  'scripts',
  'src/app',
  'src/core/features/anonymize/lexicon',
  'src/core/lib/stats',
  'src/host/storage',
  'tests/bench',
]
const pages = [
  README,
  join(ROOT, 'CONTRIBUTING.md'),
  join(ROOT, 'CHANGELOG.md'),
  ...inDocs('.md'),
  ...BESIDE_CODE.map((folder) => join(ROOT, folder, 'README.md')),
]

const read = (page) => readFileSync(page, 'utf8')
const prose = (page) => read(page).replace(/^ *```[^]*?^ *```/gm, '')

const links = pages.flatMap((page) =>
  [
    ...prose(page)
      .replace(/`.*?`/g, '')
      .matchAll(/\]\((?![a-z]+:)([^)\s]+)\)/g),
  ].map(([, target]) => {
    const [path, anchor] = decodeURI(target).split('#')
    const file = path ? resolve(dirname(page), path) : page
    return { page, file, anchor, place: `${relative(ROOT, page)}: ${target}` }
  }),
)

/** As GitHub names a heading. */
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

test('every link and picture leads to a file, and to a heading that it has', () => {
  const broken = links.filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  )
  expect(broken.map(({ place }) => place)).toEqual([])
})

test('the README lists every page', () => {
  const listed = links.filter(({ page }) => page === README).map(({ file }) => file)
  expect(inDocs('.md').filter((page) => !listed.includes(page))).toEqual([])
})

test('every picture is shown on some page', () => {
  const shown = links.map(({ file }) => file)
  expect(inDocs('.png').filter((picture) => !shown.includes(picture))).toEqual([])
})

test('every script that a page names exists', () => {
  const { scripts } = JSON.parse(read(join(ROOT, 'package.json')))
  const named = pages.flatMap((page) => read(page).match(/(?<=npm run )[a-z][\w:-]*/g) ?? [])
  expect(named).toContain('build')
  expect(named.filter((name) => !scripts[name])).toEqual([])
})

test('the page of commands has them all', async () => {
  const page = read(join(ROOT, 'docs/commands.md'))
  const names = (await createProgram(ROOT, 'en')).commands.map((command) => command.name())
  expect(names.filter((name) => !page.includes(`\`${name}`))).toEqual([])
})
