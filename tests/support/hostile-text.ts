import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

/** Text that a spreadsheet, a page, Markdown or a message template would each like to run. */
export const HOSTILE = '=1+1 <img src=x onerror=alert(1)></script> [a](javascript:alert(1)) {n}'

/** The example, with that text at the start of names, sections, answers and justifications. */
export function writeHostileBenchmark(folder: string): string {
  cpSync(resolve(import.meta.dirname, '../../cases'), folder, { recursive: true })
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(json|md|yaml)$/.test(path) || path.startsWith('osmark')) continue
    const text = readFileSync(join(folder, path), 'utf8')
      .replace(/"(subject_version|main_hypothesis|justification)": "/g, `$&${HOSTILE} `)
      .replace(/(provider|subject_version): (.*)/g, `$1: "${HOSTILE} $2"`)
      .replace(/## plant_context\n+/, `$&${HOSTILE} `)
    writeFileSync(join(folder, path), text)
  }
  return folder
}
