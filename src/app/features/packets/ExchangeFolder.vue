<script setup lang="ts">
import { FolderSync, RefreshCw } from '@lucide/vue'
import type { PacketOverview } from '#host/contract/packets'
import { pickPath } from '#app/data/host/pick-path'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import { useAction } from '#app/ui/use-action'
import { exchange } from './packets.phrases'
import ReceiptNotice from './ReceiptNotice.vue'
import { usePackets } from './store'

defineProps<{ state: PacketOverview['exchange'] }>()

const store = usePackets()
const choose = useAction(async () => {
  const folder = await pickPath({ kind: 'folder', title: t(exchange.title) })
  if (folder) await store.setExchangeFolder(folder)
})
const stop = useAction(() => store.setExchangeFolder())
</script>

<template>
  <section class="card stack tight" :aria-label="t(exchange.title)">
    <UiHeading
      :title="t(exchange.title)"
      :text="t(state.folder ? exchange.inUse : exchange.text)"
    />
    <p v-if="state.folder" class="prose">{{ state.folder }}</p>
    <p v-if="state.checkedAt" class="small muted">
      {{ t(exchange.checked, { at: dateTime(state.checkedAt) }) }}
    </p>
    <ErrorNotice :error="choose.error ?? stop.error ?? state.failure ?? store.exchange.error" />
    <ReceiptNotice v-for="receipt in state.receipts" :key="receipt.file" :receipt />
    <div v-if="state.folder" class="row">
      <UiButton :icon="RefreshCw" @click="store.exchange.run()">{{
        t(exchange.checkNow)
      }}</UiButton>
      <UiButton variant="quiet" @click="stop.run()">{{ t(exchange.stop) }}</UiButton>
    </div>
    <div v-else>
      <UiButton :icon="FolderSync" :action="choose">{{ t(exchange.choose) }}</UiButton>
    </div>
  </section>
</template>
