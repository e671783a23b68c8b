import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app } from 'electron'
import { EXTENSION } from '#core/features/packets/extension'

/** Chromium reorders a second instance's arguments and adds its own, so only the ending tells. */
function packetsIn(argv: string[], folder: string): string[] {
  return argv
    .filter((word) => !word.startsWith('-') && word.toLowerCase().endsWith(`.${EXTENSION}`))
    .map((word) => (word.startsWith('file://') ? fileURLToPath(word) : resolve(folder, word)))
}

/**
 * Hears of double-clicked packets in the three ways that systems tell of them. Call it before
 * `ready`, which macOS does not wait for; it holds them until `deliverTo` is called.
 */
export function listenForPackets(): { deliverTo(open: (path: string) => void): void } {
  const early = packetsIn(process.argv.slice(1), process.cwd())
  let deliver = (path: string) => void early.push(path)

  app.on('open-file', (event, path) => {
    event.preventDefault()
    deliver(path)
  })
  app.on('second-instance', (_, argv, folder) => {
    for (const path of packetsIn(argv.slice(1), folder)) deliver(path)
  })

  return {
    deliverTo(open) {
      deliver = (path) => void open(path)
      for (const path of early) open(path)
    },
  }
}
