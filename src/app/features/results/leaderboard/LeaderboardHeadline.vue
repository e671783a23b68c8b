<script setup lang="ts">
import { computed } from 'vue'
import { countWhere, sumOf } from '#core/lib/collections'
import { listOf, t } from '#app/ui/language'
import UiHeading from '#app/ui/UiHeading.vue'
import { board } from '../results.phrases'
import type { Results } from '../use-results'

const { results, version } = defineProps<{ results: Results; version: string }>()

const headline = computed(() => {
  const [first, second] = results.rows
  if (!first?.rank) return t(board.nobody)
  const contenders = results.rows.filter((_, at) => at === 0 || first.tooClose?.includes(at))
  if (contenders.length > 1)
    return t(board.tooClose, { subjects: listOf(contenders.map(({ name }) => name)) })
  return t(second?.rank ? board.leads : board.alone, { subject: first.name })
})

const basis = computed(() =>
  t(board.basis, {
    version,
    cases: results.caseKeys.size,
    runs: sumOf(results.rows, ({ scored }) => scored),
    out: countWhere(results.rows, ({ status }) => status === 'Disqualified'),
  }),
)
</script>

<template>
  <UiHeading :title="headline" :text="basis" />
</template>
