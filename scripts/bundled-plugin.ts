import { mkdir, writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Plugin } from 'vite'

const OUT = resolve('out')

// One list for the whole build: the shell, the Host, the commands, the page and its workers.
const files = new Set<string>()

/** Writes `out/bundled.json`, the libraries' files that the build holds. The notices come from it. */
export function recordBundled(): Plugin {
  return {
    name: 'osmark:bundled',
    generateBundle(_, bundle) {
      for (const part of Object.values(bundle))
        for (const id of part.type === 'chunk' ? part.moduleIds : part.originalFileNames) {
          const [file] = /node_modules\/[^?]+/.exec(id.replaceAll('\\', '/')) ?? []
          if (file) files.add(file)
        }
    },
    async writeBundle() {
      await mkdir(OUT, { recursive: true })
      await writeFile(resolve(OUT, 'bundled.json'), JSON.stringify([...files].sort(), null, 1))
    },
  }
}
