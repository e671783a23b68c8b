import type { Command } from 'commander'
import { plansOf } from '#core/features/agreement/plan'
import { auditPhrases } from '#core/features/audit/audit.phrases'
import { oneLeaderboard } from '#core/features/audit/rows'
import { leaderboardTable } from '#core/features/audit/table'
import { operationalTables } from '#core/features/results/operational'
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
    .description('write the leaderboard, and the results per run, per subject and per family')
    .argument('<folder...>', FOLDERS_HELP)
    .requiredOption('--out <dir>', 'where to write the tables')
    .option('--benchmark-version <version>', 'the version to score (default: the latest scored)')
    .addOption(csvOption())
    .action(async (folders: string[], options: Options) => {
      const benchmark = await readValidFolders(folders, { scoresOnly: true })
      const version = chooseVersion(benchmark, options.benchmarkVersion)
      const sheet = scoreSheet(benchmark, version)
      const standings = leaderboard(sheet)
      const { rows } = oneLeaderboard(sheet, plansOf(benchmark), standings)
      warn(...standings.flatMap(caveatsOf))
      for (const { name: subject, scoredBy } of rows)
        if (scoredBy !== 'humans') tell(auditPhrases.byPanel, { subject, scoredBy })
      const heldOut = heldOutTables(sheet, options.csv, standings)
      if (heldOut.size) warn(cliPhrases.heldOutApart)
      const tables = new Map([
        ...resultTables(sheet, options.csv, standings),
        ...heldOut,
        ...operationalTables(benchmark, version, options.csv),
        leaderboardTable(rows, options.csv),
      ])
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
