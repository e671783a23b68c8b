<script setup lang="ts">
import { MessageSquareQuote } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import HiddenNotice from '#app/features/grading/HiddenNotice.vue'
import { common } from '#app/ui/common.phrases'
import EmptyState from '#app/ui/EmptyState.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiPager from '#app/ui/UiPager.vue'
import { justifying, releases } from '../releases.phrases'
import ScoringCard from './ScoringCard.vue'

const PAGE = 10

const index = useIndex()
const cases = computed(() =>
  index.sheet.cases.filter(
    ({ heldOut, responses }) => !heldOut && responses.some(({ ratings }) => ratings.length),
  ),
)
const picked = ref<string>()
const caseKey = computed({
  get: () => picked.value ?? cases.value[0]?.key,
  set: (key) => (picked.value = key),
})
const from = ref(0)
watch(caseKey, () => (from.value = 0))
const scorings = useAnswer(
  () => (caseKey.value ? ([caseKey.value, { from: from.value, size: PAGE }] as const) : undefined),
  (asked) => host.releases.justifications(...asked),
)
</script>

<template>
  <HiddenNotice />
  <EmptyState
    v-if="!caseKey"
    :icon="MessageSquareQuote"
    :title="t(justifying.emptyTitle)"
    :text="t(justifying.emptyText)"
  />
  <template v-else>
    <div class="opening">
      <SelectField v-model="caseKey" :label="t(common.case)">
        <option v-for="{ key, id } in cases" :key :value="key">
          {{ id }}
        </option>
      </SelectField>
      <UiNotice tone="private">{{ t(justifying.intro) }}</UiNotice>
    </div>
    <ErrorNotice :error="scorings.error" />
    <progress v-if="scorings.waiting && !scorings.value" :aria-label="t(releases.justifications)" />
    <UiPager v-model="from" :total="scorings.value?.total ?? 0" :size="PAGE" />
    <ScoringCard
      v-for="scoring in scorings.value?.items"
      :key="`${scoring.responseKey} ${scoring.rater}`"
      :scoring
    />
  </template>
</template>

<style scoped>
.opening {
  display: grid;
  grid-template-columns: 220px minmax(0, 1fr);
  align-items: center;
  gap: var(--space-4);
}
</style>
