import { arch, release, type } from 'node:os'
import { oncePerObject } from '#core/lib/collections'
import type { Checked, CheckReport, SupportApi } from '#host/contract/support'
import type { HostContext } from '#host/storage/context'
import { refuseIfPublished } from '#host/storage/disk/published'
import { unusedPath, writeAtomically } from '#host/storage/disk/write'
import { logError, loggedErrors } from '#host/storage/error-log'
import { version } from '../../../../package.json'

const waitingOn = oncePerObject<HostContext, ((report: CheckReport) => void)[]>(() => [])

/** The report of the next check that the page makes. */
export function whenChecked(context: HostContext): Promise<CheckReport> {
  return new Promise((resolve) => waitingOn(context).push(resolve))
}

export function supportService(context: HostContext): SupportApi {
  let last: { steps: Checked[]; browser: string } = { steps: [], browser: '' }

  async function report(): Promise<CheckReport> {
    const { node, electron } = process.versions
    const errors = await loggedErrors()
    const lines = [
      `Osmark ${version}, ${new Date().toISOString()}`,
      `${type()} ${release()} ${arch()}, Node ${node}${electron ? `, Electron ${electron}` : ''}`,
      last.browser,
      '',
      ...last.steps.map(({ step, failure }) => `${step}: ${failure ? `FAILED ${failure}` : 'ok'}`),
      '',
      `Errors logged: ${errors.length}`,
      ...errors,
    ]
    return { text: `${lines.join('\n')}\n`, passed: last.steps.every(({ failure }) => !failure) }
  }

  return {
    async check(ofPage, browser) {
      const { hostSteps } = await import('./steps')
      last = { steps: [...(await hostSteps(context.options)), ...ofPage], browser }
      for (const tell of waitingOn(context).splice(0)) tell(await report())
      return last.steps
    },

    async saveReport(folder) {
      const path = unusedPath(refuseIfPublished(context.picked(folder)), 'osmark-check.txt')
      await writeAtomically(path, (await report()).text)
      return path
    },

    logError: (trace) => logError('page', trace),
  }
}
