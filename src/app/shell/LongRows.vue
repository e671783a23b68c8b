<script setup lang="ts">
import { ref, type VNode } from 'vue'
import type { Markup } from '#core/features/agreement/view/markup'
import UiPager from '#app/ui/UiPager.vue'

// The body of a long table, `size` rows at a time.
const { rows, size, draw } = defineProps<{
  rows: (Markup | string)[]
  size: number
  draw: (row: Markup | string) => VNode | string
}>()

const from = ref(0)
const Rows = () => rows.slice(from.value, from.value + size).map(draw)
</script>

<template>
  <tbody>
    <Rows />
    <tr>
      <td colspan="99">
        <UiPager v-model="from" :total="rows.length" :size />
      </td>
    </tr>
  </tbody>
</template>
