<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import type { CaseMatrix, MatrixFilters } from '#core/features/results/matrix'
import { useAnswer } from '#app/data/host/use-answer'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { number, t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import UiPager from '#app/ui/UiPager.vue'
import UiTable from '#app/ui/UiTable.vue'
import { matrix as phrases, results as tabs } from '../results.phrases'
import type { Results } from '../use-results'
import ScoreDistribution from './ScoreDistribution.vue'

const MARKS = ['Pass', 'Conditional', 'Fail', 'critical'] as const

const { results } = defineProps<{ results: Results }>()

const filters = reactive<MatrixFilters>({ family: '', caseType: '', subject: '' })
const from = ref(0)
watch(
  () => [filters.family, filters.caseType, filters.subject],
  () => (filters.bar = undefined),
)
watch(filters, () => (from.value = 0))
const answer = useAnswer(
  () => [{ ...filters }, from.value] as const,
  (asked) => results.remote().matrix(...asked),
  { follows: () => results },
)
const matrix = computed(() => answer.value ?? results.firstMatrix)

const choices = computed(() => {
  const { families, case_types } = results.pack
  const named = (list: typeof families | typeof case_types) =>
    list.map(({ key, name }) => [key, t(name)])
  return [
    { field: 'family', label: words.family, options: named(families) },
    { field: 'caseType', label: words.case_type, options: named(case_types) },
    {
      field: 'subject',
      label: words.subject,
      options: results.rows.map(({ name }) => [name, name]),
    },
  ] as const
})

const markNames = computed(() => Object.fromEntries(MARKS.map((mark) => [mark, t(words[mark])])))
const markOf = ({ critical, verdict }: CaseMatrix['rows'][0]['cells'][0][0]) =>
  critical ? 'critical' : verdict
</script>

<template>
  <ErrorNotice :error="answer.error" />
  <div class="columns" style="--column: 180px">
    <SelectField
      v-for="{ field, label, options } in choices"
      :key="field"
      v-model="filters[field]"
      :label="t(label)"
    >
      <option value="">{{ t(phrases[field]) }}</option>
      <option v-for="[value, name] in options" :key="value" :value>{{ name }}</option>
    </SelectField>
  </div>
  <template v-if="!answer.error">
    <ScoreDistribution v-model="filters.bar" :bars="matrix.bars" />
    <div class="row spread">
      <div class="row">
        <span v-for="mark in MARKS" :key="mark" class="mark" :class="mark">{{
          markNames[mark]
        }}</span>
      </div>
      <UiPager v-model="from" :total="matrix.total" :size="matrix.pageSize" />
    </div>
    <!-- Keyed by position, and with no components, so that a new page reuses the cells. -->
    <UiTable
      v-slot="{ row: { id, cells } }"
      :label="t(tabs.cases)"
      :rows="matrix.rows"
      :columns="[words.case, ...matrix.columns]"
    >
      <th scope="row">{{ id }}</th>
      <td v-for="(outcomes, column) in cells" :key="column">
        <span
          v-for="(outcome, run) in outcomes"
          :key="run"
          class="mark"
          :class="markOf(outcome)"
          :title="markNames[markOf(outcome)]"
          >{{ number(outcome.clipped, outcome.clipped % 1 ? 2 : 0) }}</span
        >
      </td>
    </UiTable>
  </template>
</template>

<style scoped>
.table tbody :is(th, td) {
  padding-block: 3px;
  white-space: nowrap;
}
:deep(th:first-child) {
  position: sticky;
  left: 0;
  background: var(--surface);
}
/* Colour never carries a verdict alone. Its sign is painted, since hundreds of icons are slow. */
.mark {
  padding: 2px var(--space-2) 2px 21px;
  border-radius: 999px;
  background: var(--sign) 8px center / 9px 9px no-repeat var(--fail-tint);
  color: var(--fail);
  font-size: var(--size-small);
  font-weight: 500;
}
.Pass {
  background-color: var(--pass-tint);
  color: var(--pass);
  --sign: radial-gradient(closest-side, currentColor 90%, transparent);
}
.Conditional {
  background-color: var(--conditional-tint);
  color: var(--conditional);
  --sign: conic-gradient(from 153deg at top, currentColor 54deg, transparent 0);
}
.Fail,
.critical {
  --sign: linear-gradient(currentColor, currentColor);
}
.critical {
  background-color: var(--fail);
  color: var(--surface);
}
</style>
