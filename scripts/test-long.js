import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { installAndBuild, ROOT, run } from './setup.js'

// The property tests alone, each with a hundred times its usual cases.

const files = readdirSync(join(ROOT, 'tests'), { recursive: true })
  .map((file) => `tests/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts'))
  .filter((file) => readFileSync(join(ROOT, file), 'utf8').includes('#tests/support/property'))

installAndBuild()
run(`npx vitest run --testTimeout 0 ${files.join(' ')}`, {
  OSMARK_PROPERTY_TIMES: process.env.OSMARK_PROPERTY_TIMES ?? '100',
})
