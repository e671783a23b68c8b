import { defineConfig } from '@playwright/test'

export default defineConfig({
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  outputDir: '../../test-results',
})
