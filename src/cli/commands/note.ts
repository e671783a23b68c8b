import { Option, type Command } from 'commander'
import { NOTE_KINDS } from '#core/model/published-board.schema'
import { FOLDERS_HELP } from '../inputs'
import type { NoteOptions } from '../release/after'
import { KEY_HELP } from '../release/options'

export function register(program: Command): void {
  program
    .command('note')
    .description('sign a dated note on a published row')
    .argument('<folder...>', FOLDERS_HELP)
    .requiredOption('--release <release>', 'a release’s folder')
    .requiredOption('--subject <id>', 'the model')
    .option('--subject-version <version>', 'where the release has several of it')
    .addOption(
      new Option('--kind <text>', 'what has happened to the row')
        .choices(NOTE_KINDS)
        .makeOptionMandatory(),
    )
    .requiredOption('--reason <reason>', 'published as typed')
    .requiredOption('--key <file>', KEY_HELP)
    .action(async (folders: string[], options: NoteOptions) =>
      (await import('../release/after')).note(folders, options),
    )
}
