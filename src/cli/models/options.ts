import { InvalidArgumentError, type Command } from 'commander'
import { judgeCommandPhrases as phrases } from '#core/features/judges/judges.phrases'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import type { RunChoices } from '#core/features/judges/runs'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { normalCaseId } from '#core/model/case-file'
import { chooseVersion, FOLDERS_HELP } from '../inputs'
import { wholeNumber } from '../whole-number'

export interface RunOptions {
  out: string
  sendGoldsTo?: string
  waive?: string
  dryRun?: boolean
  again?: boolean
  cases?: string[]
  benchmarkVersion?: string
  concurrency: number
  attempts: number
  timeout: number
  cap?: number
}

/** What `judge` and `collect` both take. */
export function withRunOptions(command: Command): Command {
  const { concurrency, attempts, timeout_seconds } = DEFAULT_LIMITS
  return command
    .argument('<folder...>', FOLDERS_HELP)
    .requiredOption('--out <dir>', 'where to write; the same folder again resumes the run')
    .option('--send-golds-to <host>', 'agree to send golds and held-out cases to this host', hostIn)
    .option('--waive <reason>', 'send cases that have open identifiers, and record why')
    .option('--again', 'also ask for what the model has already answered, and pay for it again')
    .option('--dry-run', 'print the estimate and every request, and send nothing')
    .option('--cases <ids>', 'only these cases, separated by commas', (ids) =>
      ids.split(',').map(normalCaseId),
    )
    .option('--benchmark-version <version>', 'the version to work on (default: the latest scored)')
    .option('--concurrency <n>', 'calls at once', wholeNumber(1, 64), concurrency)
    .option('--attempts <n>', 'attempts per call', wholeNumber(1, 100), attempts)
    .option(
      '--timeout <seconds>',
      'how long to wait for a reply',
      wholeNumber(1, 86_400),
      timeout_seconds,
    )
    .option('--cap <amount>', 'the most that the run may cost, at the entry’s prices', amount)
}

export function choicesOf(benchmark: Benchmark, options: RunOptions): RunChoices {
  const { concurrency, attempts, timeout, cap, cases } = options
  if (/\.zip$/i.test(options.out)) throw new Refusal(phrases.notAFolder)
  const version = chooseVersion(benchmark, options.benchmarkVersion)
  const id = cases?.find(
    (asked) =>
      !benchmark.cases.some(
        (entry) => entry.version === version && entry.document.case_id === asked,
      ),
  )
  if (id !== undefined) throw new Refusal(phrases.noSuchCase, { id, version })
  return {
    version,
    limits: { concurrency, attempts, timeout_seconds: timeout, cap },
    waiver: options.waive,
    includes: ({ document }) => cases?.includes(document.case_id) ?? true,
  }
}

function hostIn(text: string) {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text).host : text
}

function amount(text: string) {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError('Give an amount such as 12.50.')
  return Number(text)
}
