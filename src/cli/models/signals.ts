/** Ctrl+C, a request to end, and a closed terminal. */
const ENDINGS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Calls `finish` at the first request to end. A second one ends the process at once. */
export function onFirstSignal(finish: () => void): () => void {
  const forget = () => ENDINGS.forEach((signal) => process.off(signal, heard))
  function heard() {
    forget()
    // A terminal that has closed takes no more text, and that must not end the process.
    process.stderr.on('error', () => undefined)
    finish()
  }
  for (const signal of ENDINGS) process.on(signal, heard)
  return forget
}
