<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Board } from '#core/features/agreement/study/boards'
import { countWhere, sumOf } from '#core/lib/collections'
import { listOf, t } from '#app/ui/language'
import UiHeading from '#app/ui/UiHeading.vue'
import UiPager from '#app/ui/UiPager.vue'
import { board } from '../results.phrases'
import type { Results } from '../use-results'
import FamilyTable from './FamilyTable.vue'
import JudgeTable from './JudgeTable.vue'
import LeaderboardNotes from './LeaderboardNotes.vue'
import LeaderboardTable from './LeaderboardTable.vue'

const PAGE = 30

const { results, version } = defineProps<{
  results: Results
  version: string
  judges: Board[]
  failedCalls: Record<string, number>
}>()

// The three tables turn their pages together.
const from = ref(0)
const rows = computed(() => results.rows.slice(from.value, from.value + PAGE))

const headline = computed(() => {
  const [first, second] = results.rows
  if (!first?.rank) return t(board.nobody)
  const contenders = results.rows.filter((_, at) => at === 0 || first.tooClose?.includes(at))
  if (contenders.length > 1)
    return t(board.tooClose, { subjects: listOf(contenders.map(({ name }) => name)) })
  return t(second?.rank ? board.leads : board.alone, { subject: first.name })
})
const basis = computed(() => ({
  version,
  cases: results.caseKeys.size,
  runs: sumOf(results.rows, ({ scored }) => scored),
  out: countWhere(results.rows, ({ status }) => status === 'Disqualified'),
}))
</script>

<template>
  <div class="row spread">
    <UiHeading :title="headline" :text="t(board.basis, basis)" />
    <UiPager v-model="from" :total="results.rows.length" :size="PAGE" />
  </div>
  <LeaderboardTable :results :rows />
  <LeaderboardNotes :results :failed-calls />
  <FamilyTable :pack="results.pack" :rows="rows.filter(({ scoredBy }) => scoredBy === 'humans')" />
  <JudgeTable v-if="judges.length" :rows :boards="judges" />
</template>
