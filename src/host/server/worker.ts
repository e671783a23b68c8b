import { parentPort, workerData } from 'node:worker_threads'
import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs'
import { runsOf } from '#host/features/judges/workspace-runs'
import { whenChecked } from '#host/features/support/service'
import { leave } from '#host/features/workspace/lifecycle'
import { HostContext, type HostOptions } from '#host/storage/context'
import { startErrorLog } from '#host/storage/error-log'
import { collectAfterWork } from '#host/storage/heap'
import { answer, createHost } from './host'

const context = new HostContext(workerData as HostOptions)
startErrorLog(context.options.home)
collectAfterWork()
const host = createHost(context)

const thread = {
  call: (json: string) => answer(host, context, json),
  grant: (path: string) => context.grant(path),
  offer: (path: string) => void context.opened.push(context.grant(path)),
  askForProxies: (ask: HostContext['systemProxy']) => void (context.systemProxy = ask),
  /** Gives the number of calls under way. */
  pauseRuns: () => runsOf(context).pauseAll(),
  finishCalls: () => runsOf(context).finished(),
  close: () => leave(context),
  whenChecked: () => whenChecked(context),
}
export type HostThread = typeof thread

if (parentPort) expose(thread, nodeEndpoint(parentPort))
