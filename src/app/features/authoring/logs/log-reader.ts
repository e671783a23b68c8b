let spare: Worker | undefined

const start = () => new Worker(new URL('./log.worker.ts', import.meta.url), { type: 'module' })

/** Loads the reader while the author looks for the file. */
export function prepareReader(): void {
  spare ??= start()
}

/** A worker that has read nothing. Whoever takes it ends it. */
export function takeReader(): Worker {
  const worker = spare ?? start()
  spare = undefined
  return worker
}
