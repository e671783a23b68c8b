<script setup lang="ts">
import type { BoardEntry } from '#core/agreement/study/boards'
import { words } from '#core/locales/agreement-words'
import { number, t } from '#app/language'
import { board } from '#app/locales/results'
import UiBadge from '#app/ui/UiBadge.vue'
import PartialNote from '../PartialNote.vue'

defineProps<{ entry: BoardEntry }>()
</script>

<template>
  <div class="row">
    <span v-if="entry.score !== undefined">{{ number(entry.score, 3) }}</span>
    <PartialNote v-else-if="entry.coverage" :coverage="entry.coverage" />
    <UiBadge v-if="entry.stale" tone="conditional">{{ t(words.provisional) }}</UiBadge>
    <UiBadge v-if="entry.sameProvider">{{ t(board.sameProvider) }}</UiBadge>
    <UiBadge v-if="entry.status === 'Pending'" tone="conditional">{{ t(words.Pending) }}</UiBadge>
  </div>
</template>

<style scoped>
.row {
  gap: var(--space-1);
}
</style>
