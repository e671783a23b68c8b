import { Option, type Command } from 'commander'
import { LANGUAGES } from '#core/lib/text/message'
import type { SiteOptions } from '../release/after'

export function register(program: Command): void {
  program
    .command('site')
    .description('build the public website from signed releases')
    .argument('<folder>', 'the folder of releases')
    .requiredOption('--out <dir>', 'where to write it')
    .option('--keys <file>', 'the keys to trust (default: keys.json in that folder)')
    .option('--name <name>', 'the committee’s name')
    .option('--logo <file>', 'a PNG, JPEG or SVG file')
    .addOption(
      new Option('--lang <language>', 'of its first page').choices(LANGUAGES).default('en'),
    )
    .action(async (folder: string, options: SiteOptions) =>
      (await import('../release/after')).site(folder, options),
    )
}
