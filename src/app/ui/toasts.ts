import { createEventHook } from '@vueuse/core'
import { shallowReactive, shallowRef } from 'vue'
import { hostPhrases, workspacePhrases } from '#core/journal/workspace.phrases'
import { message, type Message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { jobPlaces } from './dialogs'

export interface Toast {
  text: Message
  tone: 'pass' | 'fail'
  /** In the dialog that was on top when it came, which would hide it. */
  place?: HTMLElement
  /** Such as "Undo". */
  action?: { label: Message; run(): unknown }
}

export const toasts = shallowReactive(new Set<Toast>())

/** The height of a bar at the foot of the screen, which toasts must not cover. */
export const toastFloor = shallowRef(0)

/** Says that something was done. It fades by itself. */
export function notify(text: Message, action?: Toast['action']): void {
  const toast: Toast = { text, tone: 'pass', action, place: [...jobPlaces].at(-1) }
  toasts.add(toast)
  setTimeout(() => toasts.delete(toast), action ? 12_000 : 5000)
}

/** Says that something failed. It stays until dismissed. */
export function showFailure(error: unknown): void {
  const text = reasonOf(error)
  // A call that a lock overtook: the unlock screen already says so.
  if (text.code === workspacePhrases.locked.code) return
  for (const toast of toasts) if (toast.text.code === text.code) toasts.delete(toast)
  toasts.add({ text, tone: 'fail', place: [...jobPlaces].at(-1) })
}

export const unforeseen = createEventHook<[unknown]>()

export function reasonOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason
  console.error(error)
  void unforeseen.trigger(error)
  return message(hostPhrases.unexpected, {
    detail: error instanceof Error ? error.message : String(error),
  })
}
