import { useIntervalFn, watchThrottled } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { COMMITTEE } from '#core/journal/links'
import type { Phrase } from '#core/lib/text/message'
import type { PacketOverview } from '#host/contract/packets'
import { connection, host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { useWorkspace } from '#app/data/workspace'
import { language, t } from '#app/ui/language'
import { useAction } from '#app/ui/use-action'
import { packets } from './packets.phrases'

const EXCHANGE_EVERY_MS = 10_000

/** The files that were last saved, and what to do with them. */
interface Saved {
  paths: string[]
  advice: Phrase
  to: string
}

/** How things stand with the other workspaces. While it exists it also tends the exchange folder. */
export const usePackets = defineStore('packets', () => {
  const workspace = useWorkspace()
  const overview = shallowRef<PacketOverview>()
  const saved = shallowRef<Saved>()

  async function load() {
    const { seat } = connection
    const loaded = seat ? await host.packets.overview() : undefined
    if (seat === connection.seat) overview.value = loaded
  }

  /** A packet may change this member's roles. */
  const reload = () => Promise.all([load(), workspace.refresh()])

  const exchange = useAction(async () => {
    if (!overview.value?.exchange.folder) return
    const before = connection.revision
    await host.packets.exchange()
    await (before === connection.revision ? load() : reload())
  })

  async function saveInto(
    to: string,
    advice: Phrase,
    write: (folder: string) => Promise<string[]>,
  ) {
    const folder = await pickPath({ kind: 'folder', title: t(packets.where) })
    if (!folder) return
    saved.value = undefined
    saved.value = { paths: await write(folder), advice, to }
    await load()
  }

  // The Packets screen shows a failure to load; a count on Home can do without.
  const refresh = useAction(load)
  const follow = () => load().catch(() => undefined)
  watch(
    () => connection.seat,
    () => {
      overview.value = saved.value = undefined
      void follow().then(() => exchange.run())
    },
    { immediate: true },
  )
  watchThrottled(() => connection.revision, follow, { throttle: 1000 })
  useIntervalFn(() => exchange.run(), EXCHANGE_EVERY_MS)

  return {
    overview,
    saved,
    reload,
    refresh,
    exchange,
    /** The peers whose news waits for a person, since no exchange folder carries it. */
    due: computed(() => {
      const { peers = [], exchange: state } = overview.value ?? {}
      return state?.folder && !state.failure ? [] : peers.filter(({ hasNews }) => hasNews)
    }),
    invite: useAction((id: string, newKeys?: boolean) =>
      saveInto(id, packets.sendInvitation, async (folder) => [
        await host.packets.invite(id, folder, newKeys, language.value),
      ]),
    ),
    saveCard: useAction(() =>
      saveInto(COMMITTEE, packets.sendFile, async (folder) => [
        await host.packets.saveCard(folder, language.value),
      ]),
    ),
    save: useAction((peers: string[]) =>
      saveInto(peers.join(', '), peers.length > 1 ? packets.sendEach : packets.sendFile, (folder) =>
        host.packets.save(peers, folder, language.value),
      ),
    ),
    copyWorkspace: useAction(() =>
      saveInto('', packets.copied, async (folder) => [await host.packets.copyWorkspace(folder)]),
    ),
    async confirm(peer: string, words: string[]) {
      await host.packets.confirm(peer, words).finally(load)
      saved.value = undefined
      void exchange.run()
    },
    async setExchangeFolder(folder?: string) {
      await host.packets.setExchangeFolder(folder)
      await load()
      await exchange.run()
    },
  }
})
