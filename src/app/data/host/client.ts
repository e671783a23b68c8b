import { refThrottled } from '@vueuse/core'
import { reactive, toRef } from 'vue'
import { workspacePhrases } from '#core/journal/workspace.phrases'
import { Refusal } from '#core/lib/text/problem'
import type { Host } from '#host/contract/host'
import type { Call, Reply } from '#host/contract/wire'
import { send } from './transport'

export const connection = reactive({
  /** Whom this window works for; set by the workspace store. */
  seat: undefined as string | undefined,
  /** Grows whenever the journal does. */
  revision: 0,
  /** Calls under way. */
  busy: 0,
  /** The Host no longer has this window's member unlocked. */
  unseated: false,
})

/** The revision at most once a second, for what need not follow every write. */
export const slowRevision = refThrottled(toRef(connection, 'revision'), 1000)

// Counted apart from `connection`: an effect that read and wrote it would run for ever.
let underWay = 0

async function call(request: Call): Promise<unknown> {
  const counted = request.area === 'jobs' ? 0 : 1
  connection.busy = underWay += counted
  try {
    const reply = JSON.parse(await send(JSON.stringify(request))) as Reply
    connection.revision = reply.revision
    if (!('refusal' in reply)) return reply.value
    if (reply.refusal.code === workspacePhrases.locked.code && request.seat === connection.seat)
      connection.unseated = true
    throw new Refusal(reply.refusal)
  } finally {
    connection.busy = underWay -= counted
  }
}

/** The Host, acting only for the member whose seat `seat` gives at the time of each call. */
export function hostFor(seat: () => string | undefined): Host {
  const areaOf = (area: string) =>
    new Proxy(
      {},
      {
        get:
          (_, method: string) =>
          (...args: unknown[]) =>
            call({ area, method, args, seat: seat() }),
      },
    )
  return new Proxy({} as Host, { get: (_, area: string) => areaOf(area) })
}

export const host = hostFor(() => connection.seat)
