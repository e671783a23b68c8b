<script setup lang="ts">
import { computed } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import type { BoardRow } from '#core/features/audit/rows'
import type { RubricPack } from '#core/model/pack.schema'
import { number, t, weightedCount } from '#app/ui/language'
import UiTable from '#app/ui/UiTable.vue'
import PartialNote from '../PartialNote.vue'
import { board } from '../results.phrases'
import LowerTable from './LowerTable.vue'

const { pack, rows } = defineProps<{ pack: RubricPack; rows: BoardRow[] }>()

const NONE: Partial<BoardRow['families'][number]> = {}

const lines = computed(() =>
  rows.map(({ name, families }) => ({
    name,
    cells: pack.families.map(({ key }) => families.find(({ family }) => family === key) ?? NONE),
  })),
)
</script>

<template>
  <LowerTable :title="t(board.byFamily)" :about="t(board.familyCell)" :rows="rows.length">
    <UiTable
      v-slot="{ row: { name, cells } }"
      :label="t(board.byFamily)"
      :rows="lines"
      :columns="[words.subject, ...pack.families.map(({ name }) => t(name))]"
    >
      <th scope="row">{{ name }}</th>
      <td v-for="({ tally, coverage }, at) in cells" :key="at">
        <div v-if="tally" class="row unbroken numeric">
          <span class="bar" aria-hidden="true"
            ><span :style="{ width: `${tally.passRate * 100}%` }"
          /></span>
          {{ weightedCount(tally.pass) }}/{{ number(tally.cases) }}
          <span class="muted">{{ number(tally.meanClipped, 1) }}</span>
        </div>
        <PartialNote v-else-if="coverage" :coverage />
      </td>
    </UiTable>
  </LowerTable>
</template>

<style scoped>
.bar {
  display: flex;
  width: 56px;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);
}
.bar span {
  background: var(--pass);
}
</style>
