import { fileURLToPath } from 'node:url'
import { CommanderError } from 'commander'
import { reasonOf } from '#host/storage/reason'
import { createProgram } from './program'
import { complain, language } from './terminal'

// Built as out/main/osmark.js.
const root = fileURLToPath(new URL(/* @vite-ignore */ '../..', import.meta.url))

try {
  const program = await createProgram(root, language, process.argv[2])
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && 2
  else {
    complain(reasonOf(error))
    process.exitCode = 1
  }
}
