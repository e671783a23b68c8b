import type { Command } from 'commander'
import { cosign } from '#host/features/releases/write'
import { cliPhrases } from '../cli.phrases'
import { openKey } from '../release/key'
import { KEY_HELP } from '../release/options'
import { tell } from '../terminal'

export function register(program: Command): void {
  program
    .command('cosign')
    .description('add a signature to a release')
    .argument('<release>', 'a release’s folder')
    .requiredOption('--key <file>', KEY_HELP)
    .action(async (path: string, { key }: { key: string }) => {
      await cosign(path, await openKey(key))
      tell(cliPhrases.written, { path })
    })
}
