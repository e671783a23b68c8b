import { defineConfig } from 'vitest/config'
import { validators } from './scripts/validators-plugin.ts'
import { CAP } from './tests/support/caps.js'

// These mock a module, leave a Host's thread running, or measure their process's memory.
const ISOLATED = [
  'tests/commands/{electron-wiring,electron-check,installers}.test.ts',
  'tests/capped/*.test.ts',
  'tests/unit/host/flushing.test.ts',
]

const HOST = 'tests/unit/host/**/*.test.ts'

/** Its files share their modules: loading the Host again for each would take two minutes. */
const sharing = (name: string, files: string, exclude: string[]) => ({
  extends: true as const,
  test: {
    name,
    include: [files],
    exclude,
    setupFiles: [
      'tests/support/quick-passphrases.ts',
      'tests/support/packed-equality.ts',
      'tests/support/windows-copy.ts',
    ],
    isolate: false,
    unstubEnvs: true,
  },
})

export default defineConfig({
  plugins: [validators()],
  test: {
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      sharing('shared', 'tests/{unit,commands,simulation}/**/*.test.ts', [HOST, ...ISOLATED]),
      sharing('host', HOST, ISOLATED),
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
