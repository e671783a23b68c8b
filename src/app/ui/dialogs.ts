import { shallowReactive } from 'vue'

/** Where each open dialog shows long work and messages, the topmost last. All that is behind it is inert. */
export const jobPlaces = shallowReactive(new Set<HTMLElement>())
