import { writeFile } from 'node:fs/promises'
import { setTimeout } from 'node:timers/promises'
import { app } from 'electron'
import type { DesktopHost } from './host'

const PATIENCE_MS = 180_000

/** The file that `--check-installation=FILE` names, or nothing. */
export const checkReportPath = (): string => app.commandLine.getSwitchValue('check-installation')

/** Waits for the page to check the installation, writes the report, and ends with 0 only if all passed. */
export async function endAfterCheck(host: DesktopHost, path: string): Promise<void> {
  const silence = { text: 'The window did not finish the check.\n', passed: false }
  const { text, passed } = await Promise.race([
    host.whenChecked(),
    setTimeout(PATIENCE_MS, silence, { ref: false }),
  ])
  await writeFile(path, text).then(
    () => app.exit(passed ? 0 : 1),
    () => app.exit(2),
  )
}
