<script setup lang="ts">
import type { VNode } from 'vue'
import type { Markup } from '#core/features/agreement/view/markup'
import ShowMore from '#app/ui/ShowMore.vue'
import { useShown } from '#app/ui/use-shown'

// The body of a long table, of which `step` rows are drawn at first.
const { rows, step, draw } = defineProps<{
  rows: (Markup | string)[]
  step: number
  draw: (row: Markup | string) => VNode | string
}>()

const { shown, rest } = useShown(() => rows, step, 2 * step)
const Rows = () => shown.value.map(draw)
</script>

<template>
  <tbody>
    <Rows />
    <tr v-if="rest.count">
      <td colspan="99">
        <ShowMore :rest />
      </td>
    </tr>
  </tbody>
</template>
