import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { installAndBuild, ROOT, run } from './setup.js'

// What `npm test` leaves out: a hundred times the property tests' cases, and the longer journeys.

const files = readdirSync(join(ROOT, 'tests'), { recursive: true })
  .map((file) => `tests/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts'))
  .filter((file) => readFileSync(join(ROOT, file), 'utf8').includes('#tests/support/property'))

installAndBuild()
run(`npx vitest run --testTimeout 0 ${files.join(' ')}`, {
  OSMARK_PROPERTY_TIMES: process.env.OSMARK_PROPERTY_TIMES ?? '100',
})
run('npx playwright test --grep @long')
