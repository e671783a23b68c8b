<script setup lang="ts">
import { Check, Pencil, RefreshCw } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { QueueItem } from '#core/features/grading/queue'
import { countWhere } from '#core/lib/collections'
import { useAmendments } from '#app/features/packets/amendments'
import { number, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import { useGradingSession } from './grading-session'
import { grading } from './grading.phrases'

const { items, startsOpen } = defineProps<{ items: QueueItem[]; startsOpen: boolean }>()
defineEmits<{ open: [item: QueueItem] }>()

const { queue } = useGradingSession()
const isOpen = ref(startsOpen)
const done = computed(() => countWhere(items, (item) => item.done))
const placeOf = ({ key }: QueueItem) => queue.placeOf(key) + 1
const amendments = useAmendments()
function lookOf({ key, done, recheck }: QueueItem) {
  if (amendments.keys.has(key)) return { icon: Pencil, name: grading.itemAmended }
  if (recheck) return { icon: RefreshCw, name: grading.itemRecheck }
  return done ? { icon: Check, name: grading.itemDone } : { name: grading.itemPending }
}
const mustWait = (item: QueueItem) => queue.calibrating && item.task !== 'calibrate' && !item.done
</script>

<template>
  <details v-if="items[0]" :open="isOpen" @toggle="isOpen = $event.newState === 'open'">
    <summary>
      <strong>{{ items[0].caseId }}</strong>
      <span class="muted numeric">{{ t(grading.progress, { done, count: items.length }) }}</span>
      <UiBadge v-if="items[0].task !== 'review'" tone="accent">{{
        t(grading[items[0].task])
      }}</UiBadge>
      <UiBadge v-if="items.some((item) => item.recheck)" tone="conditional" :icon="RefreshCw">{{
        t(grading.goldCorrected)
      }}</UiBadge>
      <UiBadge v-if="done === items.length" tone="pass" :icon="Check">{{
        t(grading.caseDone)
      }}</UiBadge>
    </summary>
    <div v-if="isOpen" class="row">
      <UiButton
        v-for="item in items"
        :key="item.key"
        small
        class="numeric"
        :class="{ done: item.done }"
        :icon="lookOf(item).icon"
        :disabled="mustWait(item)"
        :label="t(lookOf(item).name, { place: placeOf(item) })"
        @click="$emit('open', item)"
        >{{ number(placeOf(item)) }}</UiButton
      >
    </div>
  </details>
</template>

<style scoped>
summary {
  padding: var(--space-2) var(--space-4);
  outline-offset: -2px;
}
summary:hover {
  background: var(--sunken);
}
summary > * {
  margin-left: var(--space-2);
}
strong {
  display: inline-block;
  min-width: 120px;
}
.row {
  padding: var(--space-1) var(--space-4) var(--space-3) 38px;
}
.button {
  min-width: 48px;
}
.row .done {
  border-color: transparent;
  background: var(--sunken);
  color: var(--muted);
}
</style>
