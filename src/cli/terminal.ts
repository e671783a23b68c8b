import { languageOf, say, type Message, type Params } from '#core/lib/text/message'
import { describeProblem, type Problem } from '#core/lib/text/problem'
import { cliPhrases } from './cli.phrases'

const MOST_IDS = 8
const { LC_ALL, LC_MESSAGES, LANG } = process.env

/** The language of messages: the terminal's, or else the system's. */
export const language = languageOf(
  LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale,
)

// A file's text must not be able to send commands to the terminal.
const printable = (line: string) => line.replace(/\p{Cc}/gu, ' ')

/** One line of a command's result. */
export function print(line: string): void {
  process.stdout.write(`${printable(line)}\n`)
}

/** Messages go to standard error, which leaves standard output to results. */
export function tell(text: Message, params?: Params): void {
  process.stderr.write(`${printable(say(text, language, params))}\n`)
}

export function report(problems: Problem[]): void {
  for (const problem of problems) {
    const label = say(cliPhrases[problem.severity], language)
    process.stderr.write(`${label}: ${printable(describeProblem(problem, language))}\n`)
  }
}

export function warn(...messages: Message[]): void {
  report(messages.map((message) => ({ severity: 'warning', message })))
}

export function complain(...messages: Message[]): void {
  report(messages.map((message) => ({ severity: 'error', message })))
}

/** The first few, so that a message stays on a line or two. */
export function someOf(ids: string[]): string {
  return [...ids.slice(0, MOST_IDS), ...(ids.length > MOST_IDS ? ['…'] : [])].join(', ')
}

/** One line that rewrites itself, on a terminal only. With no text, it clears the line. */
export function showProgress(text?: Message, params?: Params): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${text ? say(text, language, params) : ''}`)
}
