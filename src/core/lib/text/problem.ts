import { message, say, type Language, type Message, type Params, type Phrase } from './message'

/** Something wrong with an input. An error keeps that input out; a warning does not. */
export interface Problem {
  severity: 'error' | 'warning'
  file?: string
  /** A field's path, a section, or a message such as "line 12". */
  place?: string | Message
  message: Message
}

/** A failure that a person can act on. Screens and commands show its message and no stack. */
export class Refusal extends Error {
  readonly reason: Message

  constructor(phrase: Phrase | Message, params?: Params) {
    const reason = message(phrase, params)
    super(say(reason, 'en'))
    this.name = 'Refusal'
    this.reason = reason
  }

  get code(): string {
    return this.reason.code
  }
}

/** What `work` gives, or undefined if it refuses. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

export function hasErrors(problems: Problem[]): boolean {
  return problems.some((problem) => problem.severity === 'error')
}

export function describeProblem({ file, place, message }: Problem, language: Language): string {
  const where = typeof place === 'object' ? say(place, language) : place
  return [file, where, say(message, language)].filter(Boolean).join(': ')
}
