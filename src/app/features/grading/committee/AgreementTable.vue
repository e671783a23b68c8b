<script setup lang="ts">
import { computed } from 'vue'
import type { Overview } from '#core/features/grading/team/overview'
import { useIndex } from '#app/data/index/store'
import { number, percent, t } from '#app/ui/language'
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
    <div v-if="basis.responses" class="card flush" tabindex="0">
      <table class="table">
        <thead>
          <tr>
            <th>{{ t(phrases.measure) }}</th>
            <th>{{ t(phrases.exact) }}</th>
            <th>{{ t(phrases.kappa) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ name, exact, kappa } in rows" :key="name">
            <th scope="row">{{ name }}</th>
            <td><EstimateText :estimate="exact" :format="percent" /></td>
            <td><EstimateText :estimate="kappa" :format="(value) => number(value, 2)" /></td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="small muted">
      {{
        basis.responses ? `${t(phrases.basis, basis)} ${t(phrases.kappaHint)}` : t(phrases.noBasis)
      }}
      {{ basis.exposed ? t(phrases.exposed, { count: basis.exposed }) : '' }}
    </p>
  </section>
</template>
