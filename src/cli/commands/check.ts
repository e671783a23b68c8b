import type { Command } from 'commander'
import { countWhere } from '#core/lib/collections'
import { cliPhrases } from '../cli.phrases'
import { FOLDERS_HELP, readFolders } from '../inputs'
import { tell } from '../terminal'

export function register(program: Command): void {
  program
    .command('check')
    .description('validate every file and the links between them')
    .argument('<folder...>', FOLDERS_HELP)
    .action(async (folders: string[]) => {
      const { tally, problems } = await readFolders(folders)
      const found = Object.fromEntries(
        Object.entries(tally).map(([kind, { added }]) => [kind, added]),
      )
      const errors = countWhere(problems, ({ severity }) => severity === 'error')
      tell(cliPhrases.checked, { ...found, errors, warnings: problems.length - errors })
      if (errors) process.exitCode = 1
    })
}
