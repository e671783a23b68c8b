import { Mail } from '@lucide/vue'
import { countWhere, sumOf } from '#core/collections'
import { message, type Phrase } from '#core/text/message'
import { packets, packetTasks } from '#app/locales/packets'
import { packetsHelp as help, packetTerms } from '#app/locales/packets-help'
import { terms } from '#app/locales/terms'
import type { Screen, Task } from '#app/screens'
import { useArrivals } from './arrivals'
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

function task(phrase: Phrase, count: number): Task {
  return { count, text: message(phrase, { count }), to: PATH }
}
