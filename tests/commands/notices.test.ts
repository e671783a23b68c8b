import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { bundledLibraries, notices, NOTICES } from '../../scripts/notices.js'

const PERMISSIVE = [
  ...['MIT', 'MIT-0', 'ISC', '0BSD', 'BSD-2-Clause', 'BSD-3-Clause', 'Apache-2.0', 'BSL-1.0'],
  ...['Zlib', 'Unlicense', 'CC0-1.0', 'BlueOak-1.0.0', 'OFL-1.1'],
]

/** For an SPDX expression with no nested brackets. Any other is refused. */
const isPermissive = (licence) =>
  String(licence)
    .replace(/^\(([^()]*)\)$/, '$1')
    .split(' OR ')
    .some((choice) => choice.split(' AND ').every((id) => PERMISSIVE.includes(id)))

const libraries = bundledLibraries()

test('the notices are those of this build', () => {
  const isCurrent = readFileSync(NOTICES, 'utf8') === notices(libraries)
  expect(isCurrent, 'They are stale: run `npm run notices`').toBe(true)
})

test('they cover the page, its font and editor, the Host, the commands and the gazetteer', () => {
  const text = notices(libraries)
  for (const name of [
    'dexie',
    '@fontsource-variable/inter',
    'monaco-editor',
    'age-encryption',
    'commander',
  ])
    expect(text).toContain(`\n${name} (`)
  expect(text).toMatch(/GeoNames.*CC BY 4\.0/)
  expect(text).not.toContain('\nvitest (')
})

test('every bundled library has a permissive licence', () => {
  expect(['GPL-3.0-only', 'MIT AND MPL-2.0', undefined].filter(isPermissive)).toEqual([])
  const others = libraries.filter(({ licence }) => !isPermissive(licence))
  expect(others.map(({ name, licence }) => `${name}: ${licence}`)).toEqual([])
})
