import { basename } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { commandPhrases } from '#core/features/agreement/command.phrases'
import { reportFiles } from '#core/features/agreement/export/files'
import { REPORT_FORMATS, type ReportFormat } from '#core/features/agreement/export/formats'
import { DEFAULT_RULES, plansOf } from '#core/features/agreement/plan'
import { judgePart, overallReport, withParts, type Report } from '#core/features/agreement/report'
import { outsideStudy, studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { studyOfTable } from '#core/features/agreement/study/of-table'
import { withoutNames, type Study } from '#core/features/agreement/study/study'
import { withScale, type Scales } from '#core/features/agreement/table/scale'
import { summaryOf } from '#core/features/agreement/view/sections/summary'
import { viewOf } from '#core/features/agreement/view/view'
import type { CsvDialect } from '#core/lib/formats/csv'
import { Unreadable } from '#core/lib/formats/structured'
import { DEFAULT_RESAMPLING, type Resampling } from '#core/lib/stats/resampler'
import { LANGUAGES, type Language } from '#core/lib/text/message'
import { formatPercent } from '#core/lib/text/numbers'
import { hasErrors, Refusal, type Problem } from '#core/lib/text/problem'
import { scoreSheet } from '#core/scoring/score-sheet'
import { writeOutput } from '#host/storage/disk/write'
import { ratingsIn, type TableOptions } from '../agreement/rating-table'
import { secondThread } from '../agreement/second-thread'
import { cliPhrases } from '../cli.phrases'
import { correctionIn } from '../column-option'
import { chooseVersion, csvOption, FOLDERS_HELP, readValidFolders } from '../inputs'
import { wholeNumber } from '../whole-number'
import { language, report, showProgress, tell, warn } from '../terminal'

interface Options extends Resampling, TableOptions {
  out: string
  lang: Language
  scale?: Scales
  epsilon?: number
  also?: ReportFormat[]
  outside?: boolean
  benchmarkVersion?: string
  csv: CsvDialect
}

const ALWAYS: ReportFormat[] = ['html', 'json', 'csv']
const TABLE = /\.(csv|tsv|txt|xls[xm]?)$/i

export function register(program: Command, root: string): void {
  const optional = REPORT_FORMATS.filter((format) => !ALWAYS.includes(format))
  program
    .command('agreement')
    .description('write the report that compares judges with humans')
    .argument('<input...>', `${FOLDERS_HELP}; or one CSV or xlsx rating table`)
    .requiredOption('--out <dir>', 'where to write the report and its tables')
    .option(
      '--scale <low-high>',
      'a table’s scale; repeat as Q8=1-3 for one criterion',
      scaleOption,
    )
    .option(
      '--column <title=field>',
      'what a table’s column holds: a field, or human or judge for one rater’s scores; repeat it',
      correctionIn,
    )
    .option(
      '--judge <rater>',
      'a rater that is a judge, in a table that does not say; repeat it',
      (rater: string, earlier: string[] = []) => [...earlier, rater],
    )
    .option('--sheet <name>', 'the sheet to read (default: the likeliest)')
    .option('--epsilon <number>', 'a table’s ε for the alternative-annotator test', shareOption)
    .option(
      '--resamples <n>',
      'of the bootstrap',
      wholeNumber(10, 100_000),
      DEFAULT_RESAMPLING.resamples,
    )
    .option(
      '--seed <n>',
      'of the bootstrap',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
      DEFAULT_RESAMPLING.seed,
    )
    .addOption(new Option('--lang <language>', 'of the report').choices(LANGUAGES).default('en'))
    .addOption(new Option('--also <format...>', 'more formats to write').choices(optional))
    .option('--outside', 'for readers outside the committee: no reviewer’s id, no held-out case')
    .option('--benchmark-version <version>', 'the version to compare (default: the latest scored)')
    .addOption(csvOption())
    .action(async (inputs: string[], options: Options, command: Command) => {
      const { scale, resamples, seed } = options
      const [table] = inputs.filter((path) => TABLE.test(path))
      if (table && (inputs.length > 1 || !scale))
        command.error('error: give a rating table alone, with its scale, as in --scale 1-5')
      if (!table && (scale || options.epsilon !== undefined))
        command.error('error: --scale and --epsilon are for a .csv or .xlsx rating table')
      if (!table && (options.column || options.judge || options.sheet))
        command.error('error: --column, --judge and --sheet are for a .csv or .xlsx rating table')

      const setToWork = secondThread(root)
      const study = await (table && scale
        ? readTable(table, scale, options)
        : readFolders(inputs, options))
      const resampling = { resamples, seed }
      const show = (share: number) =>
        showProgress(commandPhrases.computing, { share: formatPercent(share, language) })
      const beside = setToWork({ study, resampling, dialect: options.csv }, (share) =>
        show((1 + share) / 2),
      )
      const first = overallReport(study, resampling)
      const ofJudges = judgePart(study, resampling, (share) => show(share / 2))
      const result = withParts(first, ofJudges, await beside.part())
      const files = await reportFiles(
        result,
        options.lang,
        [...ALWAYS, ...(options.also ?? [])],
        options.csv,
        beside.disagreements,
      )
      showProgress()
      await writeOutput(options.out, files)
      process.stderr.write(conclusionOf(result))
      tell(cliPhrases.written, { path: options.out })
    })
}

async function readFolders(paths: string[], options: Options): Promise<Study> {
  const benchmark = await readValidFolders(paths, { scoresOnly: true })
  const sheet = scoreSheet(benchmark, chooseVersion(benchmark, options.benchmarkVersion))
  if (options.outside) return outsideStudy(sheet, plansOf(benchmark))
  if (sheet.cases.some(({ heldOut, responses }) => heldOut && responses.length > 0))
    warn(commandPhrases.heldOut)
  return studyOfSheet(sheet, plansOf(benchmark))
}

async function readTable(file: string, scales: Scales, options: Options): Promise<Study> {
  const { table, problems, among } = await ratingsIn(file, scales, options).catch(
    (error: unknown) => {
      if (!(error instanceof Refusal) || Object.values(error.reason.params ?? {}).includes(file))
        throw error
      const place = error instanceof Unreadable ? error.place : undefined
      const problem: Problem = { severity: 'error', file, place, message: error.reason }
      return { table: undefined, problems: [problem], among: '' }
    },
  )
  report(problems)
  if (!table || hasErrors(problems)) throw new Refusal(cliPhrases.nothingWritten)
  const { epsilon = DEFAULT_RULES.epsilon } = options
  const study = studyOfTable(table, basename(file) + among, { ...DEFAULT_RULES, epsilon })
  return options.outside ? withoutNames(study) : study
}

function conclusionOf(result: Report): string {
  const view = viewOf(
    { ...result, rows: result.rows.filter(({ slice }) => slice === 'all') },
    language,
  )
  const { question, answer, reasons, labels } = summaryOf(view)
  const leftOut = result.study.judges.filter((judge) => judge.leftOut)
  const lines = [
    `${question} ${answer}`,
    ...reasons.map(({ text }) => `- ${text}`),
    ...labels.map(({ text, detail }) => `${text}: ${detail}`),
    ...leftOut.map((judge) => `${judge.id}: ${view.whyLeftOut(judge)}`),
  ]
  return lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\n`).join('')
}

function scaleOption(text: string, earlier: Scales = { own: new Map() }): Scales {
  const scales = withScale(earlier, text)
  if (scales) return scales
  throw new InvalidArgumentError(
    'Give the lowest and the highest score, as in 1-5, at most 100 apart.',
  )
}

function shareOption(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) <= 1) return Number(text)
  throw new InvalidArgumentError('Give a number from 0 to 1.')
}
