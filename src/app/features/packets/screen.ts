import { Mail } from '@lucide/vue'
import { countWhere, sumOf } from '#core/lib/collections'
import { todo, type Screen } from '#app/shell/screens'
import { terms } from '#app/ui/terms.phrases'
import { useArrivals } from './arrivals'
import { packetsHelp as help } from './help.phrases'
import { packets, packetTasks } from './packets.phrases'
import { usePackets } from './store'

const PATH = '/packets'

const isRemote = () => usePackets().overview?.side === 'member'

export const screen: Screen = {
  get name() {
    return isRemote() ? packets.sendAndReceive : packets.name
  },
  icon: Mail,
  order: 85,
  within: () => (isRemote() ? undefined : '/team'),
  routes: [{ path: PATH, component: () => import('./PacketsScreen.vue') }],
  spansEditions: PATH,
  help: {
    about: help.about,
    steps: [help.invite, help.words, help.send, help.back],
    terms: [terms.packet],
  },
  commands: [{ name: packets.open, run: () => useArrivals().choose() }],
  tasks() {
    const { overview, due } = usePackets()
    if (!overview) return []
    const { side, peers, exchange } = overview
    const toConfirm = countWhere(peers, ({ stage }) => stage === 'toConfirm')
    const heldBack = sumOf(peers, (peer) => peer.heldBack.length)
    const troubles = exchange.failure
      ? 1
      : countWhere(exchange.receipts, ({ remarks }) => remarks.length)
    const unopened = countWhere(
      peers.slice(0, 1),
      (peer) => peer.stage === 'confirmed' && !peer.receivedAt,
    )
    const isCommittee = side === 'committee'
    return [
      todo(isCommittee ? packetTasks.cards : packetTasks.join, toConfirm, PATH),
      todo(packetTasks.first, isCommittee ? 0 : unopened, PATH),
      todo(isCommittee ? packetTasks.toSend : packetTasks.sendBack, due.length, PATH),
      todo(packetTasks.heldBack, heldBack, PATH),
      todo(packetTasks.trouble, troubles, PATH),
    ]
  },
}
