import { host, slowRevision } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import { defineMemberStore } from '#app/data/member-store'

/** How many tasks are too many, because two laptops assigned at once. */
export const useDoubled = defineMemberStore('doubled', () => ({
  count: useLatest(() => host.members.doubled(), { follows: () => slowRevision.value }),
}))
