import type { Argument, Command, Option } from 'commander'
import { say, type Language, type Phrase } from '#core/lib/text/message'
import { commandHelp, helpNotes, placeholders } from './command-help.phrases'

// Commander writes English and has no locales, so its sentences and ours are looked up by their text.

function patternOf({ en }: Phrase) {
  const literal = en.replace(/[.*+?^$()|[\]\\]/g, '\\$&')
  return new RegExp(`^${literal.replace(/\{(\w+)\}/g, '(?<$1>.+?)')}$`)
}

/** One line of help or of a usage error in `language`; undefined if it is not known. */
export function translated(line: string, language: Language): string | undefined {
  for (const phrase of Object.values(commandHelp)) {
    const match = patternOf(phrase).exec(line)
    if (!match) continue
    const { why, ...blanks } = match.groups ?? {}
    return say(phrase, language, { ...blanks, why: why ? (translated(why, language) ?? why) : '' })
  }
  return undefined
}

/** Makes a program, and the commands added to it afterwards, speak `language`. */
export function speak(program: Command, language: Language): void {
  const sentence = (line: string) => translated(line, language) ?? line
  const usage = (text: string) =>
    text.replace(/(?<=[<[=])[\w-]+/g, (word) => placeholders[word]?.[language] ?? word)

  function describe({ description, argChoices, defaultValue, ...rest }: Option | Argument) {
    const takesValue = !('flags' in rest) || /[<[]/.test(rest.flags)
    const shown = rest.defaultValueDescription ?? JSON.stringify(defaultValue)
    const notes = [
      ...(argChoices ? [say(helpNotes.choices, language, { values: argChoices.join(', ') })] : []),
      ...(takesValue && shown
        ? [say(helpNotes.default, language, { value: shown.replaceAll('"', '') })]
        : []),
    ]
    return sentence(description) + (notes.length ? ` (${notes.join('; ')})` : '')
  }

  program
    .showHelpAfterError(sentence('Run with --help for the usage.'))
    .configureOutput({ outputError: (text, write) => write(text.replace(/.+/g, sentence)) })
    .configureHelp({
      styleTitle: sentence,
      styleUsage: usage,
      styleOptionTerm: usage,
      styleSubcommandTerm: usage,
      styleCommandDescription: sentence,
      styleSubcommandDescription: sentence,
      argumentTerm: (argument) => placeholders[argument.name()]?.[language] ?? argument.name(),
      optionDescription: describe,
      argumentDescription: describe,
    })
}
