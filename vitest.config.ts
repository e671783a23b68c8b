import { defineConfig } from 'vitest/config'
import { validators } from './scripts/validators-plugin.ts'

export default defineConfig({
  plugins: [validators()],
  test: {
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        // These mock no module, and loading the Host again for each file would take two minutes.
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.ts'],
          isolate: false,
          unstubEnvs: true,
        },
      },
      { extends: true, test: { name: 'commands', include: ['tests/commands/**/*.test.ts'] } },
    ],
  },
})
