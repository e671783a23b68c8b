<script setup lang="ts">
import type { Contention } from '#core/features/grading/team/contention'
import { useIndex } from '#app/data/index/store'
import { number, t } from '#app/ui/language'
import ShowMore from '#app/ui/ShowMore.vue'
import { useShown } from '#app/ui/use-shown'
import { overview as phrases } from '../committee.phrases'
import { grading } from '../grading.phrases'

const { cases } = defineProps<{ cases: Contention[] }>()

const index = useIndex()
const { shown, rest } = useShown(() => cases, 8)

function nameOf(criterion?: string) {
  const name = index.pack.criteria.find(({ key }) => key === criterion)?.name
  return name ? t(name) : '—'
}
</script>

<template>
  <section class="stack tight">
    <h2>{{ t(phrases.contentious) }}</h2>
    <p v-if="!cases.length" class="small muted">{{ t(phrases.noContention) }}</p>
    <div v-else class="card flush" tabindex="0">
      <table class="table">
        <thead>
          <tr>
            <th>{{ t(grading.case) }}</th>
            <th>{{ t(phrases.split) }}</th>
            <th>{{ t(phrases.spread) }}</th>
            <th>{{ t(phrases.worst) }}</th>
            <th>{{ t(phrases.contests) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="({ caseId, split, shared, spread, criterion, contests }, at) in shown"
            :key="at"
          >
            <th scope="row">{{ caseId }}</th>
            <td>{{ shared ? t(phrases.splitOf, { split, shared }) : '—' }}</td>
            <td>{{ shared ? number(spread, 1) : '—' }}</td>
            <td>{{ nameOf(criterion) }}</td>
            <td>{{ number(contests) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <ShowMore :rest />
  </section>
</template>

<style scoped>
tbody th {
  white-space: nowrap;
}
</style>
