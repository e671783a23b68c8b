<script setup lang="ts">
import { computed } from 'vue'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import type { Tone } from '#app/ui/tone'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { vFocus } from '#app/ui/v-focus'
import { useArrivals, type Opened } from './arrivals'
import { packets, receipts } from './packets.phrases'
import { stepAfter } from './step-after'
import { describeTally } from './tally'

const { receipt, leads } = defineProps<{
  receipt: Opened
  /** It offers the next step, and gives it the focus. */
  leads?: boolean
}>()

const index = useIndex()
const arrivals = useArrivals()

const tone = computed((): Tone => {
  if (receipt.outcome === 'refused') return 'fail'
  if (receipt.remarks.length) return 'conditional'
  return ['taken', 'card', 'newKeys'].includes(receipt.outcome) ? 'pass' : 'neutral'
})
const title = computed(() => {
  const { outcome, file, from = '', tally } = receipt
  return t(receipts[outcome], { file, from, contents: tally ? describeTally(tally) : '' })
})
const next = computed(
  () => leads && receipt.tally && stepAfter(receipt.tally, index.allRows, index.version),
)
</script>

<template>
  <UiNotice :tone :title :role="tone === 'fail' ? 'alert' : 'status'">
    <p v-for="(remark, at) in receipt.remarks" :key="at">{{ t(remark) }}</p>
    <template v-if="next || receipt.elsewhere" #actions>
      <UiButton
        v-if="next"
        v-focus
        variant="primary"
        :to="next.to"
        @click.capture="index.choose(next.version)"
        >{{ t(next.name) }}</UiButton
      >
      <UiButton v-else-if="receipt.elsewhere" @click="arrivals.follow(receipt.elsewhere)">{{
        t(receipt.elsewhere.folder ? packets.openThere : packets.joinWithIt)
      }}</UiButton>
    </template>
  </UiNotice>
</template>
