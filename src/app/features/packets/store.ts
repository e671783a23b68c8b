import { useIntervalFn, whenever } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { COMMITTEE } from '#core/journal/links'
import type { Phrase } from '#core/lib/text/message'
import { connection, host, slowRevision } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { useLatest } from '#app/data/host/use-answer'
import { defineMemberStore } from '#app/data/member-store'
import { useWorkspace } from '#app/data/workspace'
import { language, t } from '#app/ui/language'
import { useAction } from '#app/ui/use-action'
import { packets } from './packets.phrases'

const EXCHANGE_EVERY_MS = 10_000

type Write = (folder: string) => Promise<string[]>

/** Files to save, and what to do with them. */
interface Saving {
  write: Write
  /** Writes the same files into another folder. */
  again?: Write
  advice: Phrase
  to: string
}

/** How things stand with the other workspaces. While it exists it also tends the exchange folder. */
export const usePackets = defineMemberStore('packets', () => {
  const workspace = useWorkspace()
  const answer = useLatest(() => host.packets.overview(), { follows: () => slowRevision.value })
  const overview = computed(() => answer.value)
  const load = answer.refresh
  const saved = shallowRef<Omit<Saving, 'write'> & { paths: string[] }>()
  let hasFailed = false

  /** A packet may change this member's roles. */
  const reload = () => Promise.all([load(), workspace.refresh()])

  const exchange = useAction(async () => {
    if (!overview.value?.exchange.folder) return
    const before = connection.revision
    await host.packets.exchange()
    await (before === connection.revision ? load() : reload())
  })

  const askWhere = () => pickPath({ kind: 'folder', title: t(packets.where) })

  async function saveInto(folder: string | undefined, { write, ...told }: Saving) {
    if (!folder) return
    saved.value = undefined
    saved.value = { ...told, paths: await write(folder) }
    await load()
  }

  /** Only the first of them asks for a folder, or one that could not be written there. */
  async function mail(to: string, advice: Phrase, write: Write, again = write) {
    const known = hasFailed ? undefined : overview.value?.mailFolder
    const folder = known ?? (await askWhere())
    if (!folder) return
    hasFailed = true
    await saveInto(folder, { to, advice, write, again })
    hasFailed = false
  }

  whenever(overview, () => exchange.run(), { once: true })
  useIntervalFn(() => exchange.run(), EXCHANGE_EVERY_MS)

  return {
    overview,
    saved,
    reload,
    load,
    error: computed(() => answer.error),
    exchange,
    /** The peers whose news waits for a person, since no exchange folder carries it. */
    due: computed(() => {
      const { peers = [], exchange: state } = overview.value ?? {}
      return state?.folder && !state.failure ? [] : peers.filter(({ hasNews }) => hasNews)
    }),
    invite: useAction((id: string, newKeys?: boolean) => {
      const write = (renews?: boolean) => async (folder: string) => [
        await host.packets.invite(id, folder, renews, language.value),
      ]
      return mail(id, packets.sendInvitation, write(newKeys), write())
    }),
    saveCard: useAction(() =>
      mail(COMMITTEE, packets.sendFile, async (folder) => [
        await host.packets.saveCard(folder, language.value),
      ]),
    ),
    save: useAction((peers: string[]) =>
      mail(peers.join(', '), peers.length > 1 ? packets.sendEach : packets.sendFile, (folder) =>
        host.packets.save(peers, folder, language.value),
      ),
    ),
    saveElsewhere: useAction(async () => {
      const last = saved.value
      if (last?.again) await saveInto(await askWhere(), { ...last, write: last.again })
    }),
    copyWorkspace: useAction(async () =>
      saveInto(await askWhere(), {
        to: '',
        advice: packets.copied,
        write: async (folder) => [await host.packets.copyWorkspace(folder)],
      }),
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
