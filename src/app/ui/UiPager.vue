<script setup lang="ts" generic="Item">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, useTemplateRef, watch, watchEffect } from 'vue'
import { paging } from './controls.phrases'
import { t } from './language'
import UiButton from './UiButton.vue'

// Its buttons show only when there is more than a page. They go round, so that none loses the focus.
const props = defineProps<{
  size: number
  /** The whole list, of which the slot is given a page. */
  items?: readonly Item[]
  /** In place of `items`, for a list that is fetched or cut elsewhere. */
  total?: number
  /** The list goes on past `total`, by an amount that nobody has counted. */
  more?: boolean
  /** Whatever narrows the list. A change goes back to the first page. */
  filter?: unknown
}>()
/** The position of the first item shown. */
const from = defineModel<number>({ default: 0 })
defineSlots<{ default?(page: { shown: Item[]; from: number }): unknown }>()

const count = computed(() => props.total ?? props.items?.length ?? 0)
const last = computed(() => Math.min(count.value, from.value + props.size))
const isPaged = computed(() => props.more || count.value > props.size)
const top = useTemplateRef('top')

function turn(by: number) {
  const pages = Math.ceil(count.value / props.size) + Number(props.more)
  from.value = ((Math.floor(from.value / props.size) + by + pages) % pages) * props.size
  top.value?.scrollIntoView({ block: 'nearest' })
}
watch(
  () => props.filter,
  () => (from.value = 0),
)
watchEffect(() => {
  if (from.value >= count.value && !props.more) from.value = 0
})
</script>

<template>
  <span v-if="isPaged && $slots.default" ref="top" class="visually-hidden top" />
  <slot :shown="items?.slice(from, last) ?? []" :from />
  <div v-if="isPaged" class="row">
    <UiButton
      small
      :icon="ChevronLeft"
      :label="t(paging.previous)"
      :disabled="more && !from"
      @click="turn(-1)"
    />
    <UiButton small :icon="ChevronRight" :label="t(paging.next)" @click="turn(1)" />
    <span class="small muted numeric" aria-live="polite">{{
      t(more ? paging.openRange : paging.range, {
        first: Math.min(from + 1, last),
        last,
        total: count,
      })
    }}</span>
  </div>
</template>

<style scoped>
.top {
  scroll-margin-top: 80px;
}
</style>
