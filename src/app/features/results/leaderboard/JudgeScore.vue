<script setup lang="ts">
import type { BoardEntry } from '#core/features/agreement/study/boards'
import { words } from '#core/features/agreement/words.phrases'
import { number, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import PartialNote from '../PartialNote.vue'
import { board } from '../results.phrases'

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
