import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { ROOT } from './setup.js'

export const NOTICES = join(ROOT, 'THIRD-PARTY-NOTICES.txt')

const LICENCE_FILE = /^(licen[cs]e|notice|copying|thirdpartynotices)([-.](?![cm]?[jt]s).*)?$/i
const RULE = '='.repeat(78)

// These publish a file with other libraries already inside it, which the build cannot see.
const EMBEDDED = {
  jszip: ['immediate', 'lie', 'pako', 'setimmediate'],
  'monaco-editor': ['dompurify'],
  // What it holds and does not install is in `pdfmake-licences.txt`.
  pdfmake: `pdfkit fontkit restructure brotli dfa linebreak png-js unicode-trie unicode-properties
    @pdfmake/svg-to-pdfkit base64-js sax`.split(/\s+/),
}

const PREFACE = `Third-party notices

Osmark is under the MIT licence (see LICENSE). Its build holds the data, fonts
and libraries below, each under its own terms. Where a library offers a choice
of licences, Osmark takes the permissive one. The installers also hold Electron
and Chromium, whose notices are LICENSE.electron.txt and LICENSES.chromium.html.`

const CODICONS = `Codicons, the editor's icon font (https://github.com/microsoft/vscode-codicons),
© Microsoft Corporation, under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/).`

const PDF_JS = `PDF.js (https://github.com/mozilla/pdf.js), which unpdf holds, © Mozilla Foundation,
under the Apache License 2.0, whose text is given below.`

const read = (path) =>
  readFileSync(join(ROOT, path), 'utf8')
    .replace(/[ \t\r]+$/gm, '')
    .trim()

/** The libraries of the last build, as `{ name, licence, texts }`. */
export function bundledLibraries() {
  const libraries = new Map()

  function add(file) {
    const [home] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)
    if (!libraries.has(home)) {
      const { name, license } = JSON.parse(read(`${home}/package.json`))
      libraries.set(home, { name, licence: license, folders: new Set() })
      for (const inner of EMBEDDED[name] ?? [])
        add(
          [home, '']
            .map((at) => posix.join(at, 'node_modules', inner, 'package.json'))
            .find((path) => existsSync(join(ROOT, path))),
        )
    }
    // Code that a library took from another has its licence in a folder on the way.
    for (let folder = file; folder !== home;)
      libraries.get(home).folders.add((folder = posix.dirname(folder)))
  }

  for (const file of JSON.parse(read('out/bundled.json'))) add(file)
  return [...libraries.values()].map(({ folders, ...library }) => ({
    ...library,
    texts: [...folders].sort().flatMap(licencesIn),
  }))
}

function licencesIn(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => `${folder}/${name}`)
    .sort()
    .map(read)
}

/** What `THIRD-PARTY-NOTICES.txt` should hold. A text that several libraries share is given once. */
export function notices(libraries) {
  const holders = new Map()
  for (const { name, licence, texts } of libraries.toSorted((a, b) =>
    a.name.localeCompare(b.name, 'en'),
  ))
    for (const text of texts.length
      ? texts
      : ['Its package names this licence, and has no file of it.'])
      holders.set(text, new Set(holders.get(text)).add(`${name} (${licence})`))

  const sections = [
    [
      'The anonymizer’s gazetteer and word lists',
      read('src/core/features/anonymize/lexicon/LICENSES.txt'),
    ],
    ['The font and the polyfills inside pdfmake', read('scripts/pdfmake-licences.txt')],
    ['PDF.js (Apache-2.0)', PDF_JS],
    ['Codicons (CC-BY-4.0)', CODICONS],
    ...[...holders].map(([text, names]) => [[...names].join('\n'), text]),
  ].map(([title, text]) => `${RULE}\n${title}\n${RULE}\n\n${text}`)
  return `${[PREFACE, ...sections].join('\n\n')}\n`
}
