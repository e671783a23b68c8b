<script setup lang="ts">
import { computed } from 'vue'
import { scorerPhrases } from '#core/features/audit/audit.phrases'
import { countWhere, sumOf } from '#core/lib/collections'
import { howRunsDiffer } from '#core/scoring/caveats'
import { language, percent, t } from '#app/ui/language'
import { board, heldOut } from '../results.phrases'
import type { Results } from '../use-results'

const { results, failedCalls } = defineProps<{
  results: Results
  failedCalls: Record<string, number>
}>()

const COUNTED = {
  provisional: board.awaiting,
  stale: board.stale,
  lifted: board.lifted,
  unscored: board.unscored,
}

const notes = computed(() => [
  t(board.aboutQ, { share: percent(results.pack.alpha) }),
  ...(results.rows.some(({ scoredBy }) => scoredBy !== 'humans')
    ? [t(board.byPanel), t(scorerPhrases.about)]
    : []),
  ...(['provisional', 'stale', 'lifted', 'unscored'] as const).flatMap((field) => {
    const count = sumOf(results.rows, (standing) => standing[field])
    return count ? t(COUNTED[field], { count }) : []
  }),
  ...(results.rows.some(({ scored, coverage }) => scored > coverage.cases)
    ? [t(board.repeated)]
    : []),
  ...results.rows.flatMap((row) =>
    row.spread
      ? t(board.spreadOf, { name: row.name, how: howRunsDiffer(row, language.value) })
      : [],
  ),
  ...(results.heldOut.length
    ? [t(heldOut.apart, { count: countWhere(results.heldOut, (row) => row.criticalFails) })]
    : []),
  ...Object.entries(failedCalls).map(([subject, count]) =>
    t(board.failedCalls, { subject, count }),
  ),
])
</script>

<template>
  <ul class="bullets small muted">
    <li v-for="note in notes" :key="note">{{ note }}</li>
  </ul>
</template>
