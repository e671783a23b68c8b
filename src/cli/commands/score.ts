import type { Command } from 'commander'
import type { CsvDialect } from '#core/lib/formats/csv'
import { message, type Message } from '#core/lib/text/message'
import { doubtsAbout, whyPartial } from '#core/scoring/caveats'
import { leaderboard, type Standing } from '#core/scoring/leaderboard'
import { heldOutTables, resultTables } from '#core/scoring/result-tables'
import { scoreSheet } from '#core/scoring/score-sheet'
import { writeOutput } from '#host/storage/disk/write'
import { cliPhrases } from '../cli.phrases'
import { chooseVersion, csvOption, FOLDERS_HELP, readValidFolders } from '../inputs'
import { language, tell, warn } from '../terminal'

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
      const sheet = scoreSheet(benchmark, chooseVersion(benchmark, options.benchmarkVersion))
      const standings = leaderboard(sheet)
      warn(...standings.flatMap(caveatsOf))
      const heldOut = heldOutTables(sheet, options.csv, standings)
      if (heldOut.size) warn(cliPhrases.heldOutApart)
      const tables = new Map([...resultTables(sheet, options.csv, standings), ...heldOut])
      await writeOutput(options.out, tables)
      tell(cliPhrases.written, { path: options.out })
    })
}

function caveatsOf(standing: Standing): Message[] {
  const reasons = [
    [cliPhrases.partial, whyPartial(standing.coverage, language)],
    [cliPhrases.provisional, doubtsAbout(standing, language)],
  ] as const
  return reasons.flatMap(([phrase, why]) =>
    why ? message(phrase, { subject: standing.name, why }) : [],
  )
}
