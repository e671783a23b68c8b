import { Option, type Command } from 'commander'
import { LANGUAGES } from '#core/lib/text/message'
import { FOLDERS_HELP } from '../inputs'
import type { ReportOptions } from '../release/after'

export function register(program: Command): void {
  program
    .command('report')
    .description('write one model’s private report, for its provider')
    .argument('<folder...>', FOLDERS_HELP)
    .requiredOption('--subject <id>', 'the model')
    .requiredOption('--out <dir>', 'where to write it')
    .addOption(new Option('--lang <language>', 'of its pages').choices(LANGUAGES).default('en'))
    .option('--benchmark-version <version>', 'the version to score (default: the latest scored)')
    .action(async (folders: string[], options: ReportOptions) =>
      (await import('../release/after')).report(folders, options),
    )
}
