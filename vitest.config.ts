import { defineConfig } from 'vitest/config'
import { validators } from './scripts/validators-plugin.ts'
import { CAP } from './tests/support/caps.js'

// These mock a module, leave a Host's thread running, or measure their process's memory.
const ISOLATED = [
  'tests/commands/{electron-wiring,electron-check,installers}.test.ts',
  'tests/capped/*.test.ts',
  'tests/unit/host/flushing.test.ts',
]

export default defineConfig({
  plugins: [validators()],
  test: {
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        // Loading the Host again for each file would take two minutes.
        test: {
          name: 'shared',
          include: ['tests/{unit,commands,simulation}/**/*.test.ts'],
          exclude: ISOLATED,
          setupFiles: [
            'tests/support/quick-passphrases.ts',
            'tests/support/packed-equality.ts',
            'tests/support/windows-copy.ts',
          ],
          isolate: false,
          unstubEnvs: true,
        },
      },
      {
        extends: true,
        test: {
          name: 'isolated',
          include: ISOLATED,
          execArgv: [`--max-old-space-size=${CAP.heapMegabytes}`],
          testTimeout: CAP.seconds * 1000,
        },
      },
    ],
  },
})
