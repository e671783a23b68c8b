import { Command } from 'commander'
import type { Language } from '#core/lib/text/message'
import { description, version } from '../../package.json'
import { speak } from './translate'

type Register = (program: Command, root: string) => void

const commands = import.meta.glob<Register>('./commands/*.ts', { import: 'register' })

/**
 * The commands, with their help and usage errors in `language`. `root` is the package's folder.
 * If `asked` names a command, no other is loaded.
 */
export async function createProgram(
  root: string,
  language: Language,
  asked?: string,
): Promise<Command> {
  const program = new Command('osmark')
    .description(description)
    .version(version)
    // So that a command may have a --version of its own.
    .enablePositionalOptions()
    .showHelpAfterError('Run with --help for the usage.')
    .exitOverride()
  // Commands inherit the settings that the program has when they are added.
  if (language !== 'en') speak(program, language)
  const only = commands[`./commands/${asked}.ts`]
  for (const load of only ? [only] : Object.values(commands)) (await load())(program, root)
  return program
}
