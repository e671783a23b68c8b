const FRAME = /^\s*at (?:async )?(?:([\w$.]+) )?.*?([\w.-]+\.[cm]?[jt]s:\d+:\d+)\)?$/gm
const WORD = /^\w{1,40}$/

/**
 * What failed and where in the program, on one line. Its message is left out, since it may quote a
 * case, and so are folders, which may name a person.
 */
export function traceOf(error: unknown): string {
  if (!(error instanceof Error)) return 'Not an error'
  const { name, code, message, stack = '' } = error as Error & { code?: unknown }
  const frames = [...stack.replace(message, '').matchAll(FRAME)]
  const kind = [name, code].filter((word) => typeof word === 'string' && WORD.test(word))
  const places = frames.map(([, call, place]) => (call ? `${call} ${place}` : place))
  return [kind.join(' '), ...places.slice(0, 8)].join(' < ')
}
