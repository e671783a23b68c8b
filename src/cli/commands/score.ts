import type { Command } from 'commander'
import { scoreSheet } from '#core/benchmark/score-sheet'
import type { CsvDialect } from '#core/formats/csv'
import { cliPhrases } from '#core/locales/cli'
import { sheetOfEdition } from '#core/release/frozen-rubric'
import { leaderboard, type Standing } from '#core/scoring/leaderboard'
import { resultTables } from '#core/scoring/result-tables'
import { message } from '#core/text/message'
import type { Problem } from '#core/text/problem'
import { writeOutput } from '#host/disk/write'
import { chooseVersion, csvOption, FOLDERS_HELP, readValidFolders } from '../inputs'
import { report, tell } from '../terminal'

interface Options {
  out: string
  benchmarkVersion?: string
  csv: CsvDialect
}

export function register(program: Command): void {
  program
    .command('score')
    .description('write the results per run, per subject and per family')
    .argument('<folder...>', FOLDERS_HELP)
    .requiredOption('--out <dir>', 'where to write the three tables')
    .option('--benchmark-version <version>', 'the version to score (default: the latest scored)')
    .addOption(csvOption())
    .action(async (folders: string[], options: Options) => {
      const benchmark = await readValidFolders(folders, { scoresOnly: true })
      const all = scoreSheet(benchmark)
      const sheet = sheetOfEdition(benchmark, all, chooseVersion(all, options.benchmarkVersion))
      const standings = leaderboard(sheet)
      report(standings.flatMap(caveatsOf))
      await writeOutput(options.out, resultTables(sheet, options.csv, standings))
      tell(cliPhrases.written, { path: options.out })
    })
}

function caveatsOf(standing: Standing): Problem[] {
  return (['provisional', 'unscored', 'missingCases'] as const)
    .filter((caveat) => standing[caveat] > 0)
    .map((caveat) => ({
      severity: 'warning',
      message: message(cliPhrases[caveat], { subject: standing.subject, count: standing[caveat] }),
    }))
}
