<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { watchEffect } from 'vue'
import { paging } from './controls.phrases'
import { t } from './language'
import UiButton from './UiButton.vue'

// Shows nothing while all fits on one page. It goes round, so that no button loses the focus.
const { total, size } = defineProps<{ total: number; size: number }>()
/** The position of the first item shown. */
const from = defineModel<number>({ required: true })

function turn(by: number) {
  const pages = Math.ceil(total / size)
  from.value = ((Math.floor(from.value / size) + by + pages) % pages) * size
}
watchEffect(() => {
  if (from.value >= total) from.value = 0
})
</script>

<template>
  <div v-if="total > size" class="row">
    <UiButton small :icon="ChevronLeft" :label="t(paging.previous)" @click="turn(-1)" />
    <UiButton small :icon="ChevronRight" :label="t(paging.next)" @click="turn(1)" />
    <span class="small muted numeric" aria-live="polite">{{
      t(paging.range, { first: from + 1, last: Math.min(total, from + size), total })
    }}</span>
  </div>
</template>
