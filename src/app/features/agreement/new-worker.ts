const create = () => new Worker(new URL('./report.worker.ts', import.meta.url), { type: 'module' })

// A worker takes a while to load its program, so the first one starts as soon as this file does.
let waiting: Worker | undefined = create()
waiting.onerror = () => (waiting = undefined)

/** A worker for one report. */
export function newReportWorker(): Worker {
  const worker = waiting ?? create()
  waiting = undefined
  return worker
}
