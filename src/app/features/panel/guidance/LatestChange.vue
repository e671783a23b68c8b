<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import { comparing } from './guidance.phrases'
import { FINDING_TONES, guidanceIn, useComparison } from './use-comparison'

const { pair, runs, comparison } = useComparison()
const names = computed(() => {
  const [before = '', after = ''] =
    pair.value?.runs.map((id) => guidanceIn(runs.value.find((run) => run.id === id))) ?? []
  return { judge: pair.value?.judge ?? '', before, after }
})
const change = computed(() => (comparison.value?.responses ? comparison.value.criteria : undefined))
</script>

<template>
  <p v-if="change" class="row">
    <RouterLink to="/panel/guidance">{{
      t(comparing.latest, { ...names, fixed: change.fixed, broke: change.broke })
    }}</RouterLink>
    <UiBadge :tone="FINDING_TONES[change.finding]">{{ t(comparing[change.finding]) }}</UiBadge>
  </p>
</template>
