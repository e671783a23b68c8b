import { InvalidArgumentError, type Command } from 'commander'
import { judgePhrases } from '#core/features/judges/judges.phrases'
import { MOST_RUNS } from '#core/features/judges/limits'
import { newCollectRuns } from '#core/features/judges/repeats'
import { contendersOf, registryEntryOf, type Contender } from '#core/features/judges/subjects'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { editionPrompt } from '#core/model/edition-prompt'
import { EFFORTS, type Effort } from '#core/model/endpoint.schema'
import { tellsCaseId } from '#core/model/prompt'
import { promptPhrases } from '#core/model/prompt.phrases'
import { cliPhrases } from '../cli.phrases'
import { readValidFolders } from '../inputs'
import { wholeNumber } from '../whole-number'
import { CallLog } from '../models/call-log'
import { choicesOf, withRunOptions, type RunOptions } from '../models/options'
import { tidyFailedCalls } from '../models/products'
import { runInto } from '../models/run-into'
import { tell, warn } from '../terminal'
import { askToRegister } from '../to-register'

type Options = RunOptions & {
  subject: string
  effort?: Effort[]
  opaqueIds?: boolean
  runs: number
}

export function register(program: Command): void {
  const command = program
    .command('collect')
    .description('ask a model about each case with the edition’s prompt, and write responses/')
    .requiredOption('--subject <id>', 'a subject of subjects/endpoints.yaml')
  withRunOptions(command)
    .option('--effort <levels>', 'sweep these reasoning efforts, each as a subject', effortsIn)
    .option(
      '--runs <n>',
      'answers to each case; the runs share the cap',
      wholeNumber(1, MOST_RUNS),
      1,
    )
    .option('--opaque-ids', 'send case ids that do not tell the family')
    .action(async (folders: string[], options: Options) => {
      const benchmark = await readValidFolders(folders)
      for (const contender of contendersOf(benchmark, options.subject, options.effort))
        if (!(await collectFrom(benchmark, contender, options))) break
      if (!options.dryRun) tell(cliPhrases.written, { path: options.out })
    })
}

/** Says whether another subject should follow. */
async function collectFrom(benchmark: Benchmark, contender: Contender, options: Options) {
  const { out, runs, opaqueIds = false } = options
  const choices = { ...choicesOf(benchmark, options), opaqueIds, runs }
  const { version } = choices
  const logs: CallLog[] = []
  while (logs.length < runs)
    logs.push(
      await CallLog.open(out, { kind: 'collect', version, who: contender.id }, logs.length + 1),
    )
  const begun = logs.flatMap((log) => log.run ?? [])
  const asked = newCollectRuns(benchmark, contender, choices, begun)
  if (opaqueIds && tellsCaseId(editionPrompt(benchmark, version).template))
    warn(message(promptPhrases.opaque, { version }))
  for (const [at, run] of asked.entries()) {
    if (run.items.length === 0) throw new Refusal(judgePhrases.nothingToDo, { kind: run.kind })
    // The first run is of the cases with no answer yet, the second of those with under two, and so on.
    const goesOn = await runInto(benchmark, logs[at] as CallLog, { ...run, runs: at + 1 }, options)
    if (options.dryRun) continue
    await tidyFailedCalls(out, run)
    const entry = registryEntryOf(benchmark, contender, run.started_at.slice(0, 10))
    if (at === 0 && !benchmark.subjects.includes(entry)) await askToRegister(entry, out)
    if (!goesOn) return false
  }
  return true
}

function effortsIn(text: string) {
  return text.split(',').map((name) => {
    const effort = EFFORTS.find((level) => level === name.trim())
    if (!effort) throw new InvalidArgumentError(`Give some of: ${EFFORTS.join(', ')}.`)
    return effort
  })
}
