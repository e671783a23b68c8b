import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { dirname, join } from 'node:path'

// On Windows, Node 22's `cpSync` copies nothing, or crashes, where a path has an accent.

function copy(from, to, options = {}) {
  if (options.filter && !options.filter(from)) return
  const isFolder = fs.statSync(from).isDirectory()
  fs.mkdirSync(isFolder ? to : dirname(to), { recursive: true })
  if (!isFolder) return fs.copyFileSync(from, to)
  for (const name of fs.readdirSync(from)) copy(join(from, name), join(to, name), options)
}

if (process.platform === 'win32') {
  fs.cpSync = copy
  syncBuiltinESMExports()
}
