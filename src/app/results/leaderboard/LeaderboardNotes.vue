<script setup lang="ts">
import { computed } from 'vue'
import { countWhere, sumOf } from '#core/collections'
import { useIndex } from '#app/index/store'
import { percent, t } from '#app/language'
import { board } from '#app/locales/results'
import type { Results } from '../use-results'

const { results, failedCalls } = defineProps<{
  results: Results
  failedCalls: Record<string, number>
}>()

const index = useIndex()
const COUNTED = { provisional: board.awaiting, lifted: board.lifted, unscored: board.unscored }

const stale = computed(() =>
  countWhere(
    index.rows,
    ({ key, authoring }) =>
      results.caseKeys.has(key) && authoring.stale.responses + authoring.stale.scorings,
  ),
)

const notes = computed(() => [
  t(board.aboutQ, { share: percent(results.pack.alpha) }),
  ...(['provisional', 'lifted', 'unscored'] as const).flatMap((field) => {
    const count = sumOf(results.rows, (standing) => standing[field])
    return count ? t(COUNTED[field], { count }) : []
  }),
  ...(stale.value ? [t(board.stale, { count: stale.value })] : []),
  ...Object.entries(failedCalls).map(([subject, count]) =>
    t(board.failedCalls, { subject, count }),
  ),
])
</script>

<template>
  <ul class="small muted">
    <li v-for="note in notes" :key="note">{{ note }}</li>
  </ul>
</template>

<style scoped>
ul {
  padding-left: var(--space-4);
}
</style>
