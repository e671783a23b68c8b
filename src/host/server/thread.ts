import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { wrap, type Remote } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs'
import { traceOf } from '#core/lib/trace'
import type { HostOptions } from '#host/storage/context'
import { logError, startErrorLog } from '#host/storage/error-log'
import { keepHeapSmall } from '#host/storage/heap'
import { osmarkHome } from '#host/storage/home'
import type { HostThread } from './worker'

/**
 * Runs the Host on a thread of its own, so that an import or a passphrase never blocks a window.
 * `root` is the package's folder. If the thread dies and there is no `onCrash`, so does the process.
 */
export function startHost(
  root: string,
  shell: Pick<HostOptions, 'nativeDialogs' | 'workspace'>,
  onCrash?: () => void,
): Remote<HostThread> {
  const workerData: HostOptions = { home: osmarkHome(), example: join(root, 'cases'), ...shell }
  keepHeapSmall()
  // Node 24 would let new objects alone take 128 MB.
  const resourceLimits = { maxYoungGenerationSizeMb: 24 }
  const worker = new Worker(join(root, 'out/main/host.js'), { workerData, resourceLimits })
  if (onCrash) {
    startErrorLog(workerData.home)
    worker.on('exit', onCrash).on('error', (error) => {
      console.error(error)
      void logError('host', traceOf(error))
    })
  }
  return wrap<HostThread>(nodeEndpoint(worker))
}
