<script setup lang="ts">
import { computed } from 'vue'
import { readMarkdownTable } from '#core/lib/formats/markdown-table'
import UiTable from '#app/ui/UiTable.vue'

const { text } = defineProps<{ text: string }>()

/** A break that only ends a full line, as in a file wrapped at a fixed width. */
const WRAPPED = /\r?\n(?<=.{60}\r?\n)(?![ \t]*(?:[-*•]|\d+[.)]) )[ \t]*/g

/** Tables and lists are laid out. All else stays the text that was typed. */
const blocks = computed(() =>
  text
    .replace(/\*\*(.+?)\*\*/g, '$1')
    .split(/((?:^[ \t]*\|.*(?:\r?\n|$))+)/m)
    .flatMap((part, at) => (at % 2 ? part : part.split(/\n(?=\s*\n|[-*] |#+ )/)))
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part) => ({
      rows: part.startsWith('|') ? readMarkdownTable(part) : undefined,
      item: /^[-*] /.test(part),
      heading: /^#+ /.test(part),
      words: part.replace(/^(?:[-*]|#+) /, '').replace(WRAPPED, ' '),
    })),
)
</script>

<template>
  <template v-for="({ rows, item, heading, words }, at) in blocks" :key="at">
    <UiTable v-if="rows" v-slot="{ row }" bare dense :rows="rows.slice(1)" :columns="rows[0]">
      <!-- A reading stays on one line with its unit. -->
      <td
        v-for="(cell, column) in row"
        :key="column"
        :class="{ nowrap: column > 0 && cell.length < 13 }"
      >
        {{ cell }}
      </td>
    </UiTable>
    <p v-else class="prose" :class="{ item, heading }">{{ words }}</p>
  </template>
</template>

<style scoped>
.item {
  display: list-item;
  margin-left: 1.2em;
}
.heading::first-line {
  font-weight: 600;
}
</style>
