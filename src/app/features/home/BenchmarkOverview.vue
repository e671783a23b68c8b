<script setup lang="ts">
import { computed } from 'vue'
import CountTiles from '#app/ui/CountTiles.vue'
import { t } from '#app/ui/language'
import { home } from './home.phrases'
import type { Progress } from './next-steps'

const { progress } = defineProps<{ progress: Progress }>()

const TOTALS = ['cases', 'responses'] as const
const SHARES = ['scored', 'doubleScored', 'judged'] as const
const tiles = computed(() => [
  ...TOTALS.map((name) => ({ name: t(home[name]), count: progress[name] })),
  ...SHARES.map((name) => ({
    name: t(home[name]),
    count: progress[name],
    whole: progress.responses,
  })),
])
</script>

<template>
  <section class="stack tight">
    <h2>{{ t(home.overview) }}</h2>
    <CountTiles :tiles />
  </section>
</template>
