<script setup lang="ts">
import { computed } from 'vue'
import type { Estimate } from '#core/features/judges/budget'
import { number, t } from '#app/ui/language'
import UiTerm from '#app/ui/UiTerm.vue'
import { judgeTerms } from '../help.phrases'
import { money } from '../money'
import { runStart } from '../runs.phrases'

const { preparation } = defineProps<{ preparation: Estimate & { cases: number } }>()

const figures = computed(() => {
  const { calls, cases, inputTokens, outputTokens, cost } = preparation
  return [
    [runStart.calls, number(calls)],
    [runStart.cases, number(cases)],
    [runStart.tokens, number(Number((inputTokens + outputTokens).toPrecision(2)))],
    [runStart.cost, cost === undefined ? t(runStart.noPrices) : money(cost)],
  ] as const
})
</script>

<template>
  <div class="size stack tight">
    <dl class="columns">
      <div v-for="[name, value] in figures" :key="name.code">
        <dt class="small muted">
          {{ t(name) }} <UiTerm v-if="name === runStart.tokens" :term="judgeTerms.token" />
        </dt>
        <dd class="numeric">{{ value }}</dd>
      </div>
    </dl>
    <p v-if="preparation.costAtLimit" class="small muted">
      {{ t(runStart.atLimit, { cost: money(preparation.costAtLimit) }) }}
    </p>
  </div>
</template>

<style scoped>
.size {
  padding: var(--space-3);
  border-radius: var(--radius);
  background: var(--sunken);
}
dl {
  --column: 120px;
  margin: 0;
}
dd {
  margin: 0;
  font-size: var(--size-large);
  font-weight: 600;
}
</style>
