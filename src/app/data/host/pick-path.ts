import { shallowRef } from 'vue'
import type { PathRequest } from '#host/contract/paths'

/** What `PathPicker` is being asked for, in a window that has no native dialogs. */
export const pathQuestion = shallowRef<PathRequest & { answer(path?: string): void }>()

/** Asks the user for a folder or a file that the Host may then use. Undefined if they cancel. */
export function pickPath(request: PathRequest): Promise<string | undefined> {
  if (window.osmark) return window.osmark.pickPath(request)
  return new Promise((resolve) => {
    pathQuestion.value = {
      ...request,
      answer(path) {
        pathQuestion.value = undefined
        resolve(path)
      },
    }
  })
}
