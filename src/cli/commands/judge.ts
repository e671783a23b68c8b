import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Command } from 'commander'
import { answeredItems } from '#core/features/judges/answered'
import { judgeCommandPhrases as phrases, judgePhrases } from '#core/features/judges/judges.phrases'
import { targetsIn, type Target } from '#core/features/judges/targets'
import { newJudgeRun } from '#core/features/judges/runs'
import { stressReport } from '#core/features/judges/stress-report'
import { stressTable } from '#core/features/judges/stress-table'
import type { CsvDialect } from '#core/lib/formats/csv'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { runOf } from '#core/model/judge-runs'
import type { ModelRun } from '#core/model/run.schema'
import { writeOutput } from '#host/storage/disk/write'
import { cliPhrases } from '../cli.phrases'
import { csvOption, readValidFolders } from '../inputs'
import { wholeNumber } from '../whole-number'
import { CallLog } from '../models/call-log'
import { choicesOf, withRunOptions, type RunOptions } from '../models/options'
import { runInto } from '../models/run-into'
import { tell, warn } from '../terminal'

type JudgeOptions = RunOptions & { judge: string; stress?: number; csv: CsvDialect }

export function register(program: Command): void {
  const command = program
    .command('judge')
    .description('have a judge score the responses, and write judging/')
    .requiredOption('--judge <id>', 'a judge of judges/registry.yaml')
  withRunOptions(command)
    .option(
      '--stress <n>',
      'instead, stress-test the judge on twins of n responses',
      wholeNumber(1, 10_000),
    )
    .addOption(csvOption())
    .action(async (folders: string[], options: JudgeOptions) => {
      const { out, judge: who, stress } = options
      const benchmark = await readValidFolders(folders)
      const choices = { ...choicesOf(benchmark, options), stress, again: options.again }
      const fresh = newJudgeRun(benchmark, who, choices)
      const log = await CallLog.open(out, fresh)
      // A plan that was fixed after a run's first scoring applies to later runs only.
      const hasBegun = log.attempts.some(({ failure }) => !failure)
      const run = hasBegun
        ? newJudgeRun(benchmark, who, { ...choices, plan: log.run?.plan ?? null })
        : fresh
      if (run.items.length === 0) throw new Refusal(judgePhrases.nothingToDo, { kind: run.kind })
      await runInto(
        benchmark,
        log,
        stress ? run : lessForeign(benchmark, run, log, options),
        options,
      )
      if (options.dryRun) return
      if (stress) {
        const table = stressTable(run, stressReport(benchmark, run, log.attempts), options.csv)
        await writeOutput(out, new Map([[`synthetic-stress-${who}.csv`, table]]))
      }
      tell(cliPhrases.written, { path: out })
    })
}

/** No scoring is overwritten: one that lies in the output folder and is not this run's is left out. */
function lessForeign(
  benchmark: Benchmark,
  run: ModelRun,
  log: CallLog,
  { out, again }: RunOptions,
): ModelRun {
  const { who: id, version } = run
  const asked = new Set(log.attempts.map(({ item }) => item))
  const items = new Set(run.items)
  const unasked = targetsIn(benchmark.cases).filter(
    ({ response: { key } }) => items.has(key) && !asked.has(key),
  )
  const foreign = unasked.filter(({ entry, provenance: { subject_id, run_id } }) =>
    existsSync(
      join(
        out,
        'judging',
        version,
        subject_id,
        `${entry.document.case_id}__${run_id}__eval-${id}.json`,
      ),
    ),
  )
  for (const { response } of foreign) items.delete(response.key)
  if (foreign.length) warn(message(phrases.alreadyThere, { count: foreign.length, id, out }))
  const isBeside = ({ response }: Target) =>
    items.has(response.key) &&
    response.scorings.some((one) => one.form.reviewer_id === id && runOf(one) !== (run.id ?? ''))
  if (!log.run && unasked.some(isBeside) && (again || answeredItems(benchmark, run).size === 0))
    warn(message(phrases.scoredBefore, { id }))
  return { ...run, items: [...items] }
}
