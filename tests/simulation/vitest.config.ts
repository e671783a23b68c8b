import { defineConfig } from 'vitest/config'
import { validators } from '../../scripts/validators-plugin.ts'
import { FAULTS } from './faults.js'

const [file, sound, faulty] = FAULTS[process.env.OSMARK_FAULT] ?? []

const fault = {
  name: 'fault',
  enforce: 'pre',
  transform(code, id) {
    if (!file || !id.endsWith(file)) return undefined
    if (!code.includes(sound)) throw new Error(`${file} no longer has “${sound}”`)
    return code.replace(sound, faulty)
  },
}

export default defineConfig({
  plugins: [fault, validators()],
  test: {
    include: ['tests/simulation/*.test.ts'],
    setupFiles: ['tests/support/quick-passphrases.ts', 'tests/support/packed-equality.ts'],
    testTimeout: 120_000,
  },
})
