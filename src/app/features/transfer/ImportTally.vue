<script setup lang="ts">
import { ITEM_KINDS, type Tally } from '#core/io/read/assembly'
import { figures } from '#app/ui/column'
import { number, t } from '#app/ui/language'
import UiTable from '#app/ui/UiTable.vue'
import { importing } from './transfer.phrases'

defineProps<{ tally: Tally }>()

const STATES = ['added', 'same', 'changed'] as const
</script>

<template>
  <UiTable
    v-slot="{ row: kind }"
    :rows="ITEM_KINDS"
    :columns="[importing.found, ...STATES.map((state) => figures(importing[state]))]"
  >
    <th scope="row">{{ t(importing[kind]) }}</th>
    <td v-for="state in STATES" :key="state" class="number" :class="{ muted: !tally[kind][state] }">
      {{ number(tally[kind][state]) }}
    </td>
  </UiTable>
</template>
