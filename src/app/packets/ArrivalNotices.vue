<script setup lang="ts">
import { computed } from 'vue'
import { listOf, t } from '#app/language'
import { common } from '#app/locales/common'
import { packets } from '#app/locales/packets'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useWorkspace } from '#app/workspace/store'
import { useArrivals } from './arrivals'
import { nameOf } from './attachments'
import ReceiptNotice from './ReceiptNotice.vue'

const arrivals = useArrivals()
const workspace = useWorkspace()
const files = computed(() => arrivals.waiting.map(({ file }) => nameOf(file)))
/** One way on is enough, however many packets came. */
const last = computed(() => arrivals.opened.findLastIndex(({ outcome }) => outcome === 'taken'))
</script>

<template>
  <UiNotice v-if="files.length && !arrivals.busy" tone="accent" role="status">
    {{
      t(workspace.open ? packets.waitsForWords : packets.waitsForUnlock, {
        files: listOf(files),
        count: files.length,
      })
    }}
    <template #actions>
      <UiButton small @click="arrivals.forget()">{{ t(common.cancel) }}</UiButton>
    </template>
  </UiNotice>
  <ReceiptNotice
    v-for="(receipt, at) in arrivals.opened"
    :key="at"
    :receipt
    :leads="at === last"
    data-receipt
  />
</template>
