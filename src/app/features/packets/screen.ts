import { Mail } from '@lucide/vue'
import { countWhere, sumOf } from '#core/lib/collections'
import { message, type Phrase } from '#core/lib/text/message'
import type { Screen, Todo } from '#app/shell/screens'
import { terms } from '#app/ui/terms.phrases'
import { useArrivals } from './arrivals'
import { packetsHelp as help, packetTerms } from './help.phrases'
import { packets, packetTasks } from './packets.phrases'
import { usePackets } from './store'

const PATH = '/packets'

export const screen: Screen = {
  name: packets.name,
  icon: Mail,
  group: 'work',
  order: 75,
  routes: [{ path: PATH, component: () => import('./PacketsScreen.vue') }],
  help: {
    about: help.about,
    steps: [help.invite, help.card, help.words, help.send, help.back],
    terms: [terms.packet, packetTerms.card],
  },
  commands: [{ name: packets.open, run: () => useArrivals().choose() }],
  tasks() {
    const { overview, due } = usePackets()
    if (!overview) return []
    const { side, peers, exchange } = overview
    const toConfirm = countWhere(peers, ({ stage }) => stage === 'toConfirm')
    const either = [
      task(
        packetTasks.heldBack,
        sumOf(peers, ({ heldBack }) => heldBack.length),
      ),
      task(
        packetTasks.trouble,
        exchange.failure ? 1 : countWhere(exchange.receipts, ({ remarks }) => remarks.length),
      ),
    ]
    if (side === 'committee')
      return [task(packetTasks.cards, toConfirm), task(packetTasks.toSend, due.length), ...either]
    return [
      task(packetTasks.join, toConfirm),
      task(
        packetTasks.first,
        countWhere(peers, (peer) => peer.stage === 'confirmed' && !peer.receivedAt),
      ),
      task(packetTasks.sendBack, due.length),
      ...either,
    ]
  },
}

function task(phrase: Phrase, count: number): Todo {
  return { count, text: message(phrase, { count }), to: PATH }
}
