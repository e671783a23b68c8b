<script setup lang="ts">
import { Check, IdCard, MailOpen } from '@lucide/vue'
import type { PeerStatus } from '#host/contract/packets'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import { vFocus } from '#app/ui/v-focus'
import { useArrivals } from './arrivals'
import { joining, packets } from './packets.phrases'
import SpokenPhrase from './SpokenPhrase.vue'
import { usePackets } from './store'

const { committee } = defineProps<{ committee: PeerStatus }>()

const store = usePackets()
const arrivals = useArrivals()
const confirm = useAction(() => arrivals.confirm(committee.peer, committee.phrase?.en ?? []))
</script>

<template>
  <ol class="card flush plain-list divided">
    <li class="stack tight">
      <h2>{{ t(joining.cardStep) }}</h2>
      <p class="muted">
        {{ t(store.overview?.exchange.folder ? joining.cardInFolder : joining.cardText) }}
      </p>
      <div>
        <UiButton
          v-focus
          :variant="store.saved ? 'normal' : 'primary'"
          :icon="IdCard"
          @click="store.saveCard.run()"
          >{{ t(joining.saveCard) }}</UiButton
        >
      </div>
    </li>
    <li class="stack tight">
      <h2>{{ t(joining.phraseStep) }}</h2>
      <p class="muted">{{ t(joining.phraseText) }}</p>
      <SpokenPhrase v-if="committee.phrase" :phrase="committee.phrase" reads="first" />
      <ErrorNotice :error="confirm.error" />
      <div>
        <UiButton :icon="Check" :action="confirm">{{ t(joining.same) }}</UiButton>
      </div>
    </li>
    <li class="stack tight">
      <h2>{{ t(joining.packetStep) }}</h2>
      <p class="muted">{{ t(joining.packetText) }}</p>
      <div>
        <UiButton :icon="MailOpen" @click="arrivals.choose()">{{ t(packets.open) }}</UiButton>
      </div>
    </li>
  </ol>
</template>

<style scoped>
li {
  padding: var(--space-4);
}
p {
  max-width: 110ch;
}
</style>
