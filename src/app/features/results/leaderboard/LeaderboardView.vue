<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Board } from '#core/features/agreement/study/boards'
import UiPager from '#app/ui/UiPager.vue'
import type { Results } from '../use-results'
import FamilyTable from './FamilyTable.vue'
import JudgeTable from './JudgeTable.vue'
import LeaderboardHeadline from './LeaderboardHeadline.vue'
import LeaderboardNotes from './LeaderboardNotes.vue'
import LeaderboardTable from './LeaderboardTable.vue'

const PAGE = 30

const { results } = defineProps<{
  results: Results
  version: string
  judges: Board[]
  failedCalls: Record<string, number>
}>()

// The three tables turn their pages together.
const from = ref(0)
const rows = computed(() => results.rows.slice(from.value, from.value + PAGE))
</script>

<template>
  <div class="row spread">
    <LeaderboardHeadline :results :version />
    <UiPager v-model="from" :total="results.rows.length" :size="PAGE" />
  </div>
  <LeaderboardTable :results :rows />
  <LeaderboardNotes :results :failed-calls />
  <FamilyTable class="below" :pack="results.pack" :rows />
  <JudgeTable v-if="judges.length" class="below" :rows :boards="judges" />
</template>

<style scoped>
.below {
  content-visibility: auto;
  contain-intrinsic-size: auto 600px;
}
</style>
