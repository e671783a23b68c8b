import { Command } from 'commander'
import type { Language } from '#core/text/message'
import { description, version } from '../../package.json'
import { speak } from './translate'

type Register = (program: Command, root: string) => void

const commands = import.meta.glob<Register>('./commands/*.ts', { eager: true, import: 'register' })

/** Every command, with its help and usage errors in `language`. `root` is the package's folder. */
export function createProgram(root: string, language: Language): Command {
  const program = new Command('osmark')
    .description(description)
    .version(version)
    // So that a command may have a --version of its own.
    .enablePositionalOptions()
    .showHelpAfterError('Run with --help for the usage.')
    .exitOverride()
  // Commands inherit the settings that the program has when they are added.
  if (language !== 'en') speak(program, language)
  for (const register of Object.values(commands)) register(program, root)
  return program
}
