import { chmod } from 'node:fs/promises'
import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { recordBundled } from './scripts/bundled-plugin.ts'
import { validators } from './scripts/validators-plugin.ts'

const at = (path: string) => resolve(import.meta.dirname, path)

// The build's own timings are no news to someone starting the app.
const checks = { bundlerTimings: false }

// One accent in a script makes V8 hold all of its source at two bytes a character.
const codegen = { asciiOnly: true }

// Every library is bundled, so the built package needs no node_modules.
export default defineConfig({
  main: {
    plugins: [
      validators(),
      recordBundled(),
      { name: 'osmark:executable', writeBundle: () => chmod(at('out/main/osmark.js'), 0o755) },
    ],
    // fflate's Node entry declares a `require` that clashes with the one electron-vite adds.
    resolve: { alias: [{ find: /^fflate$/, replacement: 'fflate/browser' }] },
    build: {
      target: 'node20.19',
      rollupOptions: {
        checks,
        input: {
          index: at('main/index.ts'),
          host: at('src/host/server/worker.ts'),
          'agreement-thread': at('src/cli/agreement/thread.ts'),
          osmark: at('src/cli/osmark.ts'),
        },
        output: {
          format: 'es',
          entryFileNames: '[name].js',
          // Names stay, for readable stacks. Indentation alone was half of what Node must parse.
          minify: { compress: false, mangle: false, codegen },
          postBanner: ({ name }) => (name === 'osmark' ? '#!/usr/bin/env node' : ''),
        },
      },
    },
  },
  preload: {
    plugins: [recordBundled()],
    build: {
      // A sandboxed preload must be one CommonJS file.
      rollupOptions: {
        checks,
        input: at('preload/index.ts'),
        output: { format: 'cjs', entryFileNames: 'index.cjs' },
      },
    },
  },
  renderer: {
    root: at('src/app'),
    plugins: [vue(), validators(), recordBundled()],
    worker: {
      format: 'es',
      rollupOptions: { checks, output: { minify: { codegen } } },
      plugins: () => [validators(), recordBundled()],
    },
    build: {
      outDir: at('out/renderer'),
      minify: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 6000,
      rollupOptions: { checks, input: at('src/app/index.html'), output: { minify: { codegen } } },
    },
  },
})
