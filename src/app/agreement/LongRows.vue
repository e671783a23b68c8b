<script setup lang="ts">
import { ref, type VNode } from 'vue'
import type { Markup } from '#core/agreement/view/markup'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import UiButton from '#app/ui/UiButton.vue'

// The body of a long table, of which `step` rows are drawn at first.
const { rows, step, draw } = defineProps<{
  rows: (Markup | string)[]
  step: number
  draw: (row: Markup | string) => VNode | string
}>()

const count = ref(step)
const Rows = () => rows.slice(0, count.value).map(draw)
</script>

<template>
  <tbody>
    <Rows />
    <tr v-if="rows.length > count">
      <td colspan="99">
        <UiButton small @click="count += 2 * step">{{
          t(common.showMore, { count: rows.length - count })
        }}</UiButton>
      </td>
    </tr>
  </tbody>
</template>
