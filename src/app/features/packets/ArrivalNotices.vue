<script setup lang="ts">
import { computed } from 'vue'
import { useWorkspace } from '#app/data/workspace'
import { common } from '#app/ui/common.phrases'
import { listOf, t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useArrivals } from './arrivals'
import { nameOf } from './attachments'
import { packets } from './packets.phrases'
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
