import { InvalidArgumentError, type Command } from 'commander'
import { judgePhrases } from '#core/features/judges/judges.phrases'
import { newCollectRun } from '#core/features/judges/runs'
import { contendersOf, registryEntryOf } from '#core/features/judges/subjects'
import { Refusal } from '#core/lib/text/problem'
import { EFFORTS, type Effort } from '#core/model/endpoint.schema'
import { cliPhrases } from '../cli.phrases'
import { readValidFolders } from '../inputs'
import { CallLog } from '../models/call-log'
import { choicesOf, withRunOptions, type RunOptions } from '../models/options'
import { tidyFailedCalls } from '../models/products'
import { runInto } from '../models/run-into'
import { tell } from '../terminal'
import { askToRegister } from '../to-register'

type Options = RunOptions & { subject: string; effort?: Effort[]; opaqueIds?: boolean }

export function register(program: Command): void {
  const command = program
    .command('collect')
    .description('ask a model about each case once, and write responses/')
    .requiredOption('--subject <id>', 'a subject of subjects/endpoints.yaml')
  withRunOptions(command)
    .option('--effort <levels>', 'sweep these reasoning efforts, each as a subject', effortsIn)
    .option('--opaque-ids', 'send case ids that do not tell the family')
    .action(async (folders: string[], options: Options) => {
      const { out } = options
      const benchmark = await readValidFolders(folders)
      const choices = { ...choicesOf(benchmark, options), opaqueIds: options.opaqueIds ?? false }
      for (const contender of contendersOf(benchmark, options.subject, options.effort)) {
        const run = newCollectRun(benchmark, contender, choices)
        if (run.items.length === 0) throw new Refusal(judgePhrases.nothingToDo, { kind: run.kind })
        const goesOn = await runInto(benchmark, await CallLog.open(out, run), run, options)
        if (options.dryRun) continue
        await tidyFailedCalls(out, run)
        const entry = registryEntryOf(benchmark, contender, run.started_at.slice(0, 10))
        if (!benchmark.subjects.includes(entry)) await askToRegister(entry, out)
        if (!goesOn) break
      }
      if (!options.dryRun) tell(cliPhrases.written, { path: out })
    })
}

function effortsIn(text: string) {
  return text.split(',').map((name) => {
    const effort = EFFORTS.find((level) => level === name.trim())
    if (!effort) throw new InvalidArgumentError(`Give some of: ${EFFORTS.join(', ')}.`)
    return effort
  })
}
