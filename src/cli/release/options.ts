import { InvalidArgumentError, Option, type Command } from 'commander'
import { LANGUAGES, type Language } from '#core/lib/text/message'

export const KEY_HELP = 'the signing key; its passphrase comes from a prompt or OSMARK_PASSPHRASE'
export const RELEASE_HELP = 'a release’s folder, such as releases/v1.0, or its zip'

export interface PublishOptions {
  key: string
  out: string
  waive?: string
  licence?: string
  lang: Language
  benchmarkVersion?: string
}

function notBlank(text: string) {
  if (!text.trim()) throw new InvalidArgumentError('It cannot be empty.')
  return text.trim()
}

export function withPublishOptions(command: Command): Command {
  return command
    .requiredOption('--key <file>', KEY_HELP)
    .requiredOption('--out <dir>', 'the folder of releases')
    .option('--waive <reason>', 'record the open checklist items, and go on', notBlank)
    .option('--licence <text>', 'default: the last release’s, or CC BY-NC-SA 4.0', notBlank)
    .addOption(new Option('--lang <language>', 'of its pages').choices(LANGUAGES).default('en'))
    .option('--benchmark-version <version>', 'take the cases of this version')
}
