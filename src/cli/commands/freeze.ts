import { InvalidArgumentError, type Command } from 'commander'
import { isReleaseName } from '#core/model/version'
import { FOLDERS_HELP } from '../inputs'
import { withPublishOptions } from '../release/options'
import type { FreezeOptions } from '../release/publish'

export function register(program: Command): void {
  const command = program
    .command('freeze')
    .description('write the signed public release of an edition')
    .argument('<folder...>', FOLDERS_HELP)
    .requiredOption('--version <version>', 'such as v1.0, or v1.0.1 for errata', releaseName)
  withPublishOptions(command)
    .option('--archive <file>', 'also write the private archive, encrypted to the key')
    .option('--archive-to <recipient...>', 'and to these age recipients')
    .action(async (folders: string[], options: FreezeOptions) => {
      if (options.archiveTo && !options.archive)
        command.error('error: --archive-to needs --archive')
      await (await import('../release/publish')).freeze(folders, options)
    })
}

function releaseName(text: string) {
  const name = text.replace(/^v?/i, 'v')
  if (!isReleaseName(name)) throw new InvalidArgumentError('Write it as v1.0 or v1.0.1.')
  return name
}
