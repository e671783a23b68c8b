<script setup lang="ts">
import { computed } from 'vue'
import type { Overview } from '#core/features/grading/team/overview'
import { useIndex } from '#app/data/index/store'
import { number, percent, t } from '#app/ui/language'
import UiTable from '#app/ui/UiTable.vue'
import { committee, overview as phrases } from '../committee.phrases'
import EstimateText from './EstimateText.vue'

const { agreement } = defineProps<Pick<Overview, 'agreement' | 'basis'>>()

const index = useIndex()
const rows = computed(() => [
  { name: t(phrases.criticalFail), ...agreement.safety },
  { name: t(committee.verdict), ...agreement.verdict },
  ...index.pack.criteria.map(({ name }, at) => ({ name: t(name), ...agreement.criteria[at] })),
])
</script>

<template>
  <section class="stack tight">
    <h2>{{ t(phrases.agreement) }}</h2>
    <UiTable
      v-if="basis.responses"
      v-slot="{ row: { name, exact, kappa } }"
      :rows
      :columns="[phrases.measure, phrases.exact, phrases.kappa]"
    >
      <th scope="row">{{ name }}</th>
      <td><EstimateText :estimate="exact" :format="percent" /></td>
      <td><EstimateText :estimate="kappa" :format="(value) => number(value, 2)" /></td>
    </UiTable>
    <p class="small muted">
      {{
        basis.responses ? `${t(phrases.basis, basis)} ${t(phrases.kappaHint)}` : t(phrases.noBasis)
      }}
      {{ basis.exposed ? t(phrases.exposed, { count: basis.exposed }) : '' }}
    </p>
  </section>
</template>
