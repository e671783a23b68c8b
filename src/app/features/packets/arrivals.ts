import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { packetPhrases } from '#core/features/packets/packets.phrases'
import type { Attachment, Destination, Invited, Receipt } from '#host/contract/packets'
import { connection, host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import { reasonOf, showFailure } from '#app/ui/toasts'
import { attachmentOf, chooseAttachments, nameOf } from './attachments'
import { usePackets } from './store'

export interface Arrival extends Destination {
  file: Attachment
}

export interface Opened extends Receipt {
  /** It was refused here, and this laptop has, or can make, the workspace that it is for. */
  elsewhere?: Arrival
}

function refusal(file: string, error: unknown): Opened {
  return { file, outcome: 'refused', remarks: [reasonOf(error)] }
}

/** Takes files to the workspace that they are for, whether chosen, dropped or double-clicked. */
export const useArrivals = defineStore('arrivals', () => {
  const workspace = useWorkspace()
  const router = useRouter()
  /** For a workspace to be unlocked or joined, or for the six words to be confirmed. */
  const waiting = shallowRef<Arrival[]>([])
  const opened = shallowRef<Opened[]>([])
  const joining = shallowRef<{ file: Attachment; invitation: Invited }>()
  const busy = shallowRef(false)
  let turn = Promise.resolve()

  function inTurn(work: () => Promise<void>) {
    turn = turn
      .then(() => (busy.value = true))
      .then(work)
      .catch(showFailure)
      .finally(() => (busy.value = false))
    return turn
  }

  async function receive(sources: (File | string)[]) {
    // A double-click that starts the app gets here before the first screen does.
    if (!workspace.state) await workspace.refresh()
    opened.value = []
    const arrivals: Arrival[] = []
    for (const source of sources) {
      try {
        const file = await attachmentOf(source)
        const destination = await host.packets.inspect(file).catch((error: unknown) => {
          // An open workspace can say more exactly why a file is not for it.
          if (!workspace.open) throw error
        })
        arrivals.push({ file, ...destination })
      } catch (error) {
        opened.value = [...opened.value, refusal(nameOf(source), error)]
      }
    }
    const names = new Set(arrivals.map(({ file }) => nameOf(file)))
    waiting.value = [...waiting.value.filter(({ file }) => !names.has(nameOf(file))), ...arrivals]

    const { open } = workspace
    const first = arrivals.find(({ folder }) => folder) ?? arrivals.find((it) => it.invitation)
    // Only the example is left unasked: leaving any other workspace would cost a passphrase.
    if (first && (!open || (open.unprotected && first.folder !== open.folder))) await goTo(first)
    else if (open) await openWaiting()
  }

  async function goTo({ file, folder, invitation }: Arrival) {
    joining.value = invitation && { file, invitation }
    if (!folder) waiting.value = waiting.value.filter((other) => other.file !== file)
    await workspace.change(() => host.workspace.select(folder))
  }

  async function openWaiting() {
    const arrivals = waiting.value
    waiting.value = []
    await router.push('/packets')
    const packets = usePackets()
    packets.saved = undefined
    const { seat } = connection
    const receipts: Opened[] = []
    for (const arrival of arrivals) {
      const receipt = await openOne(arrival).catch((error) => refusal(nameOf(arrival.file), error))
      if (receipt.remarks[0]?.code !== packetPhrases.unconfirmed.code) receipts.push(receipt)
      else waiting.value = [...waiting.value, arrival]
    }
    await packets.reload()
    if (seat === connection.seat) opened.value = [...opened.value, ...receipts]
  }

  async function openOne(arrival: Arrival): Promise<Opened> {
    const receipt = await host.packets.open(arrival.file)
    const hasPlace = !!(arrival.folder ?? arrival.invitation)
    const isAstray =
      receipt.outcome === 'refused' && hasPlace && arrival.folder !== workspace.open?.folder
    return { ...receipt, elsewhere: isAstray ? arrival : undefined }
  }

  const retry = () => inTurn(async () => (waiting.value.length ? openWaiting() : undefined))

  watch(
    () => connection.seat,
    (seat) => {
      opened.value = []
      if (!seat) return
      joining.value = undefined
      void retry()
    },
  )
  watch(
    () => usePackets().saved,
    (saved) => saved && (opened.value = []),
  )

  return {
    waiting,
    opened,
    joining,
    busy,
    receive: (sources: (File | string)[]) => inTurn(() => receive(sources)),
    async choose() {
      const files = await chooseAttachments()
      if (files.length) await inTurn(() => receive(files))
    },
    /** Leaves this workspace for the one that a file belongs to. */
    follow: (arrival: Arrival) =>
      inTurn(() => {
        waiting.value = [arrival]
        return goTo(arrival)
      }),
    /** A packet that came before the phone call opens by itself after it. */
    async confirm(peer: string, words: string[]) {
      await usePackets().confirm(peer, words)
      opened.value = opened.value.filter((it) => it.outcome !== 'card' || it.from !== peer)
      void retry()
    },
    async enterWords(typed: string) {
      await host.packets.enterWords(typed)
      await usePackets().load()
      void usePackets().exchange.run()
      void retry()
    },
    forget() {
      waiting.value = []
      joining.value = undefined
    },
  }
})
