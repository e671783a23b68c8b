import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowReactive, shallowRef } from 'vue'
import type { Message } from '#core/lib/text/message'
import { reasonOf } from '#app/ui/toasts'
import { connection, host, hostFor } from './host/client'

export type SaveState = 'saved' | 'saving' | 'unsaved'

const DELAY_MS = 300
const RETRY_MS = 2000

interface Pending {
  seat?: string
  slot: string
  value: unknown
}

/**
 * Autosave. A value waits here until the Host has it on the disk, whatever screen is showing and
 * however long the Host is away, and is only ever saved for the member who typed it.
 */
export const useDrafts = defineStore('drafts', () => {
  const pending = shallowReactive(new Map<string, Pending>())
  const failure = shallowRef<Message>()
  const nameOf = (slot: string) => `${connection.seat} ${slot}`
  let timer: number | undefined
  let writing: Promise<unknown> = Promise.resolve()

  function schedule(delay: number) {
    timer ??= window.setTimeout(() => void flush().catch(() => undefined), delay)
  }

  async function writePending() {
    let refusal: unknown
    for (const [name, entry] of [...pending]) {
      try {
        await hostFor(() => entry.seat).drafts.save(entry.slot, entry.value)
        if (pending.get(name) === entry) pending.delete(name)
      } catch (error) {
        // Another member's text waits for them to unlock again, and holds up nobody else.
        if (!connection.seat || entry.seat === connection.seat) refusal = error
      }
    }
    failure.value = refusal ? reasonOf(refusal) : undefined
    if (pending.size) schedule(refusal ? RETRY_MS : DELAY_MS)
    if (refusal) throw refusal
  }

  /** Resolves once all that this member typed is on the disk. */
  function flush(): Promise<void> {
    clearTimeout(timer)
    timer = undefined
    const done = writing.then(writePending)
    writing = done.catch(() => undefined)
    return done
  }

  useEventListener('beforeunload', (event) => {
    if (pending.size === 0) return
    void flush().catch(() => undefined)
    event.preventDefault()
  })

  return {
    failure,
    flush,

    /** Call it on every change, with a value that is not changed afterwards. */
    save(slot: string, value: unknown) {
      pending.set(nameOf(slot), { seat: connection.seat, slot, value })
      schedule(DELAY_MS)
    },

    async load<Value>(slot: string): Promise<Value | undefined> {
      return (pending.get(nameOf(slot))?.value ?? (await host.drafts.load(slot))) as
        Value | undefined
    },

    /** For when the work is in the journal, or is not wanted. */
    async discard(slot: string) {
      pending.delete(nameOf(slot))
      await writing
      await host.drafts.discard(slot)
    },

    stateOf(slot: string): SaveState {
      return !pending.has(nameOf(slot)) ? 'saved' : failure.value ? 'unsaved' : 'saving'
    },
  }
})
