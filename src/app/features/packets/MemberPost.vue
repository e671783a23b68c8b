<script setup lang="ts">
import { Check, Clock, MailOpen, RefreshCw, Send } from '@lucide/vue'
import type { PeerStatus } from '#host/contract/packets'
import { dateTime, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import AmendmentsNotice from './AmendmentsNotice.vue'
import { useArrivals } from './arrivals'
import { packets } from './packets.phrases'
import { usePackets } from './store'
import { describeTally } from './tally'

const { committee } = defineProps<{ committee: PeerStatus }>()

const store = usePackets()
const arrivals = useArrivals()

/** Through the exchange folder it is all done at once. By e-mail, unsent work goes first. */
const sendAndReceive = useAction(async () => {
  if (store.overview?.exchange.folder) return store.exchange.run()
  await (committee.hasNews ? store.save.run([committee.peer]) : arrivals.choose())
})
</script>

<template>
  <AmendmentsNotice with-link />
  <div>
    <UiButton variant="primary" :icon="RefreshCw" :action="sendAndReceive">{{
      t(packets.sendAndReceive)
    }}</UiButton>
  </div>
  <div class="columns even" style="--column: 380px">
    <section class="card stack tight">
      <h2>{{ t(packets.receive) }}</h2>
      <p>{{ t(packets.receiveText) }}</p>
      <p v-if="committee.receivedAt" class="small muted">
        {{ t(packets.lastReceived, { at: dateTime(committee.receivedAt) }) }}
      </p>
      <div class="row">
        <UiButton :icon="MailOpen" :busy="arrivals.busy" @click="arrivals.choose()">{{
          t(packets.open)
        }}</UiButton>
      </div>
    </section>
    <section class="card stack tight">
      <h2>{{ t(packets.sendBack) }}</h2>
      <p>
        {{
          committee.hasNews
            ? t(packets.unsent, {
                contents: describeTally(committee.contents) || t(packets.whatIsHere),
              })
            : t(packets.nothingUnsent)
        }}
      </p>
      <p v-if="committee.sentAt" class="small muted">
        {{ t(packets.lastSent, { at: dateTime(committee.sentAt) }) }}
        <UiBadge v-if="committee.acknowledged" tone="pass" :icon="Check">{{
          t(packets.acknowledged)
        }}</UiBadge>
        <UiBadge v-else :icon="Clock">{{ t(packets.unacknowledged) }}</UiBadge>
      </p>
      <div class="row">
        <UiButton
          :icon="Send"
          :disabled="!committee.hasNews && !committee.sentAt"
          :busy="store.save.busy"
          @click="store.save.run([committee.peer])"
          >{{ t(packets.saveMine) }}</UiButton
        >
      </div>
    </section>
  </div>
</template>

<style scoped>
.row {
  margin-top: auto;
  padding-top: var(--space-2);
}
</style>
